#include "engine/measure/verify.h"

#include "engine/graph/node_order.h"
#include "engine/measure/tolerance.h"
#include "engine/runtime/cut_model.h"
#include "engine/runtime/seeded_inputs.h"

#include <numeric>
#include <set>

namespace arenascope {
namespace {

using NamedTensors = std::map<std::string, Tensor>;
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

Result<NamedTensors> seededInputsOf(const Contender& side) {
    const auto program = TRY(compile(side.model, side.options));
    Bindings bindings = TRY(Bindings::create(program));
    if (side.options.maxBatch && program->batching != Batching::None)
        TRY(bindings.setBatch(program->maxBatch));
    seedInputs(bindings);
    NamedTensors inputs;
    for (std::size_t i = 0; i < program->inputs.size(); ++i)
        inputs[program->inputs[i].name] = TRY(Tensor::copyOf(bindings.inputs()[i]));
    return inputs;
}

/// A contender with its inputs, by their names in its model.
struct LoadedSide {
    const Contender& contender;
    NamedTensors inputs;

    Result<std::vector<Tensor>> run(const std::shared_ptr<const Model>& model,
                                    const std::function<void(const Program&)>& onProgram) const {
        CompileOptions options = contender.options;
        options.shapes = {}; // The inputs have them by now, and a cut may drop some.
        NamedTensors needed;
        for (const DeclaredTensor& input : model->graph.inputs)
            if (const auto given = inputs.find(input.name); given != inputs.end())
                needed.insert(*given);
        return runOnce(model, needed, options, onProgram);
    }
};

class DifferenceFinder {
public:
    DifferenceFinder(const LoadedSide& first, const LoadedSide& second, double tolerance)
        : first_(first), second_(second), tolerance_(tolerance) {
        const std::set<std::string> ours = usedTensors(first.contender.model->graph);
        const std::set<std::string> theirs = usedTensors(second.contender.model->graph);
        const WrittenGraph& graph = first.contender.model->graph;
        for (const SourceId id : orderNodes(graph).sorted)
            for (const std::string& name : graph.nodes[id].outputs)
                if (ours.contains(name) && theirs.contains(name))
                    shared_.push_back(name);
    }

    std::optional<TensorError> find() {
        if (const auto errors = errorsAt(shared_))
            for (const TensorError& tensor : *errors)
                if (tensor.error > tolerance_)
                    return tensor;
        return bisect();
    }

private:
    static std::set<std::string> usedTensors(const WrittenGraph& graph) {
        std::set<std::string> names;
        for (const WrittenNode& node : graph.nodes)
            for (std::string& name : tensorsRead(node))
                names.insert(std::move(name));
        for (const DeclaredTensor& output : graph.outputs)
            names.insert(output.name);
        return names;
    }

    Result<std::vector<TensorError>> errorsAt(std::span<const std::string> names) const {
        const auto expected = TRY(first_.run(TRY(cutAt(first_.contender.model, names)), {}));
        const auto actual = TRY(second_.run(TRY(cutAt(second_.contender.model, names)), {}));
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

    const LoadedSide& first_;
    const LoadedSide& second_;
    double tolerance_;
    std::vector<std::string> shared_; ///< In the order in which they are computed.
};

std::optional<FirstDifference> atItsNode(const WrittenGraph& graph, const TensorError& tensor) {
    for (const WrittenNode& node : graph.nodes)
        if (std::ranges::count(node.outputs, tensor.tensor) != 0)
            return FirstDifference{tensor, node.name, node.op};
    return std::nullopt;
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

    LoadedSide reference{first};
    LoadedSide other{second};
    const NamedTensors inputs =
        options.inputs.empty() ? TRY(seededInputsOf(first)) : options.inputs;
    for (const auto& [name, tensor] : inputs) {
        const std::size_t index = TRY(inFile(first.model->source, findInput(ours, name)));
        reference.inputs[ours.inputs[index].name] = tensor;
        other.inputs[theirs.inputs[inputPairs[index]].name] = tensor;
    }
    const auto expected = TRY(reference.run(first.model, options.onProgram));
    const auto actual = TRY(other.run(second.model, options.onProgram));

    Verification result{.tolerance = options.tolerance.value_or(
                            std::max(toleranceFor(*first.model), toleranceFor(*second.model)))};
    for (std::size_t i = 0; i < expected.size(); ++i)
        result.outputs.push_back(
            {ours.outputs[i].name, relativeError(actual[outputPairs[i]], expected[i])});
    const TensorError worst = std::ranges::max(result.outputs, {}, &TensorError::error);
    result.maxError = worst.error;
    if (!result.agree())
        result.firstDifference = atItsNode(
            ours, DifferenceFinder(reference, other, result.tolerance).find().value_or(worst));
    return result;
}

} // namespace arenascope
