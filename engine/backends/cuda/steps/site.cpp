#include "engine/backends/cuda/steps/site.h"

namespace arenascope::cuda {

Result<Operand> Site::operand(int index, std::optional<DataType> type) {
    if (!has(index))
        return Operand();
    if (constant(index) == nullptr) {
        read_.insert(index);
        return Operand(index);
    }
    if (loader == nullptr)
        return Operand();
    const Tensor stored = TRY(constant(index)->read());
    return hold(type.value_or(stored.type) == stored.type ? stored
                                                          : TRY(Tensor::convert(stored, *type)));
}

Result<Operand> Site::hold(const Tensor& tensor) {
    weightBytes_ += tensor.bytes();
    return loader != nullptr ? Operand(TRY(loader->upload(tensor))) : Operand();
}

Result<std::vector<Dim>> Site::dims(int index) const {
    if (has(index))
        if (const auto followed = wholeNumbers(graph.values[node.inputs[index]].contents))
            return *followed;
    const std::vector<Index> numbers = TRY(integers(index));
    return std::vector<Dim>(numbers.begin(), numbers.end());
}

Result<std::vector<Index>> Site::integers(int index) const {
    if (!has(index))
        return std::vector<Index>();
    if (constant(index) == nullptr)
        return unsupported("input {} of {} must be known before a run on the card", index,
                           node.op.name());
    const Tensor stored = TRY(constant(index)->read());
    std::vector<Index> numbers(stored.elements());
    for (Index i = 0; i < stored.elements(); ++i)
        numbers[i] = stored.integerAt(i);
    return numbers;
}

std::optional<std::vector<Index>> Site::plannedValues(const Dim& extent) const {
    if (context_ == nullptr)
        return std::vector<Index>();
    std::set<Index> values;
    for (const std::vector<Index>& sizes : context_->plannedSizes) {
        for (int symbol = 0; symbol < std::ssize(sizes); ++symbol)
            if (symbol != context_->batchSymbol && extent.dependsOn(symbol))
                return std::nullopt;
        values.insert(extent.evaluate(sizes));
    }
    // An extent that does not grow with the batch may be largest between two planned sizes.
    if (!values.contains(extent.bounds().high))
        return std::nullopt;
    return std::vector(values.upper_bound(0), values.end());
}

Status Site::requireReal() const {
    return isFloat(input(0).dtype) ? Status() : refuseType();
}

Status Site::requireOneOutput() const {
    if (node.output() != kAbsent &&
        std::ranges::count(node.outputs, kAbsent) + 1 == std::ssize(node.outputs))
        return {};
    return unsupported("the card gives only the first output of {}", node.op.name());
}

Failure Site::refuseType() const {
    return unsupported("{} of {} has no CUDA kernel", node.op.name(), input(0).dtype);
}

Kernel Site::complete(Kernel kernel) const {
    kernel.runsOn = RunsOn::Device;
    kernel.weightBytes = weightBytes_;
    for (int index = 0; index < std::ssize(node.inputs); ++index)
        if (!read_.contains(index))
            kernel.unreadInputs.push_back(index);
    if (kernel.name.empty())
        kernel.name = "CUDA " + std::string(node.op.name());
    if (kernel.reason.empty())
        kernel.reason = Message("our own kernel on the card");
    return kernel;
}

} // namespace arenascope::cuda
