#include "engine/backends/onnxruntime/ort_backend.h"

#include "engine/backends/onnxruntime/card_options.h"
#include "engine/backends/onnxruntime/profiler.h"
#include "engine/backends/sessions/foreign.h"
#include "engine/backends/sessions/saturation.h"
#include "engine/backends/tf32_override.h"
#include "engine/formats/onnx/unsigned_weights.h"

namespace arenascope::ort {
namespace {

std::vector<Fallback> fallbacksFrom(const std::string& provider, const OpeningReport& report) {
    const Message reason("ONNX Runtime's {} provider does not take it",
                         shortProviderName(provider));
    std::vector<Fallback> fallbacks;
    for (const PlacedNode& node : report.nodes)
        if (!isSameProvider(node.provider, provider))
            fallbacks.push_back(
                {node.name.empty() ? node.op : node.name, node.op, node.provider, reason});
    return fallbacks;
}

Message logNotice(const OpeningReport& report) {
    std::string lines;
    for (const std::string& line : report.log)
        lines.append(lines.empty() ? "" : "; ").append(line);
    return lines.empty() ? Message() : Message("ONNX Runtime's log says: {}", lines);
}

Result<SessionOptions> readOptionsToRun(const BackendSettings& settings) {
    SessionOptions options = TRY(readOptions(settings));
    if (!settings.fallback)
        forbidCpuFallback(options);
    return withCardOptions(std::move(options), settings.options);
}

Status loadLibrary() {
    TRY(Library::instance());
    return {};
}

sessions::Runtime runtimeThatProbesWith(SessionOptions options) {
    return {"ONNX Runtime", loadLibrary,
            [options =
                 std::move(options)](const Model& model) -> Result<std::shared_ptr<const Session>> {
                return TRY(Library::instance())->open(model, options);
            }};
}

} // namespace

OrtBackend::OrtBackend(SessionOptions options, SessionOptions probing)
    : SessionBackend(runtimeThatProbesWith(std::move(probing))), options_(std::move(options)) {}

Result<OpenedSession> OrtBackend::openSession(const Model& model, const Types& inputs,
                                              std::optional<int> /*batchSymbol*/) const {
    SessionOptions options = options_;
    if (options.staticShape)
        options.fixedDims = fixedDimsOf(model, inputs);
    const Library* library = TRY(Library::instance());
    const bool saturates = options.usesCpuProvider() && sessions::processorSaturatesProducts() &&
                           !options.configEntries.contains("session.x64quantprecision");
    const Message reason("ONNX Runtime {} runs it with its {} provider", library->version(),
                         options.provider);
    if (const auto exact = saturates ? onnx::withUnsignedWeights(model) : std::nullopt)
        if (auto session = library->open(*exact, options)) // It may have no kernel for the types.
            return OpenedSession{std::move(*session), sessions::namesOf(model.graph.inputs), reason,
                                 Message("ONNX Runtime's int8 products saturate on this processor, "
                                         "so it was given the weights as uint8, which is exact but "
                                         "slower")};
    auto session = TRY(library->open(model, options));
    return OpenedSession{std::move(session), sessions::namesOf(model.graph.inputs), reason};
}

Result<OpenedSession> OrtBackend::open(const Model& model, const Types& inputs,
                                       std::optional<int> batchSymbol) const {
    TRY(checkPrecision(options_));
    OpenedSession opened = TRY(openSession(model, inputs, batchSymbol));
    const OpeningReport& report = opened.session->report();
    if (opened.notice.empty())
        opened.notice = logNotice(report);
    opened.fallbacks = fallbacksFrom(options_.provider, report);
    return opened;
}

Result<PreparationSummary> OrtBackend::summarize() const {
    const std::optional<Precision> used = precisionInForce(options_);
    if (!used)
        return PreparationSummary{};
    return PreparationSummary{.notices = precisionNotices(*used, *options_.wantedPrecision)};
}

BackendDescriptor describeBackend() {
    const auto make =
        [](const BackendSettings& settings) -> Result<std::shared_ptr<const Backend>> {
        const SessionOptions options = TRY(readOptionsToRun(settings));
        return std::make_shared<const OrtBackend>(options, options);
    };
    const auto precision = [](const BackendOptions& given) {
        const Result<SessionOptions> options = readOptionsToRun({given});
        return options ? precisionInForce(*options) : std::nullopt;
    };
    const auto versions = [] {
        const Result<const Library*> library = Library::instance();
        return library ? Versions{{"ONNX Runtime", (*library)->version()}} : Versions();
    };
    const auto checkOptions = [](const BackendSettings& settings) -> Status {
        const SessionOptions options = TRY(readOptions(settings));
        return TRY(Library::instance())->check(options);
    };
    return {.name = std::string(kBackendName),
            .make = make,
            .probe = loadLibrary,
            .versions = versions,
            .optionKeys = optionKeys(),
            .checkOptions = checkOptions,
            .precisionFromOptions = precision,
            .isFallback = true,
            .takesWholeModels = true,
            .profiler = describeProfiler()};
}

std::map<std::string, Index> fixedDimsOf(const Model& model, const Types& inputs) {
    std::map<std::string, Index> sizes;
    for (const auto& [name, extent] : sessions::namedExtents(model, inputs))
        if (extent.isConstant())
            sizes.emplace(name, *extent.constant());
    return sizes;
}

} // namespace arenascope::ort
