#include "engine/quantize/quantizer.h"

#include "engine/edit/export_model.h"
#include "engine/graph/ops/quantization.h"
#include "engine/passes/simplify.h"
#include "engine/passes/widen_halves.h"

#include <numeric>

namespace arenascope::quantize {
namespace {

constexpr Index kMostWalkers = 32;
constexpr Index kMostProbes = 16;
/// A walk stops at every layer, which takes about this many times a plain run.
constexpr double kRunsForWalking = 3;
/// Most models need about so many, and the meter is told of any others as they come.
constexpr Index kUsualBuilds = 4;

bool isQuantized(const WrittenNode& node) {
    return std::ranges::any_of(
        std::array{"Quantize", "quantize", "QLinear", "Integer", "NBits"},
        [&](const char* part) { return node.op.find(part) != std::string::npos; });
}

/// Each takes half a run on average, and compiling its graph about as long as a few more.
double sensitivityWork(std::size_t layers, Index probes) {
    return static_cast<double>(layers) * (static_cast<double>(probes) / 2 + 3);
}

} // namespace

Result<Network> Quantizer::networkOf(const Model& model, const ShapeChoices& shapes) {
    const auto holdsCodes = [&](const WrittenNode& node) {
        return isQuantized(node) || std::ranges::any_of(node.inputs, [&](const std::string& name) {
                   return model.graph.quantization.contains(name);
               });
    };
    if (const auto node = std::ranges::find_if(model.graph.nodes, holdsCodes);
        node != model.graph.nodes.end())
        return invalid(
            "the model is already quantised (its node {} is a {}); start from its float original",
            node->name, node->op);
    Graph graph = TRY(graphForExport(model, shapes));
    widenHalves(graph);
    foldIntoLayers(graph);
    dropUnusedNodes(graph);
    TRY(asOnnx(graph, model));
    Network network(std::move(graph));
    if (network.layers().empty())
        return unsupported("the model has no 2-D convolution and no product with constant weights, "
                           "so int8 would gain nothing");
    return network;
}

Quantizer::Quantizer(std::shared_ptr<const Model> model, Calibration calibration, Settings settings,
                     WorkMeter& work)
    : model_(std::move(model)), calibration_(std::move(calibration)), settings_(settings),
      work_(&work) {
    for (const Layer& layer : calibration_.network.layers()) {
        const Node& node = calibration_.network.graph().nodes[layer.node];
        costs_.push_back({node.name, node.sources});
    }
}

Result<Quantizer> Quantizer::calibrated(std::shared_ptr<const Model> model, const Network& network,
                                        const Samples& samples, Settings settings,
                                        WorkMeter& work) {
    const Index usualWalkers = std::min(kMostWalkers, samples.count);
    work.expect(calibrationWork(samples.count) +
                sensitivityWork(network.layers().size(), kMostProbes) +
                kRunsForWalking * static_cast<double>((1 + kUsualBuilds) * usualWalkers));
    Calibration calibration = TRY(calibrate(network, samples, settings.threads, work));

    // A walk holds about four tensors of each sample.
    constexpr std::size_t kBytesForWalking = std::size_t{320} << 20;
    const auto fitting = static_cast<Index>(kBytesForWalking / (4 * calibration.largestBytes + 1));
    const Index walkers =
        std::clamp<Index>(fitting, 1, std::min(kMostWalkers, std::ssize(calibration.usable)));
    std::vector<Tensors> inputs;
    for (const Index sample : std::span(calibration.usable).first(walkers))
        inputs.push_back(TRY(samples.read(sample)));
    Quantizer quantizer(std::move(model), std::move(calibration), settings, work);
    quantizer.reference_ = TRY(quantizer.referenceFor(std::move(inputs)));
    return quantizer;
}

Walk Quantizer::walkOver(const Reference& reference) const {
    const Network& network = calibration_.network;
    return {network.graph(), reference.inputs, network.features(), settings_.threads};
}

Result<Quantizer::Reference> Quantizer::referenceFor(std::vector<Tensors> inputs) {
    const Network& network = calibration_.network;
    const Graph& graph = network.graph();
    const auto samples = static_cast<double>(inputs.size());
    Reference reference{std::move(inputs)};
    Walk walk = walkOver(reference);
    macs_ = 0;
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        const Layer& layer = network.layers()[index];
        TRY(walk.advance(graph, layer.node + 1));
        const Tensors results = walk.tensorsOf(graph.nodes[layer.node].output());
        reference.sums.push_back(ChannelSums::of(results, layer));

        // Besides multiplying, a layer reads each weight and writes each result.
        const auto weights = static_cast<double>(graph.constant(layer.weights)->elements());
        const double positions = static_cast<double>(positionsIn(results, layer)) / samples;
        costs_[index].saving =
            weights * (positions + 8) + 16 * positions * static_cast<double>(layer.outputs);
        macs_ += weights * positions;
        TRY(work_->advance(kRunsForWalking * samples / static_cast<double>(costs_.size())));
    }
    reference.features = TRY(walk.finish(graph));
    return reference;
}

