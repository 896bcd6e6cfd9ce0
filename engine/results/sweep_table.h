#pragma once

#include "engine/measure/sweep.h"
#include "engine/tables/report_table.h"

namespace arenascope {

/// One of several sweeps that are shown together.
struct NamedSweep {
    std::string name; ///< What tells its points from the others'; it may be empty.
    const SweepResult* result = nullptr;
};

struct SweepRow {
    NamedSweep sweep;
    const SweepPoint* point = nullptr;
};

/// Each sweep's points in turn.
std::vector<SweepRow> rowsOf(std::span<const NamedSweep> sweeps);

/// `number` writes the figures inside sentences.
ReportTable sweepTable(std::span<const NamedSweep> sweeps, const Budget& budget,
                       const NumberWriter& number);

/// A row for each point, with the names of the JSON's fields. What was not measured is empty.
std::string sweepCsv(std::span<const NamedSweep> sweeps);

/// Which setting to take, among the points of the first sweep that has any.
struct SweepAnswer {
    std::vector<Message> sentences; ///< None if there are no points.
    bool isGoodNews = false;        ///< It names a setting, and no point's outputs are wrong.
};
SweepAnswer answerOf(std::span<const NamedSweep> sweeps, const Budget& budget,
                     const NumberWriter& number);

} // namespace arenascope
