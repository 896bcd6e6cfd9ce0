#include "engine/graph/inference.h"

#include "engine/graph/builder.h"

namespace arenascope {

const TensorType& Inference::operator[](int input) const {
    return builder_.graph().type(node_.inputs[input]);
}

Result<Tensor> Inference::value(int input) {
    return builder_.elementsOf(node_.inputs[input]);
}

Result<std::vector<Index>> Inference::integers(int input) {
    TRY(requireInteger(input));
    const Tensor tensor = TRY(value(input));
    std::vector<Index> numbers(tensor.elements());
    convertElements(tensor, {numbers.data(), DataType::Int64, tensor.shape});
    return numbers;
}

Result<std::vector<Dim>> Inference::dims(int input) {
    TRY(requireInteger(input));
    if (const auto followed = wholeNumbers(builder_.graph().values[node_.inputs[input]].contents))
        return *followed;
    const std::vector<Index> numbers = TRY(integers(input));
    return std::vector<Dim>(numbers.begin(), numbers.end());
}

bool Inference::followsShapes() const {
    return std::ranges::any_of(node_.inputs, [&](ValueId id) {
        return id != kAbsent && builder_.graph().values[id].contents;
    });
}

std::optional<SymbolicNumbers> Inference::contents(int input) const {
    const Value& operand = builder_.graph().values[node_.inputs[input]];
    if (!operand.constant || operand.constant->elements() > kMostFollowedElements)
        return operand.contents;
    const Result<Tensor> tensor = operand.constant->read();
    if (!tensor)
        return std::nullopt;
    SymbolicNumbers elements;
    for (Index i = 0; i < tensor->elements(); ++i)
        elements.push_back(isFloat(tensor->type) ? SymbolicNumber::ofFloat(tensor->numberAt(i))
                                                 : Dim(tensor->integerAt(i)));
    return elements;
}

void Inference::setContents(SymbolicNumbers elements) {
    if (std::ssize(elements) <= kMostFollowedElements &&
        std::ranges::all_of(elements, &SymbolicNumber::valid))
        contents_ = std::move(elements);
}

Status Inference::require(const Dim& actual, Relation relation, const Dim& wanted,
                          MessageTemplate<2> complaint) {
    Requirement requirement{actual, relation, wanted, complaint};
    const std::optional<bool> holds = requirement.decide();
    if (!holds)
        node_.requirements.push_back(std::move(requirement));
    else if (!*holds)
        return invalid(complaint, actual, wanted);
    return {};
}

Status Inference::requireRank(int input, int least, int most) const {
    const TensorType& type = (*this)[input];
    if (type.rank() >= least && type.rank() <= most)
        return {};
    const std::string& name = builder_.graph().values[node_.inputs[input]].name;
    if (least == most)
        return invalid("{} has the shape {}, but must have {} axes", name, type.shape, least);
    return invalid("{} has the shape {}, but must have {} to {} axes", name, type.shape, least,
                   most);
}

Status Inference::requireShape(int input, const SymbolicShape& shape) {
    const auto agrees = [&](const Dim& actual, const Dim& wanted) {
        return require(actual, Relation::Equal, wanted, "an input has an extent of {}, not {}")
            .has_value();
    };
    if (!has(input) || std::ranges::equal((*this)[input].shape, shape, agrees))
        return {};
    return invalid("{} has the shape {}, but must have {}",
                   builder_.graph().values[node_.inputs[input]].name, (*this)[input].shape, shape);
}

Status Inference::requireSameType(std::initializer_list<int> inputs) const {
    const DataType first = (*this)[*inputs.begin()].dtype;
    for (const int input : inputs)
        if (has(input) && (*this)[input].dtype != first)
            return invalid("the inputs mix {} and {}", first, (*this)[input].dtype);
    return {};
}

Status Inference::requireInteger(int input) const {
    if (isInteger((*this)[input].dtype))
        return {};
    return invalid("{} holds {}, but must hold integers",
                   builder_.graph().values[node_.inputs[input]].name, (*this)[input].dtype);
}

Result<SymbolicShape> Inference::broadcast(const SymbolicShape& a, const SymbolicShape& b) {
    SymbolicShape result = a.size() >= b.size() ? a : b;
    for (std::size_t back = 1; back <= std::min(a.size(), b.size()); ++back)
        result[result.size() - back] = broadcastExtent(a[a.size() - back], b[b.size() - back]);
    if (!requireBroadcastsTo(a, result) || !requireBroadcastsTo(b, result))
        return invalid("the shapes {} and {} cannot be broadcast together", a, b);
    return result;
}

Status Inference::requireBroadcastsTo(const SymbolicShape& shape, const SymbolicShape& target) {
    bool fits = shape.size() <= target.size();
    for (std::size_t back = 1; fits && back <= shape.size(); ++back)
        fits = require(shape[shape.size() - back], Relation::EqualOrOne,
                       target[target.size() - back], "an extent of {} cannot be broadcast to {}")
                   .has_value();
    if (!fits)
        return invalid("the shape {} cannot be broadcast to {}", shape, target);
    return {};
}

Dim Inference::dataDependent(const Dim& most, int output, int axis) {
    SymbolTable& table = builder_.symbols();
    const Dim extent = table.add("found" + toText(table.symbols().size()), {0, most.bounds().high});
    node_.foundExtents.push_back({extent.symbol()->id, most, output, axis});
    return extent;
}

Result<int> checkedAxis(Index axis, int rank) {
    if (axis < -rank || axis >= rank)
        return invalid("axis {} does not exist in a tensor with {} axes", axis, rank);
    return wrapAxis(axis, rank);
}

Result<std::vector<int>> checkedAxes(std::span<const Index> axes, int rank) {
    std::vector<int> checked;
    for (const Index axis : axes) {
        const int wrapped = TRY(checkedAxis(axis, rank));
        if (std::ranges::count(checked, wrapped) != 0)
            return invalid("axis {} is named twice", wrapped);
        checked.push_back(wrapped);
    }
    return checked;
}

} // namespace arenascope
