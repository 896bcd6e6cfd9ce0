#include "engine/graph/ops/read_size.h"

#include "engine/backends/cpu/portable/kernels.h"

namespace arenascope::cpu {
namespace {

using ops::ReadSize;

RunStatus runReadSize(const ReadSize& op, const RunContext& context) {
    const Index size = *context.input(0).as<Index>();
    if (op.isCapped && (size > op.most || (size < op.least && op.least < 0)))
        return runFailure("a size that is computed from values is {}, past its cap of {}; "
                          "--size-cap raises it",
                          size, op.most);
    if (size < op.least || size > op.most)
        return runFailure("a size that is computed from values is {}, but must be from {} to {}",
                          size, op.least, op.most);
    *context.output(ReadSize::Number).as<Index>() = size;
    context.outputs[ReadSize::Extent].shape[1] = size - op.least;
    return {};
}

Result<Kernel> makeReadSize(const ReadSize& op, const Site&) {
    return kernelOf(op, runReadSize);
}

} // namespace

void addReadSizeKernels(KernelTable& table) {
    table.add(makeReadSize);
}

} // namespace arenascope::cpu
