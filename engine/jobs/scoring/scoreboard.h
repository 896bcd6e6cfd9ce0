#pragma once

#include "engine/jobs/job.h"
#include "engine/measure/race.h"
#include "engine/score/comparison.h"

namespace arenascope {

/// What is known so far of one model at one precision.
struct ScoreboardEntry {
    enum class Kind { Original, Bf16, Int8, Other };

    Kind kind = Kind::Original;
    Message name;
    std::optional<Standing> standing;
    std::optional<RaceTime> time;           ///< On the scoreboard's back end.
    std::map<std::string, double> peerMs;   ///< On the other runtimes.
    std::optional<std::size_t> memoryBytes; ///< Its weights and arena.
    std::optional<std::size_t> fileBytes;

    /// Against the first entry. Null until it has been scored.
    std::optional<double> drop() const;
};

/// Models that have been scored on the same samples. The first is the one that was asked about.
struct Scoreboard {
    std::shared_ptr<const Model> model;
    ResultKind task = ResultKind::Statistics;
    bool isLabelled = false;
    std::string recipe;
    std::string backend;
    Index batch = 1;   ///< Of the times.
    Index samples = 0; ///< Those that count.
    std::vector<ScoreboardEntry> entries;
    std::vector<WrongAnswer> worst;
    DataFaults faults;
    std::vector<Message> warnings; ///< What makes the times doubtful.

    /// "top_1", "map", "mean_iou" or "agreement".
    std::string metricKey() const;
    /// "top-1", and so on.
    Message metricName() const;
};

/// The faults of its data, and then the doubts about its times.
std::vector<Message> warningsOf(const Scoreboard& board);

/// Writes a number with that many decimals, in the reader's way.
using DecimalWriter = std::string (*)(double number, int decimals);
std::string plainDecimal(double number, int decimals);

/// "loses 0.3 points of top-1 (−0.4 to 1.0)", of an entry that has been scored against the first.
Message lossText(const Scoreboard& board, const ScoreboardEntry& entry, DecimalWriter write);

/// A row for each entry.
ReportTable tableOf(const Scoreboard& board);
/// A row for each class, the worst first.
ReportTable classesTable(const Scoreboard& board, const Score& score);
ReportTable confusionsTable(const Score& score);
ReportTable changedTable(const Standing& standing);
/// What the reports of `evaluate` and `quantize` share.
Json jsonOf(const Scoreboard& board);

} // namespace arenascope
