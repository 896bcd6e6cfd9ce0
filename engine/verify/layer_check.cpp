#include "engine/verify/layer_check.h"

#include "engine/compile/backend_list.h"
#include "engine/core/random.h"
#include "engine/edit/cut_model.h"
#include "engine/verify/output_error.h"
#include "engine/verify/random_outputs.h"
#include "engine/verify/roundings.h"
#include "engine/verify/tolerance.h"

#include <cmath>
#include <unordered_set>

namespace arenascope {
namespace {

/// The relative error about the codes' mean, once some differences of one step are forgiven.
double errorOfCodes(const TensorView& actual, const TensorView& expected, double tieShare) {
    if (actual.shape != expected.shape)
        return HUGE_VAL;
    const auto count = static_cast<double>(expected.elements());
    double steps = 0;
    double missed = 0;
    double sum = 0;
    double squares = 0;
    for (Index i = 0, end = expected.elements(); i < end; ++i) {
        const double code = expected.numberAt(i);
        const double difference = actual.numberAt(i) - code;
        (std::abs(difference) == 1 ? steps : missed) += difference * difference;
        sum += code;
        squares += code * code;
    }
    const double ties = tieShare * count;
    missed += std::max(steps - ties - 3 * std::sqrt(ties) - 1, 0.0);
    return missed == 0 ? 0 : std::sqrt(missed / std::max(squares - sum * sum / count, count));
}

/// What the reference makes of `names`, when each reader of a tensor in `given` gets that instead.
Result<std::vector<Tensor>> runWithGiven(Probe probe, const NamedTensors& given,
                                         std::vector<std::string> names) {
    Model model = *probe.model;
    const auto rename = [&](std::string& name) { name += given.contains(name) ? ":computed" : ""; };
    for (WrittenNode& node : model.graph.nodes)
        std::ranges::for_each(node.outputs, rename);
    std::ranges::for_each(names, rename);
    std::erase_if(model.graph.intermediates,
                  [&](const DeclaredTensor& tensor) { return given.contains(tensor.name); });
    for (const auto& [name, tensor] : given) {
        model.graph.inputs.push_back(
            {name, tensor.type,
             std::vector<DeclaredDim>(tensor.shape.begin(), tensor.shape.end())});
        probe.inputs[name] = tensor;
    }
    probe.model = std::make_shared<const Model>(std::move(model));
    return probe.tensorsAt(names);
}

/// Each element moves by up to a thousandth: enough to send some values over a rounding boundary.
Result<Tensor> jittered(const Tensor& tensor, std::uint64_t seed) {
    if (tensor.type != DataType::Float32)
        return tensor;
    Tensor moved = TRY(Tensor::copyOf(tensor));
    Random random(seed);
    for (float& value : moved.values<float>())
        value *= random.uniform(0.999F, 1.001F);
    return moved;
}

/// With its inputs, weights and quantisation scales jittered. Other short lists may decide a shape.
Result<Probe> jittered(Probe probe, std::uint64_t seed) {
    constexpr Index kLongestShapeList = 8;
    Model model = *probe.model;
    std::unordered_set<std::string> scales;
    for (const WrittenNode& node : model.graph.nodes)
        if (isQuantised(node))
            scales.insert(node.inputs.begin(), node.inputs.end());
    for (auto& [name, weight] : model.graph.weights)
        if (weight.elements() > kLongestShapeList || scales.contains(name))
            weight = Constant(weight.type(), weight.shape(),
                              [original = weight, own = ++seed]() -> Result<Tensor> {
                                  return jittered(TRY(original.read()), own);
                              });
    for (auto& [name, input] : probe.inputs)
        if (input.elements() > kLongestShapeList)
            input = TRY(jittered(input, ++seed));
    model.edited = true;
    probe.model = std::make_shared<const Model>(std::move(model));
    return probe;
}

class LayerChecker {
public:
    LayerChecker(const Probe& reference, const Probe& tested)
        : reference_(reference), tested_(tested), roundings_(*reference.model) {
        constexpr double kHiddenRoundingTolerance = 1e-2;
        tolerance_ = std::max({floatToleranceFor(*reference.model, precisionOf(reference.options)),
                               floatToleranceFor(*tested.model, precisionOf(tested.options)),
                               roundings_.anyHidden ? kHiddenRoundingTolerance : 0});
        pairOutputs();
    }

