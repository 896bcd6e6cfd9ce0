#pragma once

#include "engine/backends/descriptor.h"
#include "engine/backends/onnxruntime/provider_names.h"
#include "engine/core/shape.h"

namespace arenascope::ort {

/// How sessions are made.
struct SessionOptions {
    enum class Optimization { None, Basic, Extended, All };

    std::string provider = "CPU";
    BackendOptions providerOptions;
    /// What `providerOptions` ask of a card. Null for a provider whose arithmetic we cannot choose.
    std::optional<Precision> wantedPrecision;
    /// In order, those that get what `provider` does not take, with their options.
    std::vector<std::pair<std::string, BackendOptions>> laterProviders;
    BackendOptions
        configEntries; ///< ONNX Runtime's own keys, such as "session.use_env_allocators".
    Optimization optimization = Optimization::All;
    bool staticAlloc = true; ///< Its memory arena, and one block for each set of input shapes.
    bool staticShape = false;
    int threads = 1;
    std::string profilePrefix;              ///< Where its profiler writes; empty for no profile.
    std::map<std::string, Index> fixedDims; ///< Named dimensions that it may optimise for.

    bool usesCpuProvider() const { return isSameProvider(provider, "CPU"); }
};

/// The keys that `readOptions` takes, as an error lists them. One that ends in "*" is a prefix.
std::vector<std::string> optionKeys();

/// Skips keys that are not among `optionKeys`.
Result<SessionOptions> readOptions(const BackendSettings& settings);

/// Makes it an error that the provider leaves a node to the CPU provider.
void forbidCpuFallback(SessionOptions& session);

} // namespace arenascope::ort
