#include "engine/backends/onnxruntime/api/api.h"

#include <thread>

namespace arenascope::ort {
namespace {

/// Gives the library's own spelling, since ONNX Runtime would else go on with its CPU provider.
Result<std::string> findProvider(const OrtApi& api, const std::string& wanted) {
    char** listed = nullptr;
    int count = 0;
    TRY(checked(api, api.GetAvailableProviders(&listed, &count)));
    const std::vector<std::string> names(listed, listed + count);
    TRY(checked(api, api.ReleaseAvailableProviders(listed, count)));

    std::vector<std::string> shortNames;
    for (const std::string& name : names) {
        if (isSameProvider(name, wanted))
            return name;
        shortNames.emplace_back(shortProviderName(name));
    }
    return unsupported("this build of ONNX Runtime has no provider {}; it has {}. Set "
                       "ARENASCOPE_ONNXRUNTIME to a library that has it",
                       wanted, shortNames);
}

/// Before release 1.22, it does not take the names that it lists, but short ones of other spelling.
std::string nameToAppend(const std::string& listed, int release) {
    constexpr int kTakesListedNames = 22;
    if (release >= kTakesListedNames)
        return listed;
    for (const char* name : {"XNNPACK", "AZURE", "WebGPU"})
        if (isSameProvider(listed, name))
            return name;
    return std::string(shortProviderName(listed));
}

Status appendProvider(const OrtApi& api, int release, OrtSessionOptions* settings,
                      const std::string& wanted, const BackendOptions& options) {
    const std::string listed = TRY(findProvider(api, wanted));
    const std::string_view provider = shortProviderName(listed);
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto& [key, value] : options) {
        keys.push_back(key.c_str());
        values.push_back(value.c_str());
    }
    // These two providers have option objects of their own.
    const auto appendTyped = [&](auto destroy, auto make, auto update, auto append) -> Status {
        const auto own = TRY(create(api, destroy, make));
        TRY(checked(api, update(own.get(), keys.data(), values.data(), keys.size())));
        return checked(api, append(settings, own.get()));
    };
    if (provider == "CUDA")
        return appendTyped(api.ReleaseCUDAProviderOptions, api.CreateCUDAProviderOptions,
                           api.UpdateCUDAProviderOptions,
                           api.SessionOptionsAppendExecutionProvider_CUDA_V2);
    if (provider == "Tensorrt")
        return appendTyped(api.ReleaseTensorRTProviderOptions, api.CreateTensorRTProviderOptions,
                           api.UpdateTensorRTProviderOptions,
                           api.SessionOptionsAppendExecutionProvider_TensorRT_V2);
    if (provider == "CPU" && !keys.empty())
        return invalid("the CPU provider has no options, so provider.{} cannot be set", keys[0]);
    if (provider == "CPU")
        return {};
    const std::string name = nameToAppend(listed, release);
    return checked(api, api.SessionOptionsAppendExecutionProvider(
                            settings, name.c_str(), keys.data(), values.data(), keys.size()));
}

OrtCustomThreadHandle startAdoptedThread(void*, OrtThreadWorkerFn work, void* parameter) {
    return reinterpret_cast<OrtCustomThreadHandle>(new std::jthread([=] {
        sessionThreads().adoptThisThread();
        work(parameter);
    }));
}

void joinAdoptedThread(OrtCustomThreadHandle thread) {
    delete reinterpret_cast<const std::jthread*>(thread);
}

} // namespace

TagRelay& sessionThreads() {
    static auto* const relay =
        new TagRelay; // Kept for good: a session may outlive any static owner.
    return *relay;
}

Result<Owned<OrtSessionOptions>> makeSessionOptions(const OrtApi& api, int release,
                                                    const SessionOptions& options) {
    auto owner = TRY(create(api, api.ReleaseSessionOptions, api.CreateSessionOptions));
    OrtSessionOptions* settings = owner.get();
    constexpr std::array levels{ORT_DISABLE_ALL, ORT_ENABLE_BASIC, ORT_ENABLE_EXTENDED,
                                ORT_ENABLE_ALL};
    TRY(checked(api, api.SetSessionGraphOptimizationLevel(
                         settings, levels[static_cast<std::size_t>(options.optimization)])));
    TRY(checked(api, api.SetIntraOpNumThreads(settings, options.threads)));
    TRY(checked(api, api.SessionOptionsSetCustomCreateThreadFn(settings, startAdoptedThread)));
    TRY(checked(api, api.SessionOptionsSetCustomJoinThreadFn(settings, joinAdoptedThread)));
    TRY(checked(api, api.SetSessionLogSeverityLevel(settings, ORT_LOGGING_LEVEL_FATAL)));
    if (!options.profilePrefix.empty())
        TRY(checked(api, api.EnableProfiling(settings, options.profilePrefix.c_str())));
    if (!options.staticAlloc) {
        TRY(checked(api, api.DisableMemPattern(settings)));
        TRY(checked(api, api.DisableCpuMemArena(settings)));
    }
    for (const auto& [name, size] : options.fixedDims)
        TRY(checked(api, api.AddFreeDimensionOverrideByName(settings, name.c_str(), size)));
    for (const auto& [key, value] : options.configEntries)
        TRY(checked(api, api.AddSessionConfigEntry(settings, key.c_str(), value.c_str())));
    if (recordsPlacement(release, options))
        TRY(checked(api, api.AddSessionConfigEntry(
                             settings, "session.record_ep_graph_assignment_info", "1")));
    TRY(appendProvider(api, release, settings, options.provider, options.providerOptions));
    for (const auto& [provider, providerOptions] : options.laterProviders)
        TRY(appendProvider(api, release, settings, provider, providerOptions));
    return owner;
}

} // namespace arenascope::ort
