// An ONNX Runtime that seems to have providers for a card. It records how they are set
// up and keeps an engine cache as they do, and the real library's CPU provider computes.

#include "engine/backends/onnxruntime/api/placement_api.h"
#include "settings.h"

#include <dlfcn.h>
#include <nlohmann/json.hpp>
#include <onnxruntime_c_api.h>

#include <array>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <thread>

// An exception here should end the test.
// NOLINTBEGIN(bugprone-exception-escape, bugprone-unhandled-exception-at-new)

namespace arenascope::mock {
namespace {

using nlohmann::json;
using ort::PlacementApi;

constexpr std::chrono::milliseconds kBuildTime{400};

const OrtApiBase* realBase = nullptr;
const OrtApi* real = nullptr;
PlacementApi realPlacement{};
OrtLoggingFunction logger = nullptr;

const char* version() noexcept {
    static const std::string text = setting("MOCK_VERSION", realBase->GetVersionString());
    return text.c_str();
}

bool isReleaseBefore(int release) {
    return std::stoi(version() + 2) < release;
}

OrtStatus* createEnvironment(OrtLoggingFunction receive, void* parameter, OrtLoggingLevel level,
                             const char* name, OrtEnv** env) noexcept {
    logger = level <= ORT_LOGGING_LEVEL_ERROR ? receive : nullptr;
    return real->CreateEnvWithCustomLogger(receive, parameter, level, name, env);
}

/// As in the real provider, the status of a failure does not have TensorRT's reason.
OrtStatus* takeStep(const std::string& step) {
    if (const std::string text = setting("MOCK_SAYS"); !text.empty() && logger != nullptr)
        for (const char* stamp :
             {"[2026-01-31 12:00:00   ERROR] ", "[2026-01-31 12:00:01   ERROR] "})
            logger(nullptr, ORT_LOGGING_LEVEL_ERROR, "onnxruntime", "", "", (stamp + text).c_str());
    return setting("MOCK_FAILS") == step
               ? real->CreateStatus(ORT_EP_FAIL, ("TensorRT EP failed to " + step).c_str())
               : nullptr;
}

/// What has been set so far: `providers` in order, and an object for each and for `config`.
json& recordOf(const void* settingsOrSession) {
    static std::map<const void*, json> records;
    return records[settingsOrSession];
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
    static std::array<std::string, 6> all{
        "TensorrtExecutionProvider", "CUDAExecutionProvider",    "NvTensorRTRTXExecutionProvider",
        "WebGpuExecutionProvider",   "XnnpackExecutionProvider", "CPUExecutionProvider"};
    static std::array pointers{all[0].data(), all[1].data(), all[2].data(),
                               all[3].data(), all[4].data(), all[5].data()};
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

OrtStatus* appendByName(OrtSessionOptions* settings, const char* name, const char* const* keys,
                        const char* const* values, std::size_t count) noexcept {
    if (isReleaseBefore(22) ? !std::set<std::string>{"XNNPACK", "WebGPU"}.contains(name)
                            : !std::string_view(name).ends_with("ExecutionProvider"))
        return real->CreateStatus(ORT_INVALID_ARGUMENT, "Unknown provider name");
    recordOf(settings)["providers"].push_back(name);
    return updateOptions(&(recordOf(settings)[name] = json::object()), keys, values, count);
}

OrtStatus* buildOrLoadEngine(const json& options, const std::string& modelName) {
    if (OrtStatus* failure = takeStep("build"))
        return failure;
    if (!setting("MOCK_TAKES_NOTHING").empty())
        return nullptr;

    if (const std::string inner = setting("MOCK_SPLIT_AT"); !inner.empty()) {
        const std::string profile = options.value("trt_profile_min_shapes", "");
        if (profile.empty()) // The real provider then builds in a run.
            return nullptr;
        const std::string text =
            "Following input(s) has no associated shape profiles provided: " + inner;
        if (profile.find(inner + ':') == std::string::npos)
            return real->CreateStatus(ORT_EP_FAIL, text.c_str());
    }
    const auto file = std::filesystem::path(options.value("trt_engine_cache_path", "")) /
                      ("mock" + modelName + ".engine");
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

template <class Open>
OrtStatus* openSession(const OrtSessionOptions* settings, const std::string& modelName,
                       OrtSession** session, Open open) {
    const json& record = recordOf(settings);
    if (record.contains("providers"))
        std::ofstream(setting("MOCK_LOG"), std::ios::app) << record << '\n';
    OrtStatus* status =
        record.contains("TensorRT") ? buildOrLoadEngine(record.at("TensorRT"), modelName) : nullptr;
    if (status == nullptr)
        status = open();
    if (status == nullptr)
        recordOf(*session) = record;
    return status;
}

OrtStatus* openFile(const OrtEnv* env, const char* path, const OrtSessionOptions* settings,
                    OrtSession** session) noexcept {
    return openSession(settings, std::filesystem::path(path).filename(), session,
                       [&] { return real->CreateSession(env, path, settings, session); });
}

OrtStatus* openBytes(const OrtEnv* env, const void* bytes, std::size_t size,
                     const OrtSessionOptions* settings, OrtSession** session) noexcept {
    return openSession(settings, "", session, [&] {
        return real->CreateSessionFromArray(env, bytes, size, settings, session);
    });
}

template <class... Arguments>
OrtStatus* run(OrtSession* session, Arguments... arguments) noexcept {
    if (const json& record = recordOf(session); record.contains("TensorRT")) {
        std::ofstream(setting("MOCK_RUN_LOG"), std::ios::app) << record << '\n';
        if (OrtStatus* failure = takeStep("run"))
            return failure;
    }
    return real->Run(session, arguments...);
}

/// Those of the session whose placement is being read, by their full names.
std::vector<std::string> providersInQuestion;

OrtStatus* subgraphsOf(const OrtSession* session, const PlacementApi::Subgraph* const** subgraphs,
                       std::size_t* count) {
    providersInQuestion.clear();
    for (const std::string name : recordOf(session).at("providers"))
        providersInQuestion.push_back(name.ends_with("Provider") ? name
                                                                 : name + "ExecutionProvider");
    providersInQuestion.emplace_back("CPUExecutionProvider");
    return realPlacement.subgraphsOf(session, subgraphs, count);
}

/// The real library has made a subgraph of each node.
OrtStatus* providerOf(const PlacementApi::Subgraph* subgraph, const char** provider) {
    const PlacementApi::Node* const* nodes = nullptr;
    std::size_t count = 0;
    const char* op = nullptr;
    realPlacement.nodesOf(subgraph, &nodes, &count);
    realPlacement.operatorOf(nodes[0], &op);
    *provider = providersInQuestion[setting("MOCK_REFUSED_OP") == op ? 1 : 0].c_str();
    return nullptr;
}

/// Room for OrtApi as release 1.24 has it, which may be longer than our header's.
union LongApi {
    OrtApi known;
    std::array<std::byte, PlacementApi::kOffset + sizeof(PlacementApi)> bytes;
};

LongApi mockApi() {
    real = realBase->GetApi(PlacementApi::kSinceRelease);
    LongApi whole{};
    std::memcpy(&whole, real, sizeof whole);
    void* placementSlots = &whole.bytes[PlacementApi::kOffset];
    std::memcpy(&realPlacement, placementSlots, sizeof realPlacement);
    PlacementApi placement = realPlacement;
    placement.subgraphsOf = subgraphsOf;
    placement.providerOf = providerOf;
    std::memcpy(placementSlots, &placement, sizeof placement);

    OrtApi& api = whole.known;
    api.CreateEnvWithCustomLogger = createEnvironment;
    api.SessionOptionsAppendExecutionProvider = appendByName;
    api.Run = run;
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
    return whole;
}

const OrtApi* apiOf(std::uint32_t release) noexcept {
    static const LongApi whole = mockApi();
    return isReleaseBefore(static_cast<int>(release)) ? nullptr : &whole.known;
}

} // namespace
} // namespace arenascope::mock

const OrtApiBase* OrtGetApiBase() noexcept { // NOLINT(readability-identifier-naming)
    using namespace arenascope::mock;
    void* library = dlopen(setting("MOCK_REAL_LIBRARY").c_str(), RTLD_NOW | RTLD_LOCAL);
    realBase = reinterpret_cast<decltype(&OrtGetApiBase)>(dlsym(library, "OrtGetApiBase"))();
    static const OrtApiBase base{apiOf, version};
    return &base;
}

// NOLINTEND(bugprone-exception-escape, bugprone-unhandled-exception-at-new)
