#include "engine/backends/openvino/openvino_backend.h"

#include "engine/backends/openvino/profiler.h"
#include "engine/backends/openvino/session.h"
#include "engine/backends/sessions/foreign.h"
#include "engine/backends/sessions/saturation.h"
#include "engine/backends/sessions/session_backend.h"
#include "engine/formats/onnx/unsigned_weights.h"

namespace arenascope::openvino {
namespace {

constexpr std::string_view kBackendName = "openvino";

Status loadLibrary() {
    TRY(Library::instance());
    return {};
}

sessions::Runtime runtimeThatProbesWith(Options options) {
    options.profileFolder.clear();
    return {"OpenVINO", loadLibrary,
            [options](const Model& model) { return openSession(model, {}, options); }};
}

class OpenVinoBackend final : public sessions::SessionBackend {
public:
    explicit OpenVinoBackend(Options options)
        : SessionBackend(runtimeThatProbesWith(options)), options_(std::move(options)) {}

    std::string_view name() const override { return kBackendName; }

private:
    Result<sessions::OpenedSession> open(const Model& model, const Types& inputs,
                                         std::optional<int> batchSymbol) const override {
        std::vector<Network::Extents> shapes(inputs.size());
        for (std::size_t i = 0; i < inputs.size(); ++i)
            for (const Dim& extent : inputs[i].shape)
                shapes[i].push_back(onlySizeOf(extent, batchSymbol));
        sessions::OpenedSession opened{.inputNames = sessions::namesOf(model.graph.inputs),
                                       .reason =
                                           Message("OpenVINO runs it on {}", options_.device)};
        const bool saturates = options_.device == "CPU" && sessions::processorSaturatesProducts();
        const auto exact = saturates ? onnx::withUnsignedWeights(model) : std::nullopt;
        if (exact)
            opened.notice =
                Message("OpenVINO's int8 products saturate on this processor, so it was "
                        "given the weights as uint8");
        opened.session = TRY(openSession(exact ? *exact : model, shapes, options_));
        return opened;
    }

    /// Its kernels are faster for every size that it knows.
    std::optional<Index> onlySizeOf(const Dim& extent, std::optional<int> batchSymbol) const {
        const Interval sizes = extent.bounds();
        const bool isBatch = extent.symbol() != nullptr && extent.symbol()->id == batchSymbol;
        return sizes.low == sizes.high || (isBatch && options_.onlyMaxBatch)
                   ? std::optional(sizes.high)
                   : std::nullopt;
    }

    Options options_;
};

Result<std::shared_ptr<const Backend>> makeBackend(const BackendSettings& settings) {
    Options options = TRY(readOptions(settings));
    const Library& library = *TRY(Library::instance());
    if (options.precision == Precision::BFloat16) {
        const std::string abilities =
            TRY(library.textOf(library.ov_core_get_property, library.core, options.device.c_str(),
                               "OPTIMIZATION_CAPABILITIES"));
        if (abilities.find("BF16") == std::string::npos)
            return unsupported("OpenVINO has no bf16 on this {}", options.device);
    }
    return std::make_shared<const OpenVinoBackend>(std::move(options));
}

} // namespace

BackendDescriptor describeBackend() {
    const auto versions = [] {
        const Result<const Library*> library = Library::instance();
        return library ? Versions{{"OpenVINO", (*library)->version}} : Versions();
    };
    return {.name = std::string(kBackendName),
            .make = makeBackend,
            .probe = loadLibrary,
            .versions = versions,
            .optionKeys = {std::string(kPrecision), std::string(kOptionPrefix) + '*'},
            .precision = precisionFor,
            .otherPrecisions = {Precision::BFloat16},
            .takesWholeModels = true,
            .prefersOneBatch = true,
            .profiler = describeProfiler()};
}

} // namespace arenascope::openvino
