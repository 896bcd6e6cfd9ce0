#include "app/gui/benchmark/point_card.h"

#include "app/gui/session/messages.h"
#include "engine/insight/tensor_statistics.h"
#include "widgets/histogram.h"
#include "widgets/plot.h"
#include "widgets/text.h"

#include <QBoxLayout>

namespace arenascope {

PointCard::PointCard() : PointCard(new QWidget) {}

PointCard::PointCard(QWidget* content)
    : Card(tr("Samples"), content), histogram_(new Histogram), samples_(new Plot) {
    histogram_->setObjectName("sampleHistogram");
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(histogram_, 1);
    row->addWidget(samples_, 2);
    hide();
}

void PointCard::setPoint(const SweepPoint* point) {
    setVisible(point != nullptr && !point->failure);
    if (isHidden())
        return;
    const std::vector<double>& times = point->samplesMs;
    setTitle(tr("Batch %1, %2").arg(point->setting.batch).arg(translated(lineName(*point))));
    histogram_->setCounts(statisticsOf(Tensor::vector(times)).histogram,
                          Units::number(point->latency.minMs),
                          Units::milliseconds(point->latency.maxMs));

    constexpr std::size_t kMostDrawn = 1000;
    const std::size_t stride = times.size() / kMostDrawn + 1;
    PlotSeries series{.style = PlotSeries::Style::Points};
    for (std::size_t i = 0; i < times.size(); i += stride)
        series.points.push_back({.x = static_cast<double>(i + 1),
                                 .y = times[i],
                                 .toolTip = Units::milliseconds(times[i])});
    samples_->setData(
        {.series = {series},
         .xTicks = {{1, "1"}, {static_cast<double>(times.size()), Units::exact(std::ssize(times))}},
         .xTitle = tr("ms, by sample")});
}

} // namespace arenascope
