#include "engine/backends/cuda/cuda_backend.h"

#include "engine/backends/backend.h"
#include "engine/backends/cuda/cards.h"
#include "engine/backends/cuda/narrow_floats.h"
#include "engine/backends/cuda/options.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/backends/tf32_override.h"
#include "engine/passes/fuse.h"
#include "engine/passes/layout.h"
#include "engine/passes/widen_halves.h"

namespace arenascope::cuda {
namespace {

constexpr std::string_view kBackendName = "cuda";

Precision precisionOnCard(Precision wanted) {
    return wanted == Precision::Tf32 && tf32IsForbidden() ? Precision::Float32 : wanted;
}

class CardDevice final : public Device {
public:
    CardDevice(Driver& driver, Card card, const Options& options)
        : driver_(driver), card_(std::move(card)), options_(options) {}

    const Card& card() const { return card_; }
    const Options& options() const { return options_; }
    Result<Loader> openLoader() const { return Loader::open(driver_, options_.card); }

    std::string name() const override { return card_.name; }
    std::size_t alignment() const override { return kDeviceAlignment; }
    bool records() const override { return options_.graphs; }

    std::optional<DeviceMemory> memory() const override {
        const auto now = driver_.select(options_.card).and_then([&] { return driver_.memory(); });
        return now ? std::optional(DeviceMemory{now->freeBytes, now->totalBytes}) : std::nullopt;
    }

    Result<std::unique_ptr<DeviceQueue>>
    openQueue(std::size_t arenaBytes, std::span<const std::size_t> transferBytes) const override {
        return Queue::open(driver_, options_.card, arenaBytes, transferBytes);
    }

private:
    Driver& driver_;
    Card card_;
    Options options_;
};

void rewrite(Graph& graph) {
    widenHalves(graph);
    fuseAttention(graph);
    recognizeLayerNorms(graph);
    recognizeFormulas(graph);
    recognizeActivations(graph);
    fusePadding(graph);
    fuseProducts(graph, true);
    mergeProjections(graph);
}

/// Tensor cores want that, and so do pointwise convolutions. cuDNN's float32 engines for the others
/// are faster on planes, so there a third of the work must be pointwise.
bool wantsChannelsLast(const Graph& graph, Precision precision) {
    double lead = 0;
    for (const Node& node : graph.nodes)
        if (node.op.as<ops::FusedConv>())
            lead += static_cast<double>(graph.macs(node).bounds().high) *
                    (isPointwise(graph, node) ? 2 : -1);
    return precision != Precision::Float32 || lead > 0;
}

/// The node alone, with copies of its operands.
Graph isolated(const Graph& graph, Node node) {
    Graph alone;
    for (auto* ids : {&node.inputs, &node.outputs}) {
        for (ValueId& id : *ids) {
            if (id == kAbsent)
                continue;
            alone.values.push_back(graph.values[id]);
            id = static_cast<ValueId>(alone.values.size() - 1);
            if (ids == &node.outputs)
                alone.outputs.push_back(id);
        }
    }
    alone.nodes.push_back(std::move(node));
    return alone;
}

std::size_t constantBytes(const Graph& graph) {
    std::size_t bytes = 0;
    for (const Node& node : graph.nodes)
        for (const ValueId input : node.inputs)
            if (const Constant* constant = graph.constant(input))
                bytes += constant->bytes();
    return bytes;
}

class CudaBackend final : public Backend {
public:
    explicit CudaBackend(std::shared_ptr<const CardDevice> device) : device_(std::move(device)) {}

    std::string_view name() const override { return kBackendName; }
    std::string memory() const override { return std::string(kBackendName); }
    std::shared_ptr<const Device> device() const override { return device_; }

    /// Kernels are for nodes as the passes leave them, so the question goes the same way.
    Status supports(const Graph& graph, const Node& node) const override {
        Graph alone = isolated(graph, node);
        rewrite(alone);
        for (const Node& rewritten : alone.nodes)
            TRY(makeStep({alone, rewritten, device_->card(), precision()}));
        return {};
    }

    Result<std::vector<Step>> prepare(Graph& partition,
                                      const PrepareContext& context) const override {
        rewrite(partition);
        if (wantsChannelsLast(partition, precision()))
            useChannelsLast(partition);
        mergeMoves(partition);
        if (precision() == Precision::Float16)
            narrowFloats(partition);

        Result<std::vector<Step>> steps = makeSteps(partition, context);
        if (steps || steps.error().kind != ErrorKind::OverLimit)
            return steps;
        Failure full = overLimit("{} ran out of memory while loading: the weights need {} at any "
                                 "batch, and {} is free",
                                 device_->name(), bytesToText(constantBytes(partition)),
                                 bytesToText(device_->memory().value_or(DeviceMemory()).freeBytes));
        full.value().causes.push_back(steps.error());
        return full;
    }

    Result<PreparationSummary> summarize() const override {
        return PreparationSummary{.card = device_->name(),
                                  .notices =
                                      precisionNotices(precision(), device_->options().precision)};
    }

private:
    Precision precision() const { return precisionOnCard(device_->options().precision); }

    Result<std::vector<Step>> makeSteps(const Graph& partition,
                                        const PrepareContext& context) const {
        Loader loader = TRY(device_->openLoader());
        std::vector<Step> steps;
        for (const Node& node : partition.nodes) {
            TRY(context.report(static_cast<float>(steps.size()) /
                               static_cast<float>(partition.nodes.size())));
            Kernel kernel = TRY(atNode(node.name, makeStep({partition, node, device_->card(),
                                                            precision(), &loader, &context})));
            steps.push_back({node, std::move(kernel), std::string(name())});
        }
        return steps;
    }

    std::shared_ptr<const CardDevice> device_;
};

Result<std::shared_ptr<const Backend>> makeBackend(const BackendSettings& settings) {
    const Options options = TRY(readOptions(settings.options));
    TRY(cardPrecisionOption(settings.options));
    Card card = TRY(usableCard(options.card));
    if (options.precision == Precision::Tf32 && card.capability < 80)
        return unsupported("{} has no TF32, which came with compute capability 8.0", card.name);
    Driver& driver = *TRY(loadDriver());
    return std::make_shared<const CudaBackend>(
        std::make_shared<const CardDevice>(driver, std::move(card), options));
}

} // namespace

BackendDescriptor describeBackend() {
    const auto probe = []() -> Status {
        TRY(usableCard(0));
        return {};
    };
    const auto checkOptions = [](const BackendSettings& settings) -> Status {
        TRY(readOptions(settings.options));
        return {};
    };
    return {.name = std::string(kBackendName),
            .make = makeBackend,
            .probe = probe,
            .versions = libraries,
            .optionKeys = optionKeys(),
            .checkOptions = checkOptions,
            .precision = precisionOnCard};
}

} // namespace arenascope::cuda
