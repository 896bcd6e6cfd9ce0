#include "engine/edit/open_batch.h"

#include "engine/compile/batching.h"
#include "engine/edit/graph_draft.h"
#include "engine/edit/open_sizes.h"

namespace arenascope {
namespace {

/// Mends the nodes as written until each tensor has the shape that the engine's proven rewrite
/// gives it.
class BatchMender {
public:
    explicit BatchMender(const SizedGraph& opened) : batch_(*opened.batchSymbol) {
        for (const Symbol& symbol : opened.symbols.symbols())
            trialSizes_.push_back(symbol.id == batch_ ? kTrialBatch : symbol.range.low);
        for (const Value& value : opened.graph.values)
            if (!value.constant && batchAxisOf(value.type.shape))
                wanted_.emplace(value.name, value.type.shape);
        for (std::size_t i = 0; i < opened.outputs.size(); ++i)
            wanted_.emplace(opened.outputs[i].name,
                            opened.graph.type(opened.graph.outputs[i]).shape);
    }

    /// Null if a node cannot be mended.
    std::optional<Model> mend(Model model, const SizedGraph& opened) const {
        setBatch(model, opened, kTrialBatch);
        for (std::set<std::string> mended;;) {
            Result<GraphDraft> draft = GraphDraft::ofFaulty(model);
            if (!draft)
                return std::nullopt;
            const auto wrong = std::ranges::find_if(
                draft->nodes(), [&](const WrittenNode& node) { return isWrong(*draft, node); });
            if (wrong == draft->nodes().end())
                break;
            if (!mended.insert(wrong->outputs.front()).second || !mendNode(*draft, *wrong))
                return std::nullopt;
            // Each pass takes an inspection, so the usual culprits go together.
            for (WrittenNode& node : draft->nodes())
                if (isAnyOf(node, {"Reshape"}) && mended.size() == 1 && isWrong(*draft, node) &&
                    draft->summaryOf(node.inputs.back()) != nullptr &&
                    draft->summaryOf(node.inputs.back())->constant)
                    mendNode(*draft, node);
            model = std::move(*draft).finish();
        }
        setBatch(model, opened, opened.symbols.symbols()[batch_].name);
        return model;
    }

private:
    /// A multiple of any likely batch in the file, and no likely size of another axis.
    static constexpr Index kTrialBatch = 7 * 96;

    static void setBatch(Model& model, const SizedGraph& opened, const DeclaredDim& batch) {
        for (std::size_t i = 0; i < opened.batchAxes.size(); ++i)
            if (auto& shape = model.graph.inputs[i].shape; shape && opened.batchAxes[i])
                (*shape)[*opened.batchAxes[i]] = batch;
        forgetSizesAfterInputs(model.graph);
        model.edited = true;
    }

    std::optional<int> batchAxisOf(const SymbolicShape& shape) const {
        const auto found = std::ranges::find_if(
            shape, [&](const Dim& extent) { return extent.dependsOn(batch_); });
        return found != shape.end() ? std::optional<int>(found - shape.begin()) : std::nullopt;
    }

    bool isWrong(const GraphDraft& draft, const WrittenNode& node) const {
        return std::ranges::any_of(node.outputs, [&](const std::string& name) {
            const auto wanted = wanted_.find(name);
            if (wanted == wanted_.end())
                return false;
            const auto shape = draft.shapeOf(name);
            return !shape ||
                   !std::ranges::equal(*shape, wanted->second, [&](auto& is, auto& right) {
                       return !is.isConstant() || is == right.evaluate(trialSizes_);
                   });
        });
    }

    bool mendNode(GraphDraft& draft, WrittenNode& node) const {
        if (isAnyOf(node, {"Concat", "LSTM", "GRU", "RNN"}))
            return repeatConstants(draft, node);
        const auto wanted = wanted_.find(node.outputs.front());
        const auto axis = wanted != wanted_.end() ? batchAxisOf(wanted->second) : std::nullopt;
        if (axis && isAnyOf(node, {"Slice"}))
            return sliceToTheEnd(draft, node, *axis);
        if (auto target = draft.integers(node, "shape", 1);
            axis == 0 && isAnyOf(node, {"Reshape"}) && target &&
            std::ranges::count(*target, -1) != 0 && wanted_.contains(node.inputs.front()) &&
            wanted_.at(node.inputs.front())[0] == wanted->second[0]) {
            target->front() = 0;
            draft.rewrite(node, "Reshape",
                          {node.inputs.front(), draft.addIntegers(node.name + "_shape", *target)});
            return true;
        }
        SymbolicShape others = axis ? wanted->second : SymbolicShape();
        if (axis)
            others[*axis] = -1;
        const std::optional<Shape> sizes = concrete(others);
        if (!axis || !sizes)
            return false;
        if (isAnyOf(node, {"Reshape", "Flatten", "Squeeze", "Unsqueeze", "Gather"})) {
            const auto target =
                draft.addIntegers(node.name + "_shape", {sizes->begin(), sizes->end()});
            draft.rewrite(node, "Reshape", {node.inputs.front(), target});
            return true;
        }
        constexpr std::size_t kSizes = 3;
        if (!isAnyOf(node, {"Resize"}) || node.inputs.size() <= kSizes || *axis != 0 ||
            node.attributes.contains("axes"))
            return false;
        draft.setInput(node, kSizes,
                       batchThen(draft, node.name, node.inputs.front(), 0,
                                 {sizes->begin() + 1, sizes->end()}));
        return true;
    }

