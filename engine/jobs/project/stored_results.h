#pragma once

#include "engine/jobs/project/project.h"
#include "engine/jobs/remote/wire_reports.h"

// The results that a project stores, beyond those that travel to another machine.

namespace arenascope {

template <>
inline constexpr bool kIsSignedOnWire<Difference> = true;

ARENASCOPE_WIRE_ENUM(ResultKind, Statistics)
ARENASCOPE_WIRE_ENUM(ScoreboardEntry::Kind, Other)
ARENASCOPE_WIRE_ENUM(DataFaults::Kind, OtherFails)
ARENASCOPE_WIRE_FIELDS(Confidence, low, high)
ARENASCOPE_WIRE_FIELDS(Difference, value, interval)
ARENASCOPE_WIRE_FIELDS(ClassScore, index, name, count, value, ap50, precisions)
ARENASCOPE_WIRE_FIELDS(Confusion, truth, answer, count)
ARENASCOPE_WIRE_FIELDS(Score, value, top5, map50, classes, confusions, precisions)
ARENASCOPE_WIRE_FIELDS(ChangedAnswer, path, agreement, doubt, before, after)
ARENASCOPE_WIRE_FIELDS(Standing, score, agreement, difference, changed, changedCount)
ARENASCOPE_WIRE_FIELDS(WrongAnswer, path, loss)
ARENASCOPE_WIRE_FIELDS(RaceTime, ms, speedup, isFaster)
ARENASCOPE_WIRE_FIELDS(ScoreboardEntry, kind, name, standing, time, peerMs, memoryBytes, fileBytes)
ARENASCOPE_WIRE_FIELDS(DataFaults::Fault, count, examples)
ARENASCOPE_WIRE_FIELDS(DataFaults, byKind)
ARENASCOPE_WIRE_SOME_FIELDS(Scoreboard, it.task, it.isLabelled, it.recipe, it.backend, it.batch,
                            it.samples, it.entries, it.worst, it.faults, it.warnings)
ARENASCOPE_WIRE_FIELDS(QuantizeReport::Layer, name, sources, sensitivity, isInt8)
ARENASCOPE_WIRE_FIELDS(QuantizeReport, board, layers, maxDrop, calibrationSamples, best, bestError,
                       mostError, file, seconds)
ARENASCOPE_WIRE_FIELDS(LatencyGoal, budgetMs, percentile)

/// Whether a stranger's has all that its sentences and charts take for granted.
inline bool isPossible(const QuantizeReport& report) {
    const std::vector<ScoreboardEntry>& entries = report.board.entries;
    const auto isCompared = [](const ScoreboardEntry& entry) { return entry.drop().has_value(); };
    const auto isTimed = [](const ScoreboardEntry& entry) {
        return entry.time && entry.time->ms > 0 && entry.time->speedup > 0;
    };
    if (entries.empty() || !entries.front().standing ||
        (report.board.isLabelled && !entries.front().standing->score))
        return false;
    if (!report.best)
        return std::ranges::all_of(std::span(entries).subspan(1), isCompared) &&
               (isTimed(entries.front()) || !entries.front().time);
    return *report.best < entries.size() && isTimed(entries.front()) &&
           isCompared(entries[*report.best]) && isTimed(entries[*report.best]) &&
           entries[*report.best].fileBytes;
}

} // namespace arenascope
