#include "app/gui/live/live_timings.h"

#include "widgets/text.h"

#include <ranges>

namespace arenascope {
namespace {

constexpr std::size_t kBatchesCharted = 600;
constexpr std::size_t kBatchesAveraged = 30;
constexpr std::size_t kSecondBatchesKept = 1000;
constexpr int kSecondsCharted = 10;

} // namespace

void LiveTimings::add(const std::vector<BatchTimes>& batches) {
    for (const BatchTimes& batch : batches) {
        frames_ += batch.frames;
        position_ = batch.position;
        unreadable_ += batch.frames - batch.images;
        if (batch.images == 0)
            continue;
        ++batches_;
        recent_.push_back(batch);
        if (recent_.size() > kBatchesCharted)
            recent_.pop_front();
        if (batch.crops > 0)
            crops_.push_back(batch.crops);
        if (crops_.size() > kSecondBatchesKept)
            crops_.pop_front();
    }
}

PlotData LiveTimings::chart(bool moving) const {
    const Index first = batches_ - std::ssize(recent_) + 1;
    PlotSeries series;
    for (Index number = first; const BatchTimes& batch : recent_) {
        const double x = moving ? (batch.finishedMs - recent_.back().finishedMs) / 1000
                                : static_cast<double>(number++);
        const double time = (batch.seconds.infer + batch.seconds.second) * 1000;
        if (x < -kSecondsCharted)
            continue;
        series.points.push_back(
            {.x = x,
             .y = time,
             .toolTip = joinParts({Units::milliseconds(time),
                                   tr("%Ln image(s)", nullptr, static_cast<int>(batch.images))})});
    }
    series.style = series.points.size() <= 40 ? PlotSeries::Style::Dots : PlotSeries::Style::Line;
    PlotData data{.series = {series}, .placeholder = tr("No frames yet")};
    if (moving) {
        for (const int ago : {kSecondsCharted, kSecondsCharted / 2, 0})
            data.xTicks.push_back({-1.0 * ago, ago == 0 ? tr("now") : tr("−%1 s").arg(ago)});
        return data;
    }
    const Index last = std::max<Index>(batches_, 2);
    for (const Index tick : {first, (first + last) / 2, last})
        data.xTicks.push_back({static_cast<double>(tick), tr("run %1").arg(Units::exact(tick))});
    return data;
}

std::pair<StageSeconds, double> LiveTimings::recentSum() const {
    StageSeconds sum;
    Index images = 0;
    for (const BatchTimes& batch :
         recent_ | std::views::reverse | std::views::take(kBatchesAveraged)) {
        sum += batch.seconds;
        images += batch.images;
    }
    return {sum, 1000 / static_cast<double>(std::max<Index>(images, 1))};
}

double LiveTimings::modelMs() const {
    const auto [sum, toMean] = recentSum();
    return (sum.infer + sum.second) * toMean;
}

std::vector<StageTime> LiveTimings::stages(bool moving, bool second) const {
    const auto [sum, toMean] = recentSum();
    std::vector<StageTime> stages{{moving ? tr("Capture") : tr("Read"), sum.decode * toMean, 5},
                                  {tr("Prepare"), sum.prepare * toMean, 3},
                                  {tr("Model"), sum.infer * toMean, 0},
                                  {tr("Decode"), sum.interpret * toMean, 2}};
    if (second)
        stages.push_back({tr("Second model"), sum.second * toMean, 1});
    return stages;
}

std::optional<double> LiveTimings::framesPerSecond() const {
    Index frames = 0;
    auto earliest = recent_.rbegin();
    for (std::size_t count = 1;
         count < std::min(recent_.size(), 2 * kBatchesAveraged) && !earliest->afterPause; ++count)
        frames += (earliest++)->frames;
    if (frames == 0)
        return std::nullopt;
    return static_cast<double>(frames) * 1000 / (recent_.back().finishedMs - earliest->finishedMs);
}

} // namespace arenascope
