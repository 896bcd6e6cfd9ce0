#pragma once

#include "engine/backends/backend_options.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace arenascope {

class Backend;

inline constexpr std::string_view kDefaultBackend = "cpu";
/// The one that the others' outputs are checked against.
inline constexpr std::string_view kReferenceBackend = "cpu-plain";

/// What one compilation asks of its back ends.
struct BackendSettings {
    /// Those of other back ends too, since a command that compares several gives each the same.
    BackendOptions options;
    int threads = 1;
    bool fallback = true;
    /// These two are as in CompileOptions.
    std::vector<std::string> watched;
    bool onlyMaxBatch = false;
};

/// By the name of the library or the card.
using Versions = std::map<std::string, std::string>;

struct ProfiledNode {
    std::string name;
    std::string op;
    double duration = 0; ///< In any one unit: only the shares are used.
};
using ProfiledRun = std::vector<ProfiledNode>;

/// The profiler of a runtime that is one step to ours.
struct OwnProfiler {
    std::string title; ///< "ONNX Runtime".
    /// The options with which a Program, as it ends, writes profiles into a folder.
    std::function<BackendOptions(const std::filesystem::path& folder)> optionsFor;
    /// Takes the contents of one of those files.
    std::function<Result<std::vector<ProfiledRun>>(const std::string& text)> read;
};

/// All that code outside a back end's folder knows of it. Only `name` and `make` are needed.
struct BackendDescriptor {
    std::string name;
    std::function<Result<std::shared_ptr<const Backend>>(const BackendSettings&)> make;

    /// Says why it cannot run on this machine, and may take seconds. Null if it always can.
    std::function<Status()> probe;
    std::function<Versions()> versions;
    std::optional<Message> caveat; ///< What a user should know before trusting it.

    /// Besides `static_alloc` and `static_shape`. One that ends in "*" is a prefix.
    std::vector<std::string> optionKeys;
    /// Called where it is the one that was asked for, and wherever one of its keys is given.
    std::function<Status(const BackendSettings&)> checkOptions;
    /// The least exact arithmetic that it may use for the one that is wanted. Null if it takes no
    /// `precision`.
    std::function<Precision(Precision wanted)> precision;
    /// In place of `precision`, where its other options decide too.
    std::function<std::optional<Precision>(const BackendOptions&)> precisionFromOptions;
    /// Those besides fp32 that the window offers for it. `make` says why one cannot be had here.
    std::vector<Precision> otherPrecisions;
    /// Its figures name no precision unless one was asked for, since the model's own types decide.
    bool followsModelPrecision = false;

    /// Whether the nodes that another refuses are offered to it. Its `make` is then called for
    /// every compilation, so it must be quick, and load nothing.
    bool isFallback = false;
    /// The back end that has the same operators, so that falling back to it would gain nothing.
    std::string variantOf;
    /// It is a runtime with its own optimiser and allocator, so it gets a model whole where its
    /// HandOver reads that, and a batch is never cut into groups for it.
    bool takesWholeModels = false;
    /// It is faster where `onlyMaxBatch` is set, so a sweep compiles each batch by itself.
    bool prefersOneBatch = false;
    std::optional<OwnProfiler> profiler;
};

} // namespace arenascope
