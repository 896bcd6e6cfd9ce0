#pragma once

#include "engine/backends/descriptor.h"
#include "engine/execute/program.h"
#include "engine/load/size_guesses.h"

#include <atomic>
#include <stop_token>

namespace arenascope {

struct CompileOptions {
    std::string backend{kDefaultBackend};
    int threads = 0; ///< 0 stands for `defaultThreads()`.
    ShapeChoices shapes;
    /// The largest batch to plan for; the default is the one in the model or in `shapes`, else 1.
    std::optional<Index> maxBatch;
    /// Promises that every run will have that batch.
    bool onlyMaxBatch = false;
    /// Room for a language model's cache, which may then hold any number of tokens up to this.
    std::optional<Index> cacheTokens;
    /// Whether the cache's ports may take the shapes that let it grow in place.
    bool growsCacheInPlace = true;
    /// For the arena, inputs and outputs together; the default is the available memory.
    std::optional<std::size_t> memoryLimit;
    /// Inputs to compile for exactly, by name: their shapes, and their elements if a shape depends
    /// on them. With any, nothing is left open but a batch that has a maximum.
    NamedTensors examples;
    /// Whether another back end may run the nodes that `backend` cannot.
    bool fallback = true;
    BackendOptions backendOptions;
    /// Outputs that a look inside the model has added. They are rounded as they would be inside it.
    std::vector<std::string> watched;
    /// For what `shapes` leaves open. Null to have them found.
    std::optional<SizeGuesses> guesses;

    bool operator==(const CompileOptions&) const = default;
};

/// Lets another thread watch and cancel a compilation.
struct CompileControl {
    std::stop_token stop;
    std::atomic<float>* progress = nullptr; ///< Goes from 0 to 1.
};

Result<std::shared_ptr<const Program>> compile(std::shared_ptr<const Model> model,
                                               const CompileOptions& options = {},
                                               const CompileControl& control = {});

/// The back ends that can run on this machine, the default first.
std::vector<std::string> usableBackends();
/// The others, each with the reason.
std::map<std::string, Error> unusableBackends();

/// What `--version` and a result's record of the machine report.
struct EngineInfo {
    std::string instructionSet; ///< That of the tuned kernels here, such as "AVX2".
    Versions libraries;
};
EngineInfo engineInfo();

} // namespace arenascope
