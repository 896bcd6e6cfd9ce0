#include "engine/backends/cuda/steps/launching.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/recurrent.h"

namespace arenascope::cuda {
namespace {

using ops::Recurrent;

/// What cuDNN takes in one call.
constexpr Index kMostSteps = 65'535;

Result<CellShape::Kind> cellKindOf(const Recurrent& op, const Site& site) {
    using enum ops::CellActivation::Kind;
    if (op.clip || op.inputForget || site.has(Recurrent::Peepholes))
        return unsupported("cuDNN's cells have no clipping, coupled gates or peepholes here");
    if (site.has(Recurrent::Lengths))
        return unsupported("the card takes only sequences of one length");
    if (op.kind == Recurrent::Kind::Gru && !op.linearBeforeReset)
        return unsupported("cuDNN's GRU needs linear_before_reset");

    const std::vector<ops::CellActivation> given = TRY(op.cellActivations());
    const bool rectifies = op.kind == Recurrent::Kind::Rnn && given.front().kind == Relu;
    for (Index i = 0; i < std::ssize(given); ++i) {
        const bool gates = op.kind != Recurrent::Kind::Rnn && i % op.activationsPerDirection() == 0;
        if (given[i].kind != (gates ? Sigmoid : rectifies ? Relu : Tanh))
            return unsupported("cuDNN's cells have only the usual activations");
    }
    if (op.kind == Recurrent::Kind::Rnn)
        return rectifies ? CellShape::Kind::Relu : CellShape::Kind::Tanh;
    return op.kind == Recurrent::Kind::Gru ? CellShape::Kind::Gru : CellShape::Kind::Lstm;
}

/// Each direction is a forward layer of its own, on copies in the scratch. The copies reverse time,
/// widen float16, and leave room for a planned batch. A long or open sequence goes in pieces of
/// planned lengths, which pass their state on.
class RecurrentStep {
public:
    static Result<Kernel> make(const Recurrent& op, Site& site) {
        TRY(site.requireReal());
        const CellShape::Kind kind = TRY(cellKindOf(op, site));
        for (const int weights : {Recurrent::Weights, Recurrent::Recurrence, Recurrent::Bias})
            if (site.has(weights) &&
                (site.constant(weights) == nullptr || site.constant(weights)->elements() == 0))
                return unsupported("input {} of {} must be known before a run on the card", weights,
                                   site.node.op.name());

        const auto step = std::make_shared<RecurrentStep>();
        step->op_ = op;
        step->shape_ = {kind, site.rounding(),
                        narrow(site.constant(Recurrent::Weights)->shape()[2]),
                        narrow(site.constant(Recurrent::Recurrence)->shape()[2])};
        step->data_ = TRY(site.operand(Recurrent::Data));
        step->firstStates_[0] = TRY(site.operand(Recurrent::FirstHidden));
        step->firstStates_[1] = TRY(site.operand(Recurrent::FirstCell));
        step->chooseSizes(site);
        if (step->lengths_.front() * step->batches_.back() >
            kMostElements / std::max(step->shape_.inputSize, step->shape_.hiddenSize))
            return unsupported("a tensor on the card may have at most {} elements", kMostElements);
        const std::size_t workspaceBytes = site.loader != nullptr ? TRY(step->plan(site)) : 0;
        return Kernel{.run = [step](const RunContext& context) { return step->run(context); },
                      .name = "cuDNN recurrence",
                      .reason = Message("cuDNN has it"),
                      .scratchBytes = step->offsets_.back() + workspaceBytes};
    }

private:
    enum Region { Input = 0, Output = 1, Lengths = 2, States = 3, Workspace = States + 4 };

    struct Direction {
        std::unique_ptr<Cell> cell;
        std::map<std::pair<Index, Index>, std::unique_ptr<SequencePlan>>
            plans; ///< By steps and batch.
    };

    /// One direction of one run.
    struct Pass {
        const RunContext& context;
        Index way = 0;
        Index steps = 0;
        Index batch = 0;
        Index plannedBatch = 0;
        int current = 0; ///< Which of the two sets of states is the newest.
    };

    int timeAxis() const { return op_.batchFirst ? 1 : 0; }

    void chooseSizes(const Site& site) {
        const Dim& steps = site.input(0).shape[timeAxis()];
        const Dim& batch = site.input(0).shape[1 - timeAxis()];
        batches_ = site.plannedValues(batch).value_or(std::vector<Index>());
        if (batches_.empty())
            batches_ = {std::max<Index>(batch.bounds().high, 1)};
        lengths_ = {std::clamp<Index>(steps.bounds().high, 1, kMostSteps)};
        while (steps != lengths_.front() && lengths_.back() > 1)
            lengths_.push_back(ceilDivide(lengths_.back(), 4));

        const Index rows = batches_.back();
        const Index state = rows * shape_.hiddenSize;
        const Index sequence = rows * lengths_.front();
        const std::array<Index, Workspace> sizes{sequence * shape_.inputSize,
                                                 sequence * shape_.hiddenSize,
                                                 rows,
                                                 state,
                                                 state,
                                                 state,
                                                 state};
        for (int region = 0; region < Workspace; ++region)
            offsets_[region + 1] =
                offsets_[region] + alignedBytes(sizes[region], DataType::Float32);
    }

