#include "engine/edit/simplify/rules.h"

#include <numeric>

namespace arenascope::rules {
namespace {

using Integers = std::vector<Index>;

/// Null unless it is spelled out.
std::optional<Integers> permutationOf(const WrittenNode& node) {
    const Integers order = attributeOr(node, "perm", Integers());
    Integers rising(order.size());
    std::iota(rising.begin(), rising.end(), 0);
    return !order.empty() && std::ranges::is_permutation(order, rising) ? std::optional(order)
                                                                        : std::nullopt;
}

/// A Transpose does if it moves only axes of size 1.
bool onlyReshapes(const GraphDraft& draft, const WrittenNode& node) {
    if (node.inputs.empty() || !isAnyOf(node, {"Transpose"}))
        return !node.inputs.empty() &&
               isAnyOf(node, {"Reshape", "Flatten", "Squeeze", "Unsqueeze"});
    std::optional<Integers> order = permutationOf(node);
    const auto shape = draft.shapeOf(node.inputs.front());
    if (!order || !shape || order->size() != shape->size())
        return false;
    std::erase_if(*order, [&](Index axis) { return (*shape)[axis] == Dim(1); });
    return std::ranges::is_sorted(*order);
}

/// The starts, ends, axes and steps of a Slice. Null unless they are all weights.
std::optional<std::array<Integers, 4>> rangesOf(const GraphDraft& draft, const WrittenNode& slice) {
    const auto starts = draft.integers(slice, "starts", 1);
    const auto ends = draft.integers(slice, "ends", 2);
    auto axes = draft.integers(slice, "axes", 3);
    const auto shape = draft.shapeOf(slice.inputs.front());
    const bool hasSteps = slice.inputs.size() > 4 && !slice.inputs[4].empty();
    const auto steps =
        hasSteps ? draft.integers(slice, "steps", 4) : Integers(axes ? axes->size() : 0, 1);
    if (!starts || !ends || !axes || !steps || !shape)
        return std::nullopt;
    for (Index& axis : *axes)
        axis += axis < 0 ? std::ssize(*shape) : 0;
    return std::array{*starts, *ends, *axes, *steps};
}

/// The input that comes out as it went in, given that it has the output's type.
std::optional<std::size_t> untouchedInput(const GraphDraft& draft, const WrittenNode& node) {
    const auto isNumber = [&](std::size_t input, double number) {
        return input < node.inputs.size() && draft.scalar(node.inputs[input]) == number;
    };
    if (isAnyOf(node, {"Add", "Mul"}) && isNumber(0, node.op == "Add" ? 0 : 1))
        return 1;
    const auto pads = isAnyOf(node, {"Pad"}) ? draft.integers(node, "pads", 1) : std::nullopt;
    const auto ranges = isAnyOf(node, {"Slice"}) ? rangesOf(draft, node) : std::nullopt;
    const auto order = isAnyOf(node, {"Transpose"}) ? permutationOf(node) : std::nullopt;
    const bool keepsIt =
        isAnyOf(node, {"Cast", "Reshape", "Flatten", "Expand", "Tile"}) ||
        (isAnyOf(node, {"Concat", "Split"}) && node.outputs.size() == 1 &&
         (node.op == "Split" || node.inputs.size() == 1)) ||
        (isAnyOf(node, {"Dropout"}) && (node.inputs.size() < 3 || isNumber(2, 0)) &&
         (node.outputs.size() == 1 || draft.readsOf(node.outputs[1]) == 0)) ||
        (isAnyOf(node, {"Add", "Sub"}) && isNumber(1, 0)) ||
        (isAnyOf(node, {"Mul", "Div", "Pow"}) && isNumber(1, 1)) ||
        (pads && std::ranges::count(*pads, 0) == std::ssize(*pads)) ||
        (ranges && std::ranges::count((*ranges)[3], 1) == std::ssize((*ranges)[3])) ||
        (order && std::ranges::is_sorted(*order));
    return keepsIt ? std::optional<std::size_t>(0) : std::nullopt;
}

} // namespace

void dropIfNothingChanges(GraphDraft& draft, WrittenNode& node) {
    if (node.inputs.empty())
        return;
    if (isAnyOf(node, {"Identity"}))
        draft.bypass(node, std::string(node.inputs.front()));
    else if (const auto input = untouchedInput(draft, node);
             input && draft.haveSameType(node.inputs.at(*input), node.outputs.front()))
        draft.bypass(node, std::string(node.inputs[*input]));
}

void mergeReshapes(GraphDraft& draft, WrittenNode& node) {
    constexpr Index kFirstWithTargetInput = 5;
    if (!onlyReshapes(draft, node) || draft.opset() < kFirstWithTargetInput)
        return;
    for (const char* op : {"Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose"}) {
        const WrittenNode* first = draft.exclusiveProducer(node.inputs.front(), op);
        if (first == nullptr || !onlyReshapes(draft, *first))
            continue;
        const auto from = draft.shapeOf(first->inputs.front());
        const auto to = draft.shapeOf(node.outputs.front());
        if (const auto target = from && to ? reshapeTarget(*from, *to) : std::nullopt)
            draft.rewrite(node, "Reshape",
                          {first->inputs.front(), draft.addIntegers(node.name + "_to", *target)});
        return;
    }
}

void mergeTransposes(GraphDraft& draft, WrittenNode& node) {
    const WrittenNode* first =
        isAnyOf(node, {"Transpose"}) ? draft.producer(node.inputs.at(0), "Transpose") : nullptr;
    const auto inner = first != nullptr ? permutationOf(*first) : std::nullopt;
    auto order = inner ? permutationOf(node) : std::nullopt;
    if (!order || order->size() != inner->size())
        return;
    for (Index& axis : *order)
        axis = (*inner)[axis];
    draft.rewrite(node, "Transpose", {first->inputs.at(0)}, {{"perm", *order}});
}

/// Two along different axes. The first may have other readers, as in YOLO's Focus.
void mergeSlices(GraphDraft& draft, WrittenNode& node) {
    const WrittenNode* first = isAnyOf(node, {"Slice"}) && node.inputs.size() > 1
                                   ? draft.producer(node.inputs.front(), "Slice")
                                   : nullptr;
    auto merged = first != nullptr ? rangesOf(draft, *first) : std::nullopt;
    const auto second = merged ? rangesOf(draft, node) : std::nullopt;
    if (!second || std::ranges::find_first_of((*merged)[2], (*second)[2]) != (*merged)[2].end())
        return;
    std::vector<std::string> inputs{first->inputs.front()};
    for (std::size_t part = 0; Integers & numbers : *merged) {
        std::ranges::copy((*second)[part++], std::back_inserter(numbers));
        inputs.push_back(draft.addIntegers(node.name + '_', numbers));
    }
    draft.rewrite(node, "Slice", std::move(inputs));
}

} // namespace arenascope::rules