QuantizedGraph Quantizer::graphFor(const LayerChoice& int8) const {
    return {calibration_.network, int8, calibration_.codings, calibration_.layers};
}

Status Quantizer::correct(QuantizedGraph& graph, std::size_t index, Walk& walk,
                          const Reference& reference) const {
    const Layer& layer = calibration_.network.layers()[index];
    if (!graph.hasBias(index))
        return {};
    TRY(walk.advance(graph.graph(), graph.endOf(index)));
    const Tensors results = walk.tensorsOf(calibration_.network.graph().nodes[layer.node].output());
    const std::vector<double> shifts = shiftsToMatch(reference.sums[index], results, layer);
    graph.shiftBias(index, shifts);
    if (!layer.takesBias) // The node that adds its bias is still to come.
        return {};
    for (const Tensor& result : results)
        forEachRun(result, layer.channelAxis(result.rank()),
                   [&](Index channel, std::span<float> run) {
                       for (float& number : run)
                           number += static_cast<float>(shifts[channel]);
                   });
    return {};
}

Status Quantizer::measureSensitivities(const std::function<void()>& onLayer) {
    constexpr double kMacsForEachLayer = 4e10;
    const Index probes =
        std::min(static_cast<Index>(std::clamp<double>(kMacsForEachLayer / macs_, 2, kMostProbes)),
                 std::ssize(reference_.inputs));
    work_->expect(sensitivityWork(costs_.size(), probes) -
                  sensitivityWork(costs_.size(), kMostProbes) +
                  kRunsForWalking * static_cast<double>(probes));
    const Reference few =
        TRY(referenceFor({reference_.inputs.begin(), reference_.inputs.begin() + probes}));
    const Network& network = calibration_.network;
    Walk inFloat = walkOver(few);
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        LayerChoice alone(costs_.size());
        alone[index] = true;
        QuantizedGraph graph = graphFor(alone);
        TRY(inFloat.advance(network.graph(), network.layers()[index].node));
        Walk trial = inFloat;
        TRY(correct(graph, index, trial, few));
        costs_[index].sensitivity =
            errorOf(TRY(trial.finish(graph.graph())), few.features, settings_.errorOver);
        onLayer();
        TRY(work_->advance(sensitivityWork(1, probes)));
    }
    return {};
}

Result<Candidate> Quantizer::build(const LayerChoice& int8) {
    const double runs = kRunsForWalking * static_cast<double>(reference_.inputs.size());
    if (++builds_ > kUsualBuilds)
        work_->expect(runs);
    QuantizedGraph graph = graphFor(int8);
    Walk walk = walkOver(reference_);
    for (std::size_t index = 0; index < int8.size(); ++index) {
        if (int8[index])
            TRY(correct(graph, index, walk, reference_));
        TRY(work_->advance(runs / static_cast<double>(int8.size())));
    }
    const double error =
        errorOf(TRY(walk.finish(graph.graph())), reference_.features, settings_.errorOver);
    Model model = TRY(asOnnx(graph.graph(), *model_));
    return Candidate{int8, std::make_shared<const Model>(std::move(model)), error};
}

Result<std::optional<Candidate>> Quantizer::narrow(const Candidate& wider, double mostError) {
    std::vector<std::size_t> order(costs_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
        return *costs_[index].sensitivity / costs_[index].saving;
    });
    const auto expectedOf = [&](const LayerChoice& int8) {
        double sum = 0;
        for (std::size_t index = 0; index < int8.size(); ++index)
            sum += int8[index] ? *costs_[index].sensitivity : 0;
        return sum;
    };
    // Errors add up only roughly, so each guess is measured, and the next one scaled by that.
    // Far from the goal it goes a part of the way, and near it a little further than should be
    // needed.
    constexpr double kLongestStep = 0.25;
    constexpr double kShortestStep = 0.8;
    Candidate candidate = wider;
    while (candidate.error > mostError) {
        LayerChoice int8 = candidate.int8;
        const double goal =
            expectedOf(int8) * std::max(kShortestStep * mostError / candidate.error, kLongestStep);
        for (auto next = order.begin(); next != order.end() && expectedOf(int8) >= goal; ++next)
            int8[*next] = false;
        if (std::ranges::count(int8, true) == 0)
            return std::nullopt;
        candidate = TRY(build(int8));
    }
    return candidate;
}

} // namespace arenascope::quantize
