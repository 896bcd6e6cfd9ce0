// An ONNX Runtime that seems to have the TensorRT and CUDA providers. It records how they are set
// up and keeps an engine cache as they do, and the real library's CPU provider computes.

#include "settings.h"

#include <dlfcn.h>
#include <nlohmann/json.hpp>
#include <onnxruntime_c_api.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <thread>

// An exception here should end the test.
// NOLINTBEGIN(bugprone-exception-escape, bugprone-unhandled-exception-at-new)

namespace arenascope::mock {
namespace {

using nlohmann::json;

constexpr std::chrono::milliseconds kBuildTime{400};

const OrtApiBase* realBase = nullptr;
const OrtApi* real = nullptr;

/// What has been set so far: `providers` in order, and an object for each and for `config`.
json& recordOf(const OrtSessionOptions* settings) {
    static std::map<const OrtSessionOptions*, json> records;
    return records[settings];
}

OrtStatus* createSettings(OrtSessionOptions** settings) noexcept {
    OrtStatus* status = real->CreateSessionOptions(settings);
    recordOf(*settings) = json::object();
    return status;
}

OrtStatus* addConfigEntry(OrtSessionOptions* settings, const char* key,
                          const char* value) noexcept {
    recordOf(settings)["config"][key] = value;
    // The CPU provider does the work of the others here, so it must stay.
    return std::string_view(key) == "session.disable_cpu_ep_fallback"
               ? nullptr
               : real->AddSessionConfigEntry(settings, key, value);
}

OrtStatus* listProviders(char*** names, int* count) noexcept {
    static std::array<std::string, 3> all{"TensorrtExecutionProvider", "CUDAExecutionProvider",
                                          "CPUExecutionProvider"};
    static std::array pointers{all[0].data(), all[1].data(), all[2].data()};
    *names = pointers.data();
    *count = pointers.size();
    return nullptr;
}

template <class Options>
OrtStatus* createOptions(Options** options) noexcept {
    *options = reinterpret_cast<Options*>(new json(json::object()));
    return nullptr;
}

template <class Options>
OrtStatus* updateOptions(Options* options, const char* const* keys, const char* const* values,
                         std::size_t count) noexcept {
    for (std::size_t i = 0; i < count; ++i)
        (*reinterpret_cast<json*>(options))[keys[i]] = values[i];
    return nullptr;
}

template <class Options>
void releaseOptions(Options* options) noexcept {
    delete reinterpret_cast<json*>(options);
}

template <class Options>
OrtStatus* appendProvider(OrtSessionOptions* settings, const Options* options) noexcept {
    const char* name = std::is_same_v<Options, OrtCUDAProviderOptionsV2> ? "CUDA" : "TensorRT";
    recordOf(settings)["providers"].push_back(name);
    recordOf(settings)[name] = *reinterpret_cast<const json*>(options);
    return nullptr;
}

OrtStatus* buildOrLoadEngine(const OrtSessionOptions* settings) {
    const json& record = recordOf(settings);
    if (!record.contains("TensorRT"))
        return nullptr;
    std::ofstream(setting("MOCK_LOG"), std::ios::app) << record << '\n';
    if (!setting("MOCK_TAKES_NOTHING").empty())
        return nullptr;

    const json& options = record.at("TensorRT");
    if (const std::string inner = setting("MOCK_SPLIT_AT");
        !inner.empty() &&
        options.value("trt_profile_min_shapes", "").find(inner + ':') == std::string::npos) {
        const std::string text =
            "Following input(s) has no associated shape profiles provided: " + inner;
        return real->CreateStatus(ORT_EP_FAIL, text.c_str());
    }
    const auto file =
        std::filesystem::path(options.value("trt_engine_cache_path", "")) / "mock.engine";
    if (std::string content; exists(file)) {
        std::ifstream(file) >> content;
        return content == "whole"
                   ? nullptr
                   : real->CreateStatus(ORT_EP_FAIL, "could not deserialize the engine");
    }
    std::this_thread::sleep_for(kBuildTime);
    if (options.value("trt_engine_cache_enable", "") == "1")
        std::ofstream(file) << "whole";
    return nullptr;
}

OrtStatus* openFile(const OrtEnv* env, const char* path, const OrtSessionOptions* settings,
                    OrtSession** session) noexcept {
    OrtStatus* refusal = buildOrLoadEngine(settings);
    return refusal != nullptr ? refusal : real->CreateSession(env, path, settings, session);
}

OrtStatus* openBytes(const OrtEnv* env, const void* bytes, std::size_t size,
                     const OrtSessionOptions* settings, OrtSession** session) noexcept {
    OrtStatus* refusal = buildOrLoadEngine(settings);
    return refusal != nullptr ? refusal
                              : real->CreateSessionFromArray(env, bytes, size, settings, session);
}

const OrtApi* mockedApi(std::uint32_t version) noexcept {
    real = realBase->GetApi(version);
    static OrtApi api = *real;
    api.CreateSessionOptions = createSettings;
    api.AddSessionConfigEntry = addConfigEntry;
    api.GetAvailableProviders = listProviders;
    api.ReleaseAvailableProviders = [](char**, int) noexcept -> OrtStatus* { return nullptr; };
    api.CreateTensorRTProviderOptions = createOptions;
    api.UpdateTensorRTProviderOptions = updateOptions;
    api.ReleaseTensorRTProviderOptions = releaseOptions;
    api.SessionOptionsAppendExecutionProvider_TensorRT_V2 = appendProvider;
    api.CreateCUDAProviderOptions = createOptions;
    api.UpdateCUDAProviderOptions = updateOptions;
    api.ReleaseCUDAProviderOptions = releaseOptions;
    api.SessionOptionsAppendExecutionProvider_CUDA_V2 = appendProvider;
    api.CreateSession = openFile;
    api.CreateSessionFromArray = openBytes;
    return &api;
}

} // namespace
} // namespace arenascope::mock

const OrtApiBase* OrtGetApiBase() noexcept { // NOLINT(readability-identifier-naming)
    using namespace arenascope::mock;
    void* library = dlopen(setting("MOCK_REAL_LIBRARY").c_str(), RTLD_NOW | RTLD_LOCAL);
    realBase = reinterpret_cast<decltype(&OrtGetApiBase)>(dlsym(library, "OrtGetApiBase"))();
    static const OrtApiBase base{mockedApi, realBase->GetVersionString};
    return &base;
}

// NOLINTEND(bugprone-exception-escape, bugprone-unhandled-exception-at-new)
