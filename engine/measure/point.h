#pragma once

#include "engine/compile/compile.h"
#include "engine/measure/statistics.h"

namespace arenascope {

/// What tells one point of a sweep from another.
struct Setting {
    std::string backend;
    int threads = 0;
    std::map<std::string, Index> dims; ///< Those that are swept.
    Index batch = 0;
    std::optional<Precision> precision; ///< For a back end that takes one.
    std::string model;                  ///< Its source; empty for a sweep's first.
    std::string modelName;              ///< Short, for people; empty if there is only one.

    /// The batch comes last, so that the points of one line stay together. No precision is fp32.
    auto key() const {
        return std::tuple<const std::string&, const std::string&, Precision, int,
                          const decltype(dims)&, Index>(
            model, backend, precision.value_or(Precision::Float32), threads, dims, batch);
    }
    friend auto operator<=>(const Setting& a, const Setting& b) { return a.key() <=> b.key(); }
    friend bool operator==(const Setting& a, const Setting& b) { return a.key() == b.key(); }
};

/// The medians over some runs, by the card's own clock.
struct CardTimes {
    double uploadMs = 0;
    double computeMs = 0;
    double downloadMs = 0;
};

/// One setting, loaded and timed in a process that did nothing else.
struct Trial {
    std::vector<double> samplesMs;
    std::uint64_t peakBytes = 0;     ///< Resident, beyond what the process had before loading.
    std::vector<double> yardstickMs; ///< Taken right after each sample.
};

/// What one run of a language model works on, for each sample.
struct Tokens {
    Index cached = 0;
    Index added = 0;
    std::vector<std::string> dims; ///< The swept dimensions that set these two.

    bool isPrompt() const { return cached == 0; }
};

/// A setting and what was measured at it. Times are for one run of the whole batch.
struct SweepPoint {
    Setting setting;
    Batching batching = Batching::None;
    std::vector<std::pair<std::string, Shape>> shapes; ///< The inputs', in the model's order.
    std::optional<Tokens> tokens;
    std::vector<Fallback> fallbacks;
    std::string card; ///< Empty unless it ran on one.

    /// Why the point could not be measured. If it is set, the fields below mean nothing.
    std::optional<Error> failure;

    double loadMs = 0;  ///< Compiling and allocating, which all batch sizes of a setting share.
    double firstMs = 0; ///< The first run at this size, which is not among the samples.
    /// TensorRT's, which `loadMs` leaves out. It is 0 where the engines came from the cache.
    std::optional<double> buildMs;
    std::optional<CardTimes> cardTimes;
    Index warmUpRuns = 0;
    std::vector<double> samplesMs;       ///< In the order in which they were taken.
    std::vector<std::size_t> roundSizes; ///< How many of them each round gave.
    std::vector<Trial> trials;
    std::optional<double> heapCallsPerRun; ///< The first run included; null where not counted.
    std::optional<bool> verified;          ///< Null where the outputs were not checked.
    std::optional<double> relativeError;   ///< Of the worst output, where they were checked.

    // `summarize` derives these.
    Latency latency;
    Confidence medianRange;    ///< The median's 95% confidence interval.
    double itemsPerSecond = 0; ///< At the median.
    std::optional<double> memoryBytes;

    void summarize();
    /// A language model's tokens a second, and any other's items.
    double throughput() const {
        return itemsPerSecond * static_cast<double>(tokens ? tokens->added : 1);
    }
    bool differs() const { return !verified.value_or(true); }
    /// Whether it may be recommended.
    bool sound() const { return !failure && !differs(); }
};

/// The file's name, or all of `source` if another of `sources` has that name too.
std::string shortModelName(const std::string& source, std::span<const std::string> sources);
/// "cpu bf16", or among several models "int8.onnx, cpu".
std::string deploymentName(const Setting& setting);
/// "cpu, 2 threads, sequence=64".
Message lineName(const Setting& setting);
/// The same, or for a language model "cpu, 2 threads, cache of 512".
Message lineName(const SweepPoint& point);
/// The setting without the dimensions that `point.tokens` stands for.
Setting withoutTokens(const SweepPoint& point);
/// "native", "rebatched" or "looped"; null for a model with no batch.
std::optional<std::string> batchingName(Batching batching);

} // namespace arenascope
