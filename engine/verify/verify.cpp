#include "engine/verify/verify.h"

#include "engine/compile/backend_list.h"
#include "engine/edit/cut_model.h"
#include "engine/verify/instability.h"
#include "engine/verify/probe.h"
#include "engine/verify/random_outputs.h"
#include "engine/verify/tolerance.h"

#include <numeric>
#include <set>

namespace arenascope {
namespace {

using Declarations = std::vector<DeclaredTensor>;

/// For each of `first`, the index of its counterpart in `second`.
Result<std::vector<std::size_t>> pairUp(const Declarations& first, const Declarations& second,
                                        MessageTemplate<2> mismatch) {
    if (first.size() != second.size())
        return invalid(mismatch, first.size(), second.size());
    std::vector<std::size_t> pairs(first.size());
    for (std::size_t i = 0; i < first.size(); ++i)
        pairs[i] = std::ranges::find(second, first[i].name, &DeclaredTensor::name) - second.begin();
    if (std::ranges::count(pairs, second.size()) != 0)
        std::iota(pairs.begin(), pairs.end(), 0);
    return pairs;
}

class DifferenceFinder {
public:
    DifferenceFinder(const Probe& first, const Probe& second, double tolerance)
        : first_(first), second_(second), tolerance_(tolerance),
          shared_(usedTensors(first.model->graph)) {
        const std::vector<std::string> others = usedTensors(second.model->graph);
        const std::set<std::string> theirs(others.begin(), others.end());
        std::erase_if(shared_, [&](const std::string& name) { return !theirs.contains(name); });
    }

    std::optional<TensorError> find() {
        if (const auto errors = errorsAt(shared_))
            for (const TensorError& tensor : *errors)
                if (tensor.error > tolerance_)
                    return tensor;
        return bisect();
    }

private:
    Result<std::vector<TensorError>> errorsAt(std::span<const std::string> names) const {
        const auto expected = TRY(first_.tensorsAt(names));
        const auto actual = TRY(second_.tensorsAt(names));
        std::vector<TensorError> errors(names.size());
        for (std::size_t i = 0; i < names.size(); ++i)
            errors[i] = {names[i], relativeError(actual[i], expected[i])};
        return errors;
    }

