#include "engine/backends/onnxruntime/tensorrt/tensorrt_backend.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/backends/cuda/cards.h"
#include "engine/backends/onnxruntime/foreign.h"
#include "engine/backends/onnxruntime/ort_backend.h"
#include "engine/backends/onnxruntime/tensorrt/engine_cache.h"
#include "engine/backends/onnxruntime/tensorrt/options.h"
#include "engine/backends/onnxruntime/tensorrt/platform.h"
#include "engine/backends/onnxruntime/tensorrt/shape_profile.h"
#include "engine/backends/tf32_override.h"

#include <chrono>
#include <cmath>
#include <sstream>

namespace arenascope::tensorrt {
namespace {

constexpr std::string_view kBackendName = "tensorrt";

using SharedSession = std::shared_ptr<const ort::Session>;

/// TensorFlow's exports have inputs such as "image:0". ONNX Runtime removes the Identity nodes.
Model withProfilableInputs(Model model) {
    WrittenGraph& graph = model.graph;
    for (std::size_t i = 0; i < graph.inputs.size(); ++i) {
        std::string& name = graph.inputs[i].name;
        if (fitsInProfile(name))
            continue;
        const std::string plain = "arenascope_input_" + toText(i);
        graph.nodes.insert(graph.nodes.begin(), {.name = plain,
                                                 .op = "Identity",
                                                 .inputs = {plain},
                                                 .outputs = {std::exchange(name, plain)}});
        model.edited = true;
    }
    return model;
}

/// Only the provider knows where it splits a graph, and only its error tells.
std::vector<std::string> tensorsWithoutProfile(const Error& error) {
    constexpr std::string_view kLead = "has no associated shape profiles provided: ";
    const std::string text = error.message.text();
    const std::size_t lead = text.find(kLead);
    if (lead == std::string::npos)
        return {};
    const std::size_t first = lead + kLead.size();
    std::istringstream list(text.substr(first, text.find('\n', first) - first));
    std::vector<std::string> names;
    for (std::string name; std::getline(list, name, ',');)
        names.push_back(name);
    return names;
}

Result<SharedSession> openWithProfile(const Model& model, ort::SessionOptions options,
                                      ShapeProfile profile, const EngineFolder& folder) {
    const ort::Library* library = TRY(ort::Library::instance());
    options.providerOptions["trt_engine_cache_enable"] = "1";
    options.providerOptions["trt_engine_cache_path"] = folder.path();
    for (bool mayRebuild = true;;) {
        for (const auto& [key, shapes] : profile.options())
            options.providerOptions[key] = shapes;
        Result<SharedSession> session = library->open(model, options);
        if (session)
            return session;
        const std::vector<std::string> missing = tensorsWithoutProfile(session.error());
        for (const std::string& tensor : missing)
            TRY(profile.add(tensor));
        if (!missing.empty())
            continue;
        // The provider writes in place, so a build that was killed leaves half an engine.
        if (session.error().text().find("deserialize") == std::string::npos ||
            !std::exchange(mayRebuild, false))
            return session;
        folder.removeEngines();
    }
}

class TensorRtBackend final : public ort::OrtBackend {
public:
    /// `plain` are ONNX Runtime's options before TensorRT's are laid over them.
    TensorRtBackend(const ort::SessionOptions& plain, Options options, Platform platform)
        : OrtBackend(plain), tensorRt_(std::move(options)), platform_(std::move(platform)) {}

    std::string_view name() const override { return kBackendName; }

