#include "engine/graph/ops/control_flow.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

namespace arenascope::cpu {
namespace {

Result<Kernel> compileBodyAt(const Site& site, const Graph& body) {
    if (!site.compileBody)
        return unsupported("a body is not computed while loading");
    return site.compileBody(body);
}

Result<Kernel> makeIf(const ops::If& op, const Site& site) {
    std::array<Kernel, 2> branches;
    for (std::size_t side = 0; side < 2; ++side)
        if (op.branches[side])
            branches[side] = TRY(compileBodyAt(site, *op.branches[side]));

    const auto run = [branches, firstCaptures = std::array{op.firstCapture(0), op.firstCapture(1)}](
                         const RunContext& context) -> RunStatus {
        const std::size_t side = *context.input(0).as<bool>() ? 0 : 1;
        if (!branches[side].run)
            return runFailure("the condition chose a branch that does not fit these sizes");
        RunContext inner = context;
        inner.inputs = context.inputs.subspan(firstCaptures[side]);
        return branches[side].run(inner);
    };
    return Kernel{.run = run,
                  .scratchBytes = std::max(branches[0].scratchBytes, branches[1].scratchBytes),
                  .weightBytes = branches[0].weightBytes + branches[1].weightBytes};
}

/// A turn reads the carried values from the node's outputs, writes the next ones to scratch, and
/// they are then copied back. Rows are written straight into their stack.
class LoopRunner {
public:
    LoopRunner(const ops::Loop& op, Kernel body)
        : body_(std::move(body)), carried_(op.carried), inputCount_(std::ssize(op.body->inputs)) {
        for (const TensorType& type : op.body->types(op.body->outputs))
            rooms_.push_back({nullptr, type.dtype, largest(type.shape)});
    }

    std::size_t scratchBytes() const {
        std::size_t bytes = scratchFor<TensorView>(inputCount_) +
                            scratchFor<TensorView>(std::ssize(rooms_)) +
                            scratchFor<Index>(std::ssize(rooms_));
        for (int i = 0; i <= carried_; ++i)
            bytes += scratchFor<std::byte>(rooms_[i].bytes());
        return bytes + body_.scratchBytes;
    }

    RunStatus operator()(const RunContext& context) const {
        ScratchCutter scratch(context.scratch);
        const std::span inputs(scratch.take<TensorView>(inputCount_), inputCount_);
        const std::span results(scratch.take<TensorView>(std::ssize(rooms_)), rooms_.size());
        const std::span room(scratch.take<Index>(std::ssize(rooms_)), context.outputs.size());
        for (int i = 0; i <= carried_; ++i)
            results[i].data = scratch.take<std::byte>(rooms_[i].bytes());
        const RunContext inner{inputs,       results,         scratch.take<std::byte>(0),
                               context.pool, context.symbols, context.stop};

        const Index turns = context.input(ops::Loop::Turns).integerAt(0);
        bool goesOn = *context.input(ops::Loop::Condition).as<bool>();
        Index turn = 0;
        std::ranges::copy(context.inputs, inputs.begin());
        inputs[ops::Loop::Turns] = {&turn, DataType::Int64};
        inputs[ops::Loop::Condition] = {&goesOn, DataType::Bool};
        std::ranges::transform(context.outputs, room.begin(), &TensorView::elements);
        const auto carried = inputs.subspan(ops::Loop::FirstCarried, carried_);
        TRY(carry(carried, carried, context.outputs, room));

        for (; goesOn && turn < turns; ++turn) {
            TRY(makeRoom(results, context.outputs, room, turn));
            TRY(body_.run(inner));
            goesOn = *results[0].as<bool>();
            TRY(carry(results.subspan(1, carried_), carried, context.outputs, room));
            TRY(keepRows(results, context.outputs, turn));
        }
        for (TensorView& stack : context.outputs.subspan(carried_))
            stack.shape[0] = turn;
        return {};
    }

private:
    static RunStatus carry(std::span<const TensorView> from, std::span<TensorView> next,
                           std::span<TensorView> outputs, std::span<const Index> room) {
        for (std::size_t i = 0; i < from.size(); ++i) {
            if (from[i].elements() > room[i])
                return runFailure("a loop's value has grown to {}, past its cap of {}",
                                  from[i].elements(), room[i]);
            outputs[i].shape = from[i].shape;
            convertElements(from[i], outputs[i]);
            next[i] = outputs[i];
        }
        return {};
    }

    RunStatus makeRoom(std::span<TensorView> results, std::span<const TensorView> outputs,
                       std::span<const Index> room, Index turn) const {
        for (int i = 0; i <= carried_; ++i)
            results[i] = {results[i].data, rooms_[i].type, rooms_[i].shape};
        for (std::size_t i = carried_; i < outputs.size(); ++i) {
            const TensorView& stack = outputs[i];
            if (turn == stack.shape[0])
                return runFailure("the loop went past its cap of {} turns", turn);
            const Index used = turn * stack.shape.elements(1, stack.rank());
            results[1 + i] = {
                stack.raw() + used * byteSize(stack.type), stack.type, {room[i] - used}};
        }
        return {};
    }

    RunStatus keepRows(std::span<const TensorView> results, std::span<TensorView> outputs,
                       Index turn) const {
        for (std::size_t i = carried_; i < outputs.size(); ++i) {
            Shape& shape = outputs[i].shape;
            const Shape& row = results[1 + i].shape;
            if (turn > 0 && row != shape.slice(1, shape.rank()))
                return runFailure("turn {} gives a row of another shape than the turns before",
                                  turn);
            std::ranges::copy(row, shape.begin() + 1);
        }
        return {};
    }

    Kernel body_;
    int carried_;
    Index inputCount_;
    std::vector<TensorView> rooms_; ///< The body's outputs at their largest.
};

Result<Kernel> makeLoop(const ops::Loop& op, const Site& site) {
    Kernel body = TRY(compileBodyAt(site, *op.body));
    const std::size_t weightBytes = body.weightBytes;
    const LoopRunner runner(op, std::move(body));
    return Kernel{.run = runner, .scratchBytes = runner.scratchBytes(), .weightBytes = weightBytes};
}

} // namespace

void addControlFlowKernels(KernelTable& table) {
    table.add(makeIf);
    table.add(makeLoop);
}

} // namespace arenascope::cpu
