#include "app/gui/pages/live_timings.h"

#include "widgets/text.h"

namespace arenascope {

void LiveTimings::add(const std::vector<BatchTimes>& batches) {
    constexpr std::size_t kKept = 200;
    batches_ += std::ssize(batches);
    recent_.insert(recent_.end(), batches.begin(), batches.end());
    while (recent_.size() > kKept)
        recent_.pop_front();
}

PlotData LiveTimings::chart() const {
    const Index first = batches_ - std::ssize(recent_) + 1;
    const Index last = std::max<Index>(batches_, 2);
    PlotSeries series{.style =
                          recent_.size() <= 40 ? PlotSeries::Style::Dots : PlotSeries::Style::Line};
    for (const BatchTimes& batch : recent_) {
        const double time = batch.seconds.infer * 1000;
        series.points.push_back(
            {.x = static_cast<double>(first + std::ssize(series.points)),
             .y = time,
             .toolTip = joinParts({Units::milliseconds(time),
                                   tr("%Ln image(s)", nullptr, static_cast<int>(batch.images))})});
    }
    PlotData data{.series = {series}, .placeholder = tr("No frames yet")};
    for (const Index tick : {first, (first + last) / 2, last})
        data.xTicks.push_back({static_cast<double>(tick), tr("run %1").arg(Units::exact(tick))});
    return data;
}

Facts LiveTimings::stages() const {
    Facts facts;
    if (recent_.empty())
        return facts;
    double images = 0;
    double total = 0;
    for (const BatchTimes& batch : recent_) {
        images += static_cast<double>(batch.images);
        total += batch.seconds.total();
    }
    for (const auto& [name, stage] : {std::pair{tr("Read"), &StageSeconds::decode},
                                      {tr("Prepare"), &StageSeconds::prepare},
                                      {tr("Model"), &StageSeconds::infer},
                                      {tr("Interpret"), &StageSeconds::interpret}}) {
        double seconds = 0;
        for (const BatchTimes& batch : recent_)
            seconds += batch.seconds.*stage;
        facts.push_back({name, Units::milliseconds(seconds * 1000 / images), seconds / total});
    }
    return facts;
}

std::optional<double> LiveTimings::framesPerSecond() const {
    if (recent_.size() < 2)
        return std::nullopt;
    Index images = -recent_.front().images;
    for (const BatchTimes& batch : recent_)
        images += batch.images;
    return static_cast<double>(images) * 1000 /
           (recent_.back().finishedMs - recent_.front().finishedMs);
}

} // namespace arenascope
