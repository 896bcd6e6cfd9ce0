#include "engine/graph/branch_builder.h"

#include "engine/graph/loop_builder.h"
#include "engine/graph/ops/control_flow.h"

namespace arenascope {
namespace {

/// Both branches are planned, and each run chooses.
Result<std::vector<ValueId>> addBothBranches(GraphBuilder& builder, ValueId condition,
                                             std::size_t count, const BranchWriter& writeBranch) {
    ops::If op;
    std::vector inputs{condition};
    for (std::size_t side = 0; side < 2; ++side) {
        GraphBuilder branch = builder.nested();
        const Result<std::vector<ValueId>> outputs = writeBranch(branch, side == 0);
        // A branch is often there for other sizes than these, and then need not fit them.
        if (!outputs &&
            (outputs.error().kind != ErrorKind::Invalid || (side == 1 && !op.branches[0])))
            return outputs;
        if (!outputs)
            continue;
        inputs.insert(inputs.end(), branch.captures().begin(), branch.captures().end());
        op.branches[side] = std::make_shared<const Graph>(std::move(branch).finish(*outputs));
    }
    return builder.add(op, std::move(inputs), numberedOutputs(builder, count));
}

} // namespace

Result<std::vector<ValueId>> addIf(GraphBuilder& builder, ValueId condition, std::size_t outputs,
                                   const BranchWriter& writeBranch) {
    const bool decided = builder.graph().constant(condition) != nullptr;
    Result<std::vector<ValueId>> planned =
        decided ? std::vector<ValueId>()
                : addBothBranches(builder, condition, outputs, writeBranch);
    if (!decided && planned)
        return planned;
    // Branches that cannot be planned together can still be compiled for an example's choice.
    const Result<Tensor> known = builder.elementsOf(condition);
    if (!known)
        return Failure(decided ? known.error() : planned.error());
    if (known->elements() != 1)
        return invalid("the condition has {} elements, but must have {}", known->elements(), 1);
    return writeBranch(builder, known->numberAt(0) != 0);
}

} // namespace arenascope
