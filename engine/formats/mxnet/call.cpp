#include "engine/formats/mxnet/call.h"

#include "engine/graph/registry.h"

namespace arenascope::mxnet {
namespace {

std::vector<ValueId> idsOf(const std::vector<Expr>& operands) {
    std::vector<ValueId> ids(operands.size());
    std::ranges::transform(operands, ids.begin(), &Expr::id);
    return ids;
}

} // namespace

Expr Call::input(std::size_t index) {
    if (index < inputs_.size() && inputs_[index] != kAbsent)
        return {*this, inputs_[index]};
    if (lacks(index))
        fail(invalid("the weight {} is missing, and nothing gives its shape", node_.inputs[index]));
    fail(invalid("input {} of {} is missing", index + 1, node_.op));
    return {*this, kAbsent};
}

Expr Call::input(std::size_t index, int least, int most) {
    const Expr value = input(index);
    if (failed() || (value.rank() >= least && value.rank() <= most))
        return value;
    fail(invalid("{} has the shape {}, but {} needs {} axes", node_.inputs[index], value.shape(),
                 node_.op, least == most ? toText(least) : toText(least) + "–" + toText(most)));
    return {*this, kAbsent};
}

std::vector<Expr> Call::inputs() {
    std::vector<Expr> all{input()};
    while (all.size() < inputs_.size())
        all.push_back(input(all.size()));
    return all;
}

Expr Call::weight(std::size_t index, const SymbolicShape& shape, std::optional<DataType> type) {
    if (!failed() && lacks(index))
        inputs_[index] =
            keep(lowering_.standIn(node_.inputs[index], {type.value_or(input().dtype()), shape}),
                 kAbsent);
    const Expr value = input(index);
    const auto mayBeEqual = [](const Dim& a, const Dim& b) {
        return a == b || !a.isConstant() || !b.isConstant();
    };
    if (!failed() && !std::ranges::equal(value.shape(), shape, mayBeEqual))
        fail(invalid("{} has the shape {}, but an input of {} needs {}", node_.inputs[index],
                     value.shape(), input().shape(), shape));
    return value;
}

std::optional<Operator> Call::configured(std::string_view op, Attributes attributes) {
    const Operator* plain = OperatorRegistry::instance().find(op);
    if (plain == nullptr)
        fail(unsupported("{} needs the operator {}, which is not supported", node_.op, op));
    if (failed())
        return std::nullopt;
    const Operator changed = keep(plain->with(std::move(attributes)), *plain);
    return failed() ? std::nullopt : std::optional(changed);
}

Expr Call::add(std::string_view op, const std::vector<Expr>& operands, Attributes attributes) {
    const std::optional<Operator> made = configured(op, std::move(attributes));
    return {*this,
            made ? keep(lowering_.builder().apply(*made, idsOf(operands)), kAbsent) : kAbsent};
}

std::vector<Expr> Call::addWithOutputs(std::size_t outputs, std::string_view op,
                                       const std::vector<Expr>& operands, Attributes attributes) {
    std::vector<ValueId> ids(outputs, kAbsent);
    if (const std::optional<Operator> made = configured(op, std::move(attributes)))
        ids = keep(lowering_.builder().apply(*made, idsOf(operands), outputs), ids);
    std::vector<Expr> values;
    values.reserve(outputs);
    for (const ValueId id : ids)
        values.emplace_back(*this, id);
    return values;
}

Expr Call::constant(const Tensor& tensor, DataType type) {
    const Tensor converted = failed() ? tensor : keep(Tensor::convert(tensor, type), tensor);
    return {*this, failed() ? kAbsent : lowering_.builder().literal(converted)};
}

Expr Call::list(const std::vector<Index>& numbers) {
    return constant(Tensor::vector(numbers), DataType::Int64);
}

Expr Call::sizes(const std::vector<Size>& sizes) {
    std::vector<Index> numbers;
    for (const Size& size : sizes)
        if (const auto* number = std::get_if<Index>(&size))
            numbers.push_back(*number);
    if (numbers.size() == sizes.size())
        return list(numbers);
    std::vector<Expr> parts;
    for (const Size& size : sizes) {
        const auto* number = std::get_if<Index>(&size);
        parts.push_back(number != nullptr ? list({*number}) : std::get<Expr>(size));
    }
    return concat(parts, 0);
}

Expr Call::concat(const std::vector<Expr>& parts, Index axis) {
    return parts.size() == 1 ? parts.front() : add("Concat", parts, {{"axis", axis}});
}

} // namespace arenascope::mxnet