    /// Gives the largest workspace.
    Result<std::size_t> plan(Site& site) {
        std::array<Tensor, 3> weights;
        for (int i = 0; i < 3; ++i)
            if (site.has(Recurrent::Weights + i))
                weights[i] = TRY(site.constant(Recurrent::Weights + i)->read());
        Libraries& libraries = site.loader->libraries();
        std::size_t workspaceBytes = 0;
        for (Index way = 0; way < op_.directions(); ++way) {
            const auto own = [&](const Tensor& all) {
                return all.present()
                           ? all.as<const float>() + way * all.elements() / op_.directions()
                           : nullptr;
            };
            Direction& direction = directions_[way];
            direction.cell =
                TRY(libraries.load(shape_, {own(weights[0]), own(weights[1]), own(weights[2])}));
            site.addWeightBytes(direction.cell->weightBytes());
            for (const Index steps : lengths_) {
                for (const Index batch : batches_) {
                    auto made = TRY(libraries.plan(*direction.cell, narrow(steps), narrow(batch)));
                    workspaceBytes = std::max(workspaceBytes, made->workspaceBytes());
                    direction.plans[{steps, batch}] = std::move(made);
                }
            }
        }
        return workspaceBytes;
    }

    float* region(const Pass& pass, int index) const noexcept {
        return reinterpret_cast<float*>(pass.context.scratch + offsets_[index]);
    }
    /// 0 is the hidden state, and 1 the cell's.
    float* state(const Pass& pass, int set, int which) const noexcept {
        return region(pass, States + 2 * set + which);
    }
    int stateCount() const noexcept { return op_.kind == Recurrent::Kind::Lstm ? 2 : 1; }

    /// This direction's rows in a tensor of states.
    Strided statesIn(const TensorView& tensor, Index way) const noexcept {
        const Shape strides = tensor.shape.strides();
        return {elementsOf(tensor, way * strides[timeAxis()]), {strides[1 - timeAxis()], 1}};
    }

    RunStatus run(const RunContext& context) const noexcept {
        const Shape& shape = data_.in(context).shape;
        const Index batch = shape[1 - timeAxis()];
        for (Index way = 0; way < op_.directions(); ++way) {
            Pass pass{context, way, shape[timeAxis()], batch, roundedUp(batches_, batch)};
            TRY(loadStates(pass));
            Index done = 0;
            for (const Index length : lengths_)
                for (; done + length <= pass.steps; done += length)
                    TRY(advance(pass, done, length));
            for (int which = 0; which < stateCount(); ++which)
                if (const TensorView& last = context.output(1 + which); last.present())
                    TRY(copy(context, {batch, shape_.hiddenSize},
                             {{state(pass, pass.current, which), DataType::Float32},
                              {shape_.hiddenSize, 1}},
                             statesIn(last, way)));
        }
        return {};
    }

    RunStatus loadStates(const Pass& pass) const noexcept {
        for (int which = 0; which < stateCount(); ++which) {
            const Elements to{state(pass, 0, which), DataType::Float32};
            const TensorView& first = firstStates_[which].in(pass.context);
            // With no step, the last state is zero, as on the CPU.
            TRY(first.present() && pass.steps > 0
                    ? copy(pass.context, {pass.batch, shape_.hiddenSize}, statesIn(first, pass.way),
                           {to, {shape_.hiddenSize, 1}})
                    : fill(pass.context, to, pass.plannedBatch * shape_.hiddenSize, 0));
        }
        return {};
    }

    RunStatus advance(Pass& pass, Index done, Index length) const noexcept {
        const RunContext& context = pass.context;
        const bool backwards = pass.way == 1 || op_.direction == Recurrent::Direction::Reverse;
        const auto inOrder = [&](const TensorView& tensor, Index offset, Index stepStride,
                                 Index rowStride) {
            return Strided{elementsOf(tensor, offset + (backwards ? pass.steps - 1 - done : done) *
                                                           stepStride),
                           {backwards ? -stepStride : stepStride, rowStride, 1}};
        };
        const auto staged = [&](Region index, Index width) {
            return Strided{{region(pass, index), DataType::Float32},
                           {pass.plannedBatch * width, width, 1}};
        };

        const TensorView& x = data_.in(context);
        const Shape from = x.shape.strides();
        TRY(copy(context, {length, pass.batch, shape_.inputSize},
                 inOrder(x, 0, from[timeAxis()], from[1 - timeAxis()]),
                 staged(Input, shape_.inputSize)));
        TRY(fill(context, {region(pass, Lengths), DataType::Int32}, pass.plannedBatch, length));

        const int next = 1 - pass.current;
        const bool hasCell = stateCount() == 2;
        TRY(queueOf(context).libraries().recur(
            *directions_[pass.way].plans.find({length, pass.plannedBatch})->second,
            {region(pass, Input), region(pass, Output), state(pass, pass.current, 0),
             state(pass, next, 0), hasCell ? state(pass, pass.current, 1) : nullptr,
             hasCell ? state(pass, next, 1) : nullptr,
             reinterpret_cast<const std::int32_t*>(region(pass, Lengths)),
             region(pass, Workspace)}));
        pass.current = next;

        // steps × directions × batch × hidden, or batch × steps × directions × hidden.
        const TensorView& y = context.output();
        const Shape to = y.shape.strides();
        return !y.present() ? RunStatus()
                            : copy(context, {length, pass.batch, shape_.hiddenSize},
                                   staged(Output, shape_.hiddenSize),
                                   inOrder(y, pass.way * to[timeAxis() + 1], to[timeAxis()],
                                           to[op_.batchFirst ? 0 : 2]));
    }

    Recurrent op_;
    CellShape shape_;
    Operand data_;
    std::array<Operand, 2> firstStates_;
    std::vector<Index> batches_;
    std::vector<Index> lengths_; ///< Falling.
    std::array<std::size_t, Workspace + 1> offsets_{};
    std::array<Direction, 2> directions_;
};

} // namespace

void addRecurrentSteps(StepTable& table) {
    table.add(RecurrentStep::make);
}

} // namespace arenascope::cuda
