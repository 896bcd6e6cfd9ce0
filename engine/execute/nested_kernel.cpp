#include "engine/execute/nested_kernel.h"

#include "engine/core/buffer.h"

namespace arenascope {
namespace {

/// A value that a loop carries may have another size at each turn.
RunStatus readBodySizes(const Types& types, const RunContext& context) {
    for (std::size_t i = 0; i < types.size(); ++i) {
        for (int axis = 0; axis < types[i].rank(); ++axis) {
            const Index extent = context.input(i).shape[axis];
            const Symbol* symbol = types[i].shape[axis].symbol();
            if (symbol == nullptr)
                continue;
            if (extent > symbol->range.high)
                return runFailure("a loop's value has grown to {}, past its cap of {}", extent,
                                  symbol->range.high);
            context.symbols[symbol->id] = extent;
        }
    }
    return {};
}

} // namespace

Kernel nestedKernel(std::shared_ptr<const Schedule> schedule, Types inputs) {
    const std::size_t operands = schedule->mostOperands();
    const std::size_t operandBytes = roundUp(operands * sizeof(TensorView), kAlignment);
    Kernel kernel{.scratchBytes = operandBytes + schedule->arena().arenaBytes,
                  .weightBytes = schedule->weightBytes()};
    kernel.run = [=, schedule = std::move(schedule),
                  inputs = std::move(inputs)](const RunContext& context) -> RunStatus {
        TRY(readBodySizes(inputs, context));
        const RunControl control{context.stop};
        return schedule->run({context.scratch + operandBytes,
                              {reinterpret_cast<TensorView*>(context.scratch), operands},
                              context.symbols,
                              context.inputs,
                              context.outputs,
                              context.pool,
                              control});
    };
    return kernel;
}

} // namespace arenascope
