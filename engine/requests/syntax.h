#pragma once

#include "engine/requests/field.h"
#include "engine/requests/request.h"

/// How each kind of value is typed. values.h says what forms the parsers take.
namespace arenascope::syntax {

extern const Syntax<Index> kCount;
extern const Syntax<Index> kEpoch;
extern const Syntax<Index> kTopClasses;
extern const Syntax<int> kThreads;
extern const Syntax<int> kTrials;
extern const Syntax<Index> kStreams;
extern const Syntax<double> kRate;
extern const Syntax<double> kPercentile;
extern const Syntax<int> kSweptPercentile;
extern const Syntax<double> kSeconds;
extern const Syntax<double> kMilliseconds;
extern const Syntax<double> kPercent;
extern const Syntax<double> kFraction;
extern const Syntax<double> kTolerance;
extern const Syntax<std::size_t> kBytes;
extern const Syntax<Shape> kFrameSize;
extern const Syntax<Shard> kShard;
extern const Syntax<Metric> kMetric;
extern const Syntax<Strategy> kStrategy;
extern const Syntax<std::vector<Index>> kBatches;
extern const Syntax<std::vector<int>> kThreadCounts;
extern const Syntax<std::string> kOneBackend;
extern const Syntax<std::string> kHost;
extern const Syntax<Words> kTwoBackends;
extern const Syntax<Words> kNames;

} // namespace arenascope::syntax
