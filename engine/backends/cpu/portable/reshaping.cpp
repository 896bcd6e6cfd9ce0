#include "engine/backends/cpu/portable/reshaping.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope::cpu {
namespace {

RunStatus copyIfApart(const RunContext& context) {
    if (context.input(0).data != context.output().data)
        std::copy_n(context.input(0).raw(), context.output().bytes(), context.output().raw());
    return {};
}

template <class Op>
Result<Kernel> makeView(const Op&, const Site&) {
    return viewKernel();
}

RunStatus runShapeOf(const ops::ShapeOf& op, const RunContext& context) {
    const Shape& shape = context.input(0).shape;
    const auto [first, last] = op.axes(shape.rank());
    std::ranges::copy(shape.slice(first, last), context.output().as<Index>());
    return {};
}

Result<Kernel> makeShapeOf(const ops::ShapeOf& op, const Site&) {
    return kernelOf(op, runShapeOf);
}

} // namespace

Kernel viewKernel() {
    return {.run = copyIfApart, .name = "copy", .unreadInputs = {1}, .viewOffsets = {0}};
}

void addReshapingKernels(KernelTable& table) {
    table.add(makeView<ops::Identity>);
    table.add(makeView<ops::Reshape>);
    table.add(makeView<ops::Flatten>);
    table.add(makeView<ops::Squeeze>);
    table.add(makeView<ops::Unsqueeze>);
    table.add(makeView<ops::BitCast>);
    table.add(makeShapeOf);
}

} // namespace arenascope::cpu