    Result<PreparationSummary> summarize() const override {
        if (engines_ == 0)
            return unsupported("TensorRT takes no node of this model, so a run would time only "
                               "other providers; use onnxruntime with provider=CUDA for that");
        PreparationSummary summary{platform_.card, buildMs_, buildNotices_};
        std::ranges::move(precisionNotices(tensorRt_.precision, tensorRt_.wanted),
                          std::back_inserter(summary.notices));
        return summary;
    }

private:
    Result<ort::OpenedSession> openSession(const Model& asWritten,
                                           const Types& inputs) const override {
        ort::SessionOptions options = tensorRt_.session;
        const Model model = withProfilableInputs(asWritten);
        options.fixedDims = ort::fixedDimsOf(model, inputs);
        const ShapeProfile profile(model, inputs, options.fixedDims, cpu::evaluateOnCpu);
        const auto folder =
            TRY(EngineFolder::open(keyOf(TRY(contentHashOf(model)), options, profile)));

        const EngineFolder::Engines before = folder->engines();
        const auto start = std::chrono::steady_clock::now();
        SharedSession session = TRY(openWithProfile(model, options, profile, *folder));
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        const EngineFolder::Engines after = folder->engines();
        engines_ += after.size();
        if (after != before) {
            buildMs_ += taken.count();
            buildNotices_.push_back(Message("TensorRT took {} s to build; its engines are in {}",
                                            std::llround(taken.count() / 1000),
                                            folder->path().native()));
        }
        return ort::OpenedSession{std::move(session), ort::namesOf(model.graph.inputs),
                                  reasonFor(after.size())};
    }

    std::string keyOf(const std::string& content, const ort::SessionOptions& options,
                      const ShapeProfile& profile) const {
        std::vector<std::string> parts{content,
                                       platform_.card,
                                       platform_.cardDetails,
                                       platform_.driver,
                                       platform_.tensorRt,
                                       platform_.onnxRuntime,
                                       toText(tensorRt_.precision),
                                       toText(static_cast<int>(options.optimization))};
        for (const BackendOptions& set :
             {profile.options(), options.providerOptions, options.configEntries})
            for (const auto& [key, value] : set)
                if (key != "device_id") // Cards of one model share their engines.
                    parts.emplace_back(key).append("=").append(value);
        for (const auto& [name, size] : options.fixedDims)
            parts.emplace_back(name).append("=").append(toText(size));
        return toText(parts);
    }

    Message reasonFor(std::size_t engines) const {
        if (engines == 0)
            return {"TensorRT takes none of it, so ONNX Runtime {} runs it with its CUDA and CPU "
                    "providers",
                    platform_.onnxRuntime};
        return {"TensorRT {} runs what it supports, and ONNX Runtime {} any rest, with its CUDA "
                "and CPU providers",
                platform_.tensorRt, platform_.onnxRuntime};
    }

    Options tensorRt_;
    Platform platform_;
    // What its sessions have done so far.
    mutable std::size_t engines_ = 0;
    mutable double buildMs_ = 0; ///< The opening of those that found no engine in the cache.
    mutable std::vector<Message> buildNotices_;
};

Result<std::shared_ptr<const Backend>> makeBackend(const BackendSettings& settings) {
    const ort::SessionOptions plain = TRY(ort::readOptions(settings));
    Options options = TRY(readOptions(settings.options, plain, settings.fallback));
    Platform platform = TRY(usablePlatform(options.card));
    TRY(TRY(ort::Library::instance())->check(options.session));
    return std::make_shared<const TensorRtBackend>(plain, std::move(options), std::move(platform));
}

Status probeFirstCard() {
    TRY(usablePlatform(0));
    // It shares with `cuda` the context that an error spoils.
    if (const auto card = cuda::usableCard(0); !card && card.error().kind == ErrorKind::System)
        return Failure(card.error());
    return {};
}

Versions platformVersions() {
    const Result<Platform> platform = usablePlatform(0);
    if (!platform)
        return {};
    return {{"TensorRT", platform->tensorRt}, {"GPU", platform->card}};
}

} // namespace

BackendDescriptor describeBackend() {
    return {
        .name = std::string(kBackendName),
        .make = makeBackend,
        .probe = probeFirstCard,
        .versions = platformVersions,
        .caveat = Message("this back end has not yet run on hardware"),
        .optionKeys = {std::string(kDevice), std::string(kPrecision), std::string(kOptionPattern)},
        .precision = precisionInTensorRt,
        .variantOf = std::string(ort::kBackendName),
        .takesWholeModels = true};
}

} // namespace arenascope::tensorrt
