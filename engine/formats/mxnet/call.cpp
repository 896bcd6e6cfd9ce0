#include "engine/formats/mxnet/call.h"

namespace arenascope::mxnet {

Expression Call::input(std::size_t index) {
    if (index < inputs_.size() && inputs_[index] != kAbsent)
        return value(inputs_[index]);
    if (isMissingWeight(index))
        fail(invalid("the weight {} is missing, and nothing gives its shape", node_.inputs[index]));
    fail(invalid("input {} of {} is missing", index + 1, node_.op));
    return value(kAbsent);
}

Expression Call::input(std::size_t index, int least, int most) {
    const Expression operand = input(index);
    if (failed() || (operand.rank() >= least && operand.rank() <= most))
        return operand;
    fail(invalid("{} has the shape {}, but {} needs {} axes", node_.inputs[index], operand.shape(),
                 node_.op, least == most ? toText(least) : toText(least) + "–" + toText(most)));
    return value(kAbsent);
}

std::vector<Expression> Call::inputs() {
    std::vector<Expression> all{input()};
    while (all.size() < inputs_.size())
        all.push_back(input(all.size()));
    return all;
}

Expression Call::weight(std::size_t index, const SymbolicShape& shape,
                        std::optional<DataType> type) {
    if (!failed() && isMissingWeight(index))
        inputs_[index] =
            valueOr(lowering_.standIn(node_.inputs[index], {type.value_or(input().dtype()), shape}),
                    kAbsent);
    const Expression operand = input(index);
    const auto mayBeEqual = [](const Dim& a, const Dim& b) {
        return a == b || !a.isConstant() || !b.isConstant();
    };
    if (!failed() && !std::ranges::equal(operand.shape(), shape, mayBeEqual))
        fail(invalid("{} has the shape {}, but an input of {} needs {}", node_.inputs[index],
                     operand.shape(), input().shape(), shape));
    return operand;
}

} // namespace arenascope::mxnet
