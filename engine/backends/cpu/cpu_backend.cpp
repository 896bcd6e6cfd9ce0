#include "engine/backends/cpu/cpu_backend.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/product.h"
#include "engine/backends/cpu/simd/bf16_kernels.h"
#include "engine/backends/cpu/simd/core_model.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/core/buffer.h"
#include "engine/graph/ops/quantization.h"
#include "engine/graph/ops/random.h"
#include "engine/graph/ops/read_size.h"
#include "engine/passes/bf16.h"
#include "engine/passes/fuse.h"
#include "engine/passes/layout.h"
#include "engine/passes/quantize.h"
#include "engine/passes/widen_halves.h"

namespace arenascope::cpu {
namespace {

Result<Kernel> makePortable(const Site& site, const Message& reason) {
    for (const TensorType& type : site.graph.types(site.node.inputs))
        if (type.dtype != DataType::Undefined)
            TRY(checkedBytes(type.dtype, {}));
    Kernel kernel = TRY(portableKernels().make(site));
    if (kernel.name.empty())
        kernel.name = "portable " + std::string(site.node.op.name());
    kernel.reason = reason;
    return kernel;
}

/// The portable kernel for a node as `widenHalves` leaves it.
Result<Kernel> makeWidened(const Site& site) {
    if (!isWidened(site.graph, site.node))
        return makePortable(site, {});
    Graph operands;
    Node wide = site.node;
    for (auto* ids : {&wide.inputs, &wide.outputs}) {
        for (ValueId& id : *ids) {
            if (id == kAbsent)
                continue;
            operands.values.push_back(widened(site.graph.values[id]));
            id = static_cast<ValueId>(operands.values.size() - 1);
        }
    }
    return makePortable({operands, wide}, {});
}

std::optional<Precision> precisionOfStep(const Graph& graph, const Node& node) {
    if (multipliesInBf16(node))
        return Precision::BFloat16;
    const Types operands = graph.types(std::array{node.input(0), node.output()});
    if (ops::isCode(operands[0].dtype) || ops::isCode(operands[1].dtype))
        return Precision::Int8;
    return operands[1].dtype == DataType::Float32 ? std::optional(Precision::Float32)
                                                  : std::nullopt;
}

class CpuBackend : public Backend {
public:
    /// Whatever a tuned kernel does, a portable one does too.
    Status supports(const Graph& graph, const Node& node) const final {
        TRY(makeWidened(
            {.graph = graph, .node = node, .compileBody = [](const Graph&) { return Kernel{}; }}));
        return {};
    }

    Result<std::vector<Step>> prepare(Graph& partition, const PrepareContext& context) const final {
        widenHalves(partition);
        rewrite(partition, context.threads);
        std::vector<Step> steps;
        for (const Node& node : partition.nodes) {
            TRY(context.report(static_cast<float>(steps.size()) /
                               static_cast<float>(partition.nodes.size())));
            Kernel kernel = TRY(atNode(node.name, makeKernel(partition, node, context)));
            kernel.precision = precisionOfStep(partition, node);
            steps.push_back({node, std::move(kernel), std::string(name())});
        }
        return steps;
    }

private:
    virtual void rewrite(Graph& graph, int threads) const = 0;
    virtual Result<Kernel> makeKernel(const Graph& graph, const Node& node,
                                      const PrepareContext& context) const = 0;
};

class PlainBackend final : public CpuBackend {
    std::string_view name() const override { return kReferenceBackend; }

    void rewrite(Graph&, int) const override {}

    Result<Kernel> makeKernel(const Graph& graph, const Node& node,
                              const PrepareContext& context) const override {
        return makePortable(
            {graph, node, context.threads, ProductLibrary::OpenBlas, context.compileBody},
            Message("the plain path runs each node as it stands"));
    }
};

class TunedBackend final : public CpuBackend {
public:
    TunedBackend() = default;
    /// One that multiplies in bf16.
    explicit TunedBackend(std::span<const std::string> watched)
        : inBf16_(true), watched_(watched.begin(), watched.end()) {}

private:
    std::string_view name() const override { return kDefaultBackend; }

    void rewrite(Graph& graph, int threads) const override {
        fuseAttention(graph);
        keepCodes(graph, evaluateOnCpu);
        recognizeLayerNorms(graph);
        recognizeFormulas(graph);
        recognizeActivations(graph);
        beginQuantizedProducts(graph);
        fusePadding(graph);
        fuseEpilogues(graph);
        fuseProducts(graph, true);
        averageBeforeProducts(graph);
        useChannelsLast(graph);
        mergeMoves(graph);
        joinLookups(graph);
        pairExtremes(graph);
        fuseProductInputs(graph);
        if (inBf16_)
            multiplyInBf16(graph, watched_,
                           [&](const Node& node) { return gainsFromBf16({graph, node}); });
        const double cacheBytes =
            static_cast<double>(simd::coreModel().secondCache) * sizeof(float);
        chainWindows(graph, {.leastImageBytes = threads * cacheBytes / 8,
                             .mostWeightBytes = cacheBytes / 2,
                             .mostHaloBytes = cacheBytes / 6});
        storeInBf16(graph);
    }