    /// Exposing every tensor stops all fusion, and may not fit in memory. One cut at a time keeps
    /// the graph before it as it really runs.
    std::optional<TensorError> bisect() {
        std::optional<TensorError> earliest;
        for (auto low = shared_.begin(), high = shared_.end(); low != high;) {
            const auto middle = low + (high - low) / 2;
            const auto errors = errorsAt({middle, 1});
            if (!errors) { // It cannot be an output, so it moves out of the range.
                high = std::rotate(middle, middle + 1, high);
            } else if (errors->front().error > tolerance_) {
                earliest = errors->front();
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return earliest;
    }

    const Probe& first_;
    const Probe& second_;
    double tolerance_;
    std::vector<std::string> shared_; ///< In the order in which they are computed.
};

std::optional<FirstDifference> atItsNode(const WrittenGraph& graph, const TensorError& tensor) {
    for (const WrittenNode& node : graph.nodes)
        if (std::ranges::count(node.outputs, tensor.tensor) != 0)
            return FirstDifference{tensor, node.name, node.op};
    return std::nullopt;
}

/// Gives both sides `inputs`, which go by the first one's names.
Status giveInputs(const NamedTensors& inputs, std::span<const std::size_t> pairs, Probe& first,
                  Probe& second) {
    const WrittenGraph& ours = first.model->graph;
    for (const auto& [name, tensor] : inputs) {
        const std::size_t index = TRY(inFile(first.model->source, findInput(ours, name)));
        first.inputs[ours.inputs[index].name] = tensor;
        second.inputs[second.model->graph.inputs[pairs[index]].name] = tensor;
    }
    return {};
}

bool hasDeclaredShapes(const Probe& probe) {
    const auto fits = [](const DeclaredDim& declared, Index extent) {
        const Index* fixed = std::get_if<Index>(&declared);
        return fixed == nullptr || *fixed == extent;
    };
    return std::ranges::all_of(probe.model->graph.inputs, [&](const DeclaredTensor& input) {
        return !input.shape ||
               std::ranges::equal(*input.shape, probe.inputs.at(input.name).shape, fits);
    });
}

/// On the inputs that the sides have or, if the models must be rebatched for those, on seeded ones.
Result<LayerCheck> checkLayersAsWritten(Probe first, Probe second,
                                        std::span<const std::size_t> inputPairs) {
    first.options.maxBatch = second.options.maxBatch = std::nullopt;
    if (hasDeclaredShapes(first))
        if (Result<LayerCheck> check = checkLayers(first, second))
            return check;
    TRY(giveInputs(TRY(seededInputsOf(TRY(compile(first.model, first.options)))), inputPairs, first,
                   second));
    return checkLayers(first, second);
}

/// Moves the outputs whose errors say nothing to those that are not checked.
Status setAsideUnstable(Probe reference, std::span<const Tensor> expected, Verification& result) {
    for (auto& [name, input] : reference.inputs) {
        input = TRY(Tensor::copyOf(input));
        nudge(input);
    }
    const Result<std::vector<Tensor>> nudged = reference.run();
    const Declarations& outputs = reference.model->graph.outputs;
    std::erase_if(result.outputs, [&](const TensorError& output) {
        const auto i =
            std::ranges::find(outputs, output.tensor, &DeclaredTensor::name) - outputs.begin();
        const double drift = nudged ? relativeError((*nudged)[i], expected[i]) : 0;
        const auto why = whyUnstable(output.tensor, output.error, drift, result.tolerance);
        if (why)
            result.unchecked.push_back(*why);
        return why.has_value();
    });
    return {};
}

} // namespace

Result<Verification> verify(const Contender& first, const Contender& second,
                            const VerifyOptions& options) {
    const WrittenGraph& ours = first.model->graph;
    const WrittenGraph& theirs = second.model->graph;
    const auto inputPairs =
        TRY(pairUp(ours.inputs, theirs.inputs, "one model has {} inputs, and the other {}"));
    const auto outputPairs =
        TRY(pairUp(ours.outputs, theirs.outputs, "one model has {} outputs, and the other {}"));

    Probe reference{first.model, first.options};
    Probe other{second.model, second.options};
    const NamedTensors inputs = options.inputs.empty()
                                    ? TRY(seededInputsOf(TRY(compile(first.model, first.options)),
                                                         first.options.maxBatch.has_value()))
                                    : options.inputs;
    TRY(giveInputs(inputs, inputPairs, reference, other));
    const auto expected = TRY(reference.run(options.onProgram));
    const auto actual = TRY(other.run(options.onProgram));

    Verification result{.tolerance = options.tolerance.value_or(
                            std::max(toleranceFor(*first.model, precisionOf(first.options)),
                                     toleranceFor(*second.model, precisionOf(second.options))))};
    const auto ourRandom = randomOutputs(*first.model);
    const auto theirRandom = randomOutputs(*second.model);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (const auto& reason = ourRandom[i] ? ourRandom[i] : theirRandom[outputPairs[i]])
            result.unchecked.push_back(*reason);
        else
            result.outputs.push_back(
                {ours.outputs[i].name, relativeError(actual[outputPairs[i]], expected[i])});
    }
    const auto differs = [&](const TensorError& one) { return one.error > result.tolerance; };
    if (!options.tolerance && std::ranges::any_of(result.outputs, differs) &&
        !roundsToIntegers(*first.model))
        TRY(setAsideUnstable(reference, expected, result));
    if (result.outputs.empty())
        return result;
    const TensorError worst = std::ranges::max(result.outputs, {}, &TensorError::error);
    result.maxError = worst.error;
    if (result.differ() && !options.tolerance && roundsToIntegers(*first.model))
        if (Result<LayerCheck> layers = checkLayersAsWritten(reference, other, inputPairs))
            result.layers = std::move(*layers);
    if (!result.differ())
        return result;

    if (!result.unchecked.empty()) { // The search must not stop at what is random.
        std::vector<std::string> checked(result.outputs.size());
        std::ranges::transform(result.outputs, checked.begin(), &TensorError::tensor);
        reference.model = TRY(cutAt(first.model, checked));
    }
    const std::optional<TensorError> earliest =
        result.layers && result.layers->firstDifference
            ? result.layers->firstDifference
            : DifferenceFinder(reference, other, result.tolerance).find();
    result.firstDifference = atItsNode(ours, earliest.value_or(worst));
    return result;
}

} // namespace arenascope