    /// A list of the extent of `example` along `axis`, and then `rest`.
    static std::string batchThen(GraphDraft& draft, const std::string& hint,
                                 const std::string& example, Index axis, std::vector<Index> rest) {
        const std::string shape = draft.addNode(hint + "_shape", "Shape", {example});
        const std::string batch = draft.addNode(hint + "_batch", "Gather",
                                                {shape, draft.addIntegers(hint + "_axis", {axis})});
        return rest.empty()
                   ? batch
                   : draft.addNode(hint + "_sizes", "Concat",
                                   {batch, draft.addIntegers(hint + "_rest", std::move(rest))},
                                   {{"axis", Index{0}}});
    }

    static bool sliceToTheEnd(GraphDraft& draft, WrittenNode& node, int batchAxis) {
        std::optional<std::vector<Index>> ends = draft.integers(node, "ends", 2);
        const auto axes = draft.integers(node, "axes", 3);
        const auto shape = draft.shapeOf(node.inputs.front());
        if (!ends || !shape || (axes && axes->size() != ends->size()))
            return false;
        for (Index i = 0; i < std::ssize(*ends); ++i)
            if (const Index axis = axes ? (*axes)[i] : i;
                axis == batchAxis || axis == batchAxis - std::ssize(*shape))
                (*ends)[i] = INT64_MAX;
        if (node.attributes.contains("ends"))
            node.attributes["ends"] = *ends;
        else
            draft.setInput(node, 2, draft.addIntegers(node.name + "_ends", *ends));
        return true;
    }

    /// A class token or a first hidden state that was stored for one row is needed for each.
    bool repeatConstants(GraphDraft& draft, WrittenNode& node) const {
        constexpr Index kFirstWithExpand = 8;
        const auto hasBatch = [&](const std::string& name) { return wanted_.contains(name); };
        const auto batched = std::ranges::find_if(node.inputs, hasBatch);
        if (batched == node.inputs.end() || draft.opset() < kFirstWithExpand)
            return false;
        // NOLINTNEXTLINE(performance-unnecessary-copy-*): the node's inputs change below.
        const std::string example = *batched;
        const SymbolicShape& shape = wanted_.at(example);
        const int axis = batchAxisOf(shape).value_or(0);
        const std::string sizes = batchThen(draft, node.name, example, axis,
                                            std::vector<Index>(shape.size() - axis - 1, 1));
        for (std::size_t input = 0; input < node.inputs.size(); ++input)
            if (const std::string name = node.inputs[input];
                (node.op == "Concat" || input == 5 || input == 6) && !name.empty() &&
                !hasBatch(name))
                draft.setInput(node, input, draft.addNode(name + "_rows", "Expand", {name, sizes}));
        return true;
    }

    int batch_;
    std::vector<Index> trialSizes_;
    std::unordered_map<std::string, SymbolicShape> wanted_; ///< Of the tensors with a batch.
};

} // namespace

Result<Model> withOpenBatch(const Model& model) {
    const SizedGraph sized = TRY(lowerWithOpenSizes(model, {}));
    if (sized.batching != Batching::Looped)
        return model;
    const SizedGraph trial = TRY(lowerForTrial(model, sized));
    Result<SizedGraph> opened = openFixedBatch(model, sized, kAnySize, trial);
    if (!opened)
        return unsupported("the batch cannot be opened ({})", opened.error());
    if (const auto mended = BatchMender(*opened).mend(model, *opened);
        mended && !findBatchObstacle(*mended, {}))
        if (const auto lowered = lowerWithOpenSizes(*mended, {});
            lowered && lowered->batching == Batching::Native)
            return redeclared(*mended);

    Model written = TRY(loweredAsOnnx(model, std::move(*opened)));
    written.notices.push_back(Message("the batch could not be opened in the file's own nodes, so "
                                      "they are now the engine's, at opset {}",
                                      written.opsets[""]));
    return written;
}

} // namespace arenascope
