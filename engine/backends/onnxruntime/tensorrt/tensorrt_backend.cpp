#include "engine/backends/onnxruntime/tensorrt/tensorrt_backend.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/backends/cuda/cards.h"
#include "engine/backends/onnxruntime/card_options.h"
#include "engine/backends/onnxruntime/ort_backend.h"
#include "engine/backends/onnxruntime/tensorrt/engine_cache.h"
#include "engine/backends/onnxruntime/tensorrt/options.h"
#include "engine/backends/onnxruntime/tensorrt/platform.h"
#include "engine/backends/onnxruntime/tensorrt/shape_profile.h"
#include "engine/backends/sessions/foreign.h"

#include <chrono>
#include <cmath>
#include <sstream>

namespace arenascope::tensorrt {
namespace {

constexpr std::string_view kBackendName = "tensorrt";

using SharedSession = std::shared_ptr<const sessions::Session>;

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
        if (session.error().message.text().find("deserialize") == std::string::npos ||
            !std::exchange(mayRebuild, false))
            return session;
        folder.removeEngines();
    }
}

class TensorRtBackend final : public ort::OrtBackend {
public:
    TensorRtBackend(Options options, ort::SessionOptions probing, Platform platform)
        : OrtBackend(std::move(options.session), std::move(probing)),
          tunedBatches_(std::move(options.tunedBatches)), platform_(std::move(platform)) {}

    std::string_view name() const override { return kBackendName; }

    Result<PreparationSummary> summarize() const override {
        if (engines_ == 0)
            return ort::withLog(
                unsupported("TensorRT takes no node of this model, so a run would time only "
                            "other providers; use onnxruntime with provider=CUDA for that")
                    .value(),
                lastLog_);
        PreparationSummary summary = TRY(OrtBackend::summarize());
        summary.card = platform_.card;
        summary.buildMs = buildMs_;
        std::ranges::copy(buildNotices_, std::back_inserter(summary.notices));
        return summary;
    }

private:
    Result<sessions::OpenedSession> openSession(const Model& asWritten, const Types& inputs,
                                                std::optional<int> batchSymbol) const override {
        ort::SessionOptions options = sessionOptions();
        const Model model = withProfilableInputs(asWritten);
        const std::string content = TRY(contentHashOf(model));
        options.fixedDims = ort::fixedDimsOf(model, inputs);
        const ShapeProfile profile(model, inputs, options.fixedDims, cpu::evaluateOnCpu);

        const std::size_t enginesBefore = engines_;
        SharedSession session = TRY(openCached(model, content, options, profile));
        const std::size_t engines = engines_ - enginesBefore;
        lastLog_ = session->report().log;
        if (const auto batch = findBatchAxis(inputs, batchSymbol); batch && engines > 0) {
            BatchSessions smaller;
            for (const Index most : tunedBatches_)
                if (const std::optional<ShapeProfile> narrow = profile.upTo(*batch, most))
                    smaller[most] = TRY(openCached(model, content, options, *narrow));
            session = dispatchByBatch(*batch, std::move(smaller), std::move(session));
        }
        return sessions::OpenedSession{std::move(session), sessions::namesOf(model.graph.inputs),
                                       reasonFor(engines)};
    }

    Result<SharedSession> openCached(const Model& model, const std::string& content,
                                     const ort::SessionOptions& options,
                                     const ShapeProfile& profile) const {
        const auto folder = TRY(EngineFolder::open(keyOf(content, options, profile)));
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
        return session;
    }

    std::string keyOf(const std::string& content, const ort::SessionOptions& options,
                      const ShapeProfile& profile) const {
        std::vector<std::string> parts{content,
                                       platform_.card,
                                       platform_.cardDetails,
                                       platform_.driver,
                                       platform_.tensorRt,
                                       platform_.onnxRuntime,
                                       toText(*ort::precisionInForce(options)),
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

    std::set<Index> tunedBatches_;
    Platform platform_;
    // What its sessions have done so far.
    mutable std::size_t engines_ = 0;
    mutable double buildMs_ = 0; ///< The opening of those that found no engine in the cache.
    mutable std::vector<Message> buildNotices_;
    mutable std::vector<std::string> lastLog_;
};

Result<std::shared_ptr<const Backend>> makeBackend(const BackendSettings& settings) {
    ort::SessionOptions probing = TRY(ort::readOptions(settings));
    Options options = TRY(readOptions(settings));
    Platform platform = TRY(usablePlatform(options.card));
    TRY(TRY(ort::Library::instance())->check(options.session));
    return std::make_shared<const TensorRtBackend>(std::move(options), std::move(probing),
                                                   std::move(platform));
}

std::optional<Precision> precisionFor(const BackendOptions& given) {
    const Result<Options> options = readOptions({given});
    return options ? ort::precisionInForce(options->session) : std::nullopt;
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
    return {.name = std::string(kBackendName),
            .make = makeBackend,
            .probe = probeFirstCard,
            .versions = platformVersions,
            .caveat = Message("this back end has not yet run on hardware"),
            .optionKeys = {std::string(kDevice), std::string(kPrecision),
                           std::string(kTunedBatches), std::string(kOptionPattern)},
            .precisionFromOptions = precisionFor,
            .variantOf = std::string(ort::kBackendName),
            .takesWholeModels = true};
}

} // namespace arenascope::tensorrt
