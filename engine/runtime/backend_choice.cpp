#include "engine/runtime/backend_choice.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/backends/cuda/cuda_backend.h"
#include "engine/backends/onnxruntime/foreign.h"
#include "engine/backends/onnxruntime/hand_over.h"
#include "engine/backends/onnxruntime/library.h"
#include "engine/backends/onnxruntime/ort_backend.h"

#include <numeric>

namespace arenascope {
namespace {

bool keyMatches(std::string_view key, std::string_view pattern) {
    return pattern.ends_with('*') ? key.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : key == pattern;
}

/// A command that compares back ends gives each the same options, so any one's keys may be there.
/// Gives whether some are ONNX Runtime's.
Result<bool> checkOptionKeys(const BackendOptions& options) {
    std::vector<std::string> ours{std::string(kStaticAlloc), std::string(kStaticShape),
                                  std::string(kDevice), std::string(kPrecision),
                                  std::string(tensorrt::kOptionPattern)};
    std::ranges::copy(cuda::optionKeys(), std::back_inserter(ours));
    std::vector<std::string> known = ort::optionKeys();
    known.insert(known.begin(), ours.begin(), ours.end());
    bool forOnnxRuntime = false;
    for (const auto& option : options) {
        const std::string& key = option.first;
        if (std::ranges::none_of(known, std::bind_front(keyMatches, key)))
            return invalid("there is no back-end option {}; the options are {}", key, known);
        forOnnxRuntime =
            forOnnxRuntime || std::ranges::none_of(ours, std::bind_front(keyMatches, key));
    }
    return forOnnxRuntime;
}

Result<std::shared_ptr<const Backend>> namedBackend(const CompileOptions& options,
                                                    BackendChoice& choice) {
    const std::string& name = options.backend;
    const ort::SessionOptions& session = choice.sessionOptions;
    if (name == tensorrt::kBackendName) {
        choice.tally = std::make_shared<tensorrt::EngineTally>();
        return tensorrt::makeBackend(
            TRY(tensorrt::readOptions(options.backendOptions, session, options.fallback)),
            cpu::evaluateOnCpu, choice.tally);
    }
    if (name == ort::kBackendName)
        return ort::makeBackend(session);
    if (name != "cpu" && name != "cpu-plain" && name != cuda::kBackendName)
        return unsupported("there is no back end {}; the usable ones are {}", name,
                           usableBackends());
    if (!session.staticAlloc)
        return unsupported("{} always runs in a planned arena, so static_alloc cannot be off",
                           name);
    const cuda::Options forCard = TRY(cuda::readOptions(options.backendOptions));
    if (name == cuda::kBackendName)
        return cuda::makeBackend(forCard);
    return name == "cpu" ? cpu::makeTunedBackend() : cpu::makePlainBackend();
}

Result<SizedGraph> lowerAsOneNode(const BackendChoice& choice,
                                  const std::shared_ptr<const Model>& model,
                                  const CompileOptions& options, const Message& reason) {
    SizedGraph sized =
        TRY(lowerForSizes(ort::handOverWhole(model, choice.sessionOptions, reason), options));
    std::erase_if(sized.graph.nodes, [](const Node& node) { return !node.op.as<ort::Foreign>(); });
    for (Node& node : sized.graph.nodes) {
        node.sources.resize(model->graph.nodes.size());
        std::iota(node.sources.begin(), node.sources.end(), 0);
    }
    return sized;
}

/// The first fault, if each of them is only something that we lack.
const Error* firstLack(const Error& error) {
    const auto faults = error.causes.empty() ? std::span(&error, 1) : std::span(error.causes);
    const bool onlyLacks = std::ranges::all_of(
        faults, [](const Error& fault) { return fault.kind == ErrorKind::Unsupported; });
    return onlyLacks ? &faults.front() : nullptr;
}

} // namespace

bool BackendChoice::startsWithOnnxRuntime() const {
    const std::string_view first = backends.front()->name();
    return first == ort::kBackendName || first == tensorrt::kBackendName;
}

Result<BackendChoice> chooseBackends(const CompileOptions& options, int threads) {
    const bool setsOnnxRuntime = TRY(checkOptionKeys(options.backendOptions));
    BackendChoice choice{.sessionOptions = TRY(ort::readOptions(options.backendOptions))};
    choice.sessionOptions.threads = threads;
    if (setsOnnxRuntime || options.backend == ort::kBackendName)
        TRY(TRY(ort::Library::instance())->check(choice.sessionOptions));

    Backends& backends = choice.backends;
    backends.push_back(options.ownBackend ? options.ownBackend
                                          : TRY(namedBackend(options, choice)));
    const std::string_view first = backends.front()->name();
    if (options.fallback && !first.starts_with("cpu"))
        backends.push_back(cpu::makeTunedBackend());
    if (options.fallback && !choice.startsWithOnnxRuntime())
        backends.push_back(ort::makeBackend(choice.sessionOptions));
    return choice;
}

Result<SizedGraph> lowerFor(const BackendChoice& choice, const std::shared_ptr<const Model>& model,
                            const CompileOptions& options) {
    const bool isOnnx = model->format == "onnx";
    if (isOnnx && choice.startsWithOnnxRuntime())
        return lowerAsOneNode(choice, model, options, {});

    Result<SizedGraph> ours = lowerForSizes(*model, options);
    const Error* lack = ours ? nullptr : firstLack(ours.error());
    if (lack == nullptr || !isOnnx || !options.fallback || !ort::Library::instance())
        return ours;
    Result<SizedGraph> split =
        lowerForSizes(ort::handOverUnsupported(model, choice.sessionOptions), options);
    if (split || split.error().kind == ErrorKind::OverLimit ||
        split.error().text() == ours.error().text())
        return split;
    // Nodes may pass each other what no tensor of ours can hold, such as sequences or strings.
    Result<SizedGraph> whole = lowerAsOneNode(choice, model, options, lack->message);
    if (whole)
        return whole;
    ours.error().causes.push_back(
        {.message = Message("the fallback failed too: {}", whole.error().message.text())});
    return ours;
}

} // namespace arenascope
