#pragma once

#include "app/gui/benchmark/sweep_table.h"
#include "engine/measure/advice.h"

#include <QCoreApplication>

namespace arenascope {

/// What a sweep's table shows, as a file.
class SweepExport {
    Q_DECLARE_TR_FUNCTIONS(SweepExport)

public:
    SweepExport(const SweepTable& table, const Budget& budget) : table_(table), budget_(budget) {}

    /// The extension chooses: .csv, the charts as .png or .svg, or a report as .html.
    Result<QByteArray> bytesFor(const QString& file) const;
    /// Which setting to take, among those measured here, or else among the first saved ones.
    QString answer() const;
    /// Whether that names a setting, and none of its sweep has wrong outputs.
    bool isGoodNews() const;

private:
    std::span<const SweepPoint> advisedPoints() const;
    QByteArray png() const;
    QByteArray svg() const;
    QByteArray html() const;
    QString tableHtml() const;
    void paintCharts(QPaintDevice& device) const;

    const SweepTable& table_;
    Budget budget_;
};

} // namespace arenascope