    Result<LayerCheck> check() const {
        const Comparison cuts = TRY(compare(false));
        LayerCheck result{.tolerance = tolerance_};
        for (const TensorError& tensor : cuts.errors)
            result.maxError = std::max(result.maxError, tensor.error);
        result.firstDifference = firstDifferenceIn(cuts);
        if (!result.firstDifference)
            result.mostDrift = TRY(mostDrift(cuts.outputs));
        else if (const auto all = compare(true); all && firstDifferenceIn(*all))
            result.firstDifference = firstDifferenceIn(*all);
        return result;
    }

private:
    struct Comparison {
        std::vector<TensorError> errors; ///< In the order in which the tensors are computed.
        std::vector<Tensor> outputs;     ///< The tested side's, for `outputs_`.
    };

    void pairOutputs() {
        const std::vector<std::string> ours = namesOf(reference_.model->graph.outputs);
        const std::vector<std::string> theirs = namesOf(tested_.model->graph.outputs);
        const bool byName = std::ranges::is_permutation(ours, theirs);
        const auto random = randomOutputs(*reference_.model);
        for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i) {
            if (random[i] || std::ranges::count(outputs_, ours[i]) != 0)
                continue;
            outputs_.push_back(ours[i]);
            counterparts_[ours[i]] = byName ? ours[i] : theirs[i];
        }
    }

    static std::vector<std::string> namesOf(std::span<const DeclaredTensor> tensors) {
        std::vector<std::string> names(tensors.size());
        std::ranges::transform(tensors, names.begin(), &DeclaredTensor::name);
        return names;
    }

    /// The cuts or all tensors that both sides have and that the outputs need, then the outputs.
    Result<std::vector<std::string>> watched(bool everyTensor) const {
        std::vector<std::string> names = usedTensors(TRY(cutAt(reference_.model, outputs_))->graph);
        const std::vector<std::string> others = usedTensors(tested_.model->graph);
        const std::unordered_set<std::string> theirs(others.begin(), others.end());
        std::erase_if(names, [&](const std::string& name) {
            return counterparts_.contains(name) || !theirs.contains(name) ||
                   !(everyTensor || roundings_.cuts.contains(name));
        });
        names.insert(names.end(), outputs_.begin(), outputs_.end());
        return names;
    }

    Result<Comparison> compare(bool everyTensor) const {
        const std::vector<std::string> names = TRY(watched(everyTensor));
        std::vector<std::string> theirs = names;
        for (std::string& name : std::span(theirs).last(outputs_.size()))
            name = counterparts_.at(name);
        const std::vector<Tensor> actual = TRY(tested_.tensorsAt(theirs));
        NamedTensors given;
        for (std::size_t i = 0; i < names.size(); ++i)
            if (roundings_.cuts.contains(names[i]))
                given[names[i]] = actual[i];
        const std::vector<Tensor> expected = TRY(runWithGiven(reference_, given, names));

        Comparison result{.outputs = {actual.end() - std::ssize(outputs_), actual.end()}};
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto ties = roundings_.tieShares.find(names[i]);
            result.errors.push_back(
                {names[i], ties != roundings_.tieShares.end() && isInteger(expected[i].type)
                               ? errorOfCodes(actual[i], expected[i], ties->second)
                               : outputError(reference_.model->graph, names[i], actual[i],
                                             expected[i], tolerance_)});
        }
        return result;
    }

    std::optional<TensorError> firstDifferenceIn(const Comparison& comparison) const {
        const auto found = std::ranges::find_if(comparison.errors, [&](const TensorError& tensor) {
            return tensor.error > tolerance_;
        });
        return found != comparison.errors.end() ? std::optional(*found) : std::nullopt;
    }

    /// A few times the drift that rounding alone is seen to cause: in the run whose layers all
    /// agreed, and in the reference itself when it is jittered.
    Result<double> mostDrift(const std::vector<Tensor>& agreeingOutputs) const {
        constexpr double kMargin = 4;
        const std::vector<Tensor> expected = TRY(reference_.tensorsAt(outputs_));
        double drift = 0;
        const auto include = [&](const std::vector<Tensor>& outputs) {
            for (std::size_t i = 0; i < outputs.size(); ++i)
                drift = std::max(drift, relativeError(outputs[i], expected[i]));
        };
        include(agreeingOutputs);
        for (const std::uint64_t seed : {1U << 20U, 2U << 20U})
            if (const auto outputs = TRY(jittered(reference_, seed)).tensorsAt(outputs_))
                include(*outputs);
        return kMargin * drift;
    }

    const Probe& reference_;
    const Probe& tested_;
    Roundings roundings_;
    double tolerance_ = 0;
    std::vector<std::string> outputs_; ///< The reference's, without those that are random.
    std::map<std::string, std::string> counterparts_; ///< Their names on the tested side.
};

} // namespace

bool roundsToIntegers(const Model& model) {
    return !Roundings(model).cuts.empty();
}

Result<LayerCheck> checkLayers(const Probe& reference, const Probe& tested) {
    return LayerChecker(reference, tested).check();
}

} // namespace arenascope
