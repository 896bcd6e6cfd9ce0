#include "engine/backends/onnxruntime/api/api.h"

#include <strings.h>

#include <thread>

namespace arenascope::ort {
namespace {

constexpr std::string_view kProviderSuffix = "ExecutionProvider";

std::string shortName(std::string provider) {
    if (provider.ends_with(kProviderSuffix))
        provider.resize(provider.size() - kProviderSuffix.size());
    return provider;
}

/// Gives the library's own spelling, since ONNX Runtime would else go on with its CPU provider.
Result<std::string> findProvider(const OrtApi& api, const std::string& wanted) {
    char** listed = nullptr;
    int count = 0;
    TRY(checked(api, api.GetAvailableProviders(&listed, &count)));
    std::vector<std::string> names(count);
    std::ranges::transform(std::span(listed, count), names.begin(), shortName);
    TRY(checked(api, api.ReleaseAvailableProviders(listed, count)));

    for (const std::string& name : names)
        if (strcasecmp(name.c_str(), shortName(wanted).c_str()) == 0)
            return name;
    return unsupported("this build of ONNX Runtime has no provider {}; it has {}. Set "
                       "ARENASCOPE_ONNXRUNTIME to a library that has it",
                       wanted, names);
}

Status appendProvider(const OrtApi& api, OrtSessionOptions* settings, const std::string& wanted,
                      const BackendOptions& options) {
    const std::string provider = TRY(findProvider(api, wanted));
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto& [key, value] : options) {
        keys.push_back(key.c_str());
        values.push_back(value.c_str());
    }
    // These two providers have option objects of their own.
    const auto appendTyped = [&](auto release, auto make, auto update, auto append) -> Status {
        const auto own = TRY(create(api, release, make));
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
    // Older releases know these two only in capitals.
    const std::string name = provider == "Xnnpack" ? "XNNPACK"
                             : provider == "Azure" ? "AZURE"
                                                   : provider;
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

Result<Owned<OrtSessionOptions>> makeSessionOptions(const OrtApi& api,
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
    TRY(appendProvider(api, settings, options.provider, options.providerOptions));
    for (const auto& [provider, providerOptions] : options.laterProviders)
        TRY(appendProvider(api, settings, provider, providerOptions));
    return owner;
}

} // namespace arenascope::ort