    Result<Kernel> makeKernel(const Graph& graph, const Node& node,
                              const PrepareContext& context) const override {
        const Site site{graph, node, context.threads, ProductLibrary::Simd, context.compileBody};
        if (std::optional<Kernel> known = makeKnownNumbers(site))
            return std::move(*known);
        Result<Kernel> tuned = tunedKernels().make(site);
        if (tuned || tuned.error().kind != ErrorKind::Unsupported)
            return tuned;
        return makePortable(site, Message("no tuned kernel takes this node"));
    }

    bool inBf16_ = false;
    std::set<std::string> watched_;
};

Result<std::vector<Tensor>> evaluateKernel(const Kernel& kernel, const Types& types,
                                           std::span<const Tensor> inputs) {
    std::vector<Tensor> results;
    for (const TensorType& type : types)
        results.push_back(type.dtype == DataType::Undefined
                              ? Tensor()
                              : TRY(Tensor::zeros(type.dtype, largest(type.shape))));
    if (std::ranges::none_of(results, [](const Tensor& t) { return t.bytes() > 0; }))
        return results;

    const Buffer scratch = TRY(Buffer::allocate(kernel.scratchBytes));
    const std::vector<TensorView> operands(inputs.begin(), inputs.end());
    std::vector<TensorView> views(results.begin(), results.end());
    ThreadPool pool(1);
    TRY(kernel.run({operands, views, scratch.data(), pool, {}, {}}));
    for (std::size_t i = 0; i < results.size(); ++i)
        results[i].shape = views[i].shape;
    return results;
}

/// For a kernel that has float32 in the place of each half type.
Result<std::vector<Tensor>> evaluateWidened(const Kernel& kernel, const Types& types,
                                            std::span<const Tensor> inputs) {
    std::vector<Tensor> operands;
    for (const Tensor& input : inputs)
        operands.push_back(isHalf(input.type) ? TRY(Tensor::convert(input, DataType::Float32))
                                              : input);
    Types wideTypes = types;
    for (TensorType& type : wideTypes)
        type.dtype = isHalf(type.dtype) ? DataType::Float32 : type.dtype;
    std::vector<Tensor> results = TRY(evaluateKernel(kernel, wideTypes, operands));
    for (std::size_t i = 0; i < results.size(); ++i)
        if (isHalf(types[i].dtype))
            results[i] = TRY(Tensor::convert(results[i], types[i].dtype));
    return results;
}

} // namespace

std::unique_ptr<Backend> makeTunedBackend() {
    return std::make_unique<TunedBackend>();
}

std::unique_ptr<Backend> makePlainBackend() {
    return std::make_unique<PlainBackend>();
}

BackendDescriptor describeTunedBackend() {
    return {
        .name = std::string(kDefaultBackend),
        .make = [](const BackendSettings& settings) -> Result<std::shared_ptr<const Backend>> {
            if (TRY(precisionOption(settings.options)) != Precision::BFloat16)
                return makeTunedBackend();
            if (simd::activeBf16Kernels() == nullptr)
                return unsupported(
                    "bf16 needs AVX-512 BF16 or Arm's BF16, and this processor runs {} without it",
                    instructionSet());
            return std::make_shared<TunedBackend>(settings.watched);
        },
        .versions = [] { return Versions{{"Highway", ARENASCOPE_HIGHWAY_VERSION}}; },
        .optionKeys = {std::string(kPrecision)},
        .precision =
            [](Precision wanted) {
                return wanted == Precision::BFloat16 ? wanted : Precision::Float32;
            },
        .otherPrecisions = {Precision::BFloat16},
        .followsModelPrecision = true,
        .isFallback = true};
}

BackendDescriptor describePlainBackend() {
    return {.name = std::string(kReferenceBackend),
            .make = [](const BackendSettings&) { return makePlainBackend(); },
            .versions = [] { return Versions{{"OpenBLAS", openBlasVersion()}}; },
            .variantOf = std::string(kDefaultBackend)};
}

Result<Evaluation> evaluateOnCpu(const Graph& graph, const Node& node) {
    if (node.op.as<ops::RandomLike>() || node.op.as<ops::ReadSize>())
        return unsupported("the result of {} is only known during a run", node.op.name());
    for (const TensorType& type : graph.types(node.inputs))
        if (!concrete(type.shape))
            return unsupported("the shape {} is only known during a run", type.shape);
    Kernel kernel = TRY(makeWidened({graph, node}));
    return [kernel = std::move(kernel), types = graph.types(node.outputs),
            evaluate = isWidened(graph, node) ? evaluateWidened : evaluateKernel](
               std::span<const Tensor> inputs) { return evaluate(kernel, types, inputs); };
}

std::string instructionSet() {
    return std::string(simd::isaName(simd::activeIsa()));
}

} // namespace arenascope::cpu
