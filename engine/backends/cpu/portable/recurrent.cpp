#include "engine/graph/ops/recurrent.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/product.h"
#include "engine/backends/cpu/portable/recurrent_weights.h"
#include "engine/backends/cpu/simd/rows.h"
#include "engine/backends/cpu/simd/window.h"

namespace arenascope::cpu {
namespace {

using ops::CellActivation;
using ops::Recurrent;

struct RecurrentPlan {
    Recurrent op;
    std::vector<CellActivation> functions;
    ProductLibrary library;
    std::shared_ptr<const std::vector<RecurrentWeights>> packed; ///< May be empty.
    Index size;                                                  ///< Of the hidden state.
    std::size_t bytesOfDirection = 0;                            ///< In the scratch.
    ThreadPool* serial = &ThreadPool::serial();
};

template <class T>
T activated(const CellActivation& function, T x) {
    using enum CellActivation::Kind;
    const T alpha = function.alpha;
    const T beta = function.beta;
    switch (function.kind) {
    case Relu: return greater(x, T{0});
    case Tanh: return std::tanh(x);
    case Sigmoid: return logistic(x);
    case Affine: return alpha * x + beta;
    case LeakyRelu: return x < 0 ? alpha * x : x;
    case ThresholdedRelu: return x > alpha ? x : 0;
    case ScaledTanh: return alpha * std::tanh(beta * x);
    case HardSigmoid: return unitClamp(alpha * x + beta);
    case Elu: return x < 0 ? alpha * std::expm1(x) : x;
    case Softsign: return x / (1 + std::abs(x));
    case Softplus: return softplus(x);
    }
    return x;
}

/// One direction of one run, for some rows of its batch. Every step's gates start as the input's
/// projection, which is one large product; a step then adds what its state gives, and turns its
/// gates into the next state.
template <class T>
class RecurrentPass {
public:
    RecurrentPass(const RecurrentPlan& plan, const RunContext& context, Index way, simd::Range rows,
                  ThreadPool& pool) noexcept
        : plan_(plan), op_(plan.op), context_(context), pool_(&pool), way_(way), rows_(rows),
          steps_(context.input(Recurrent::Data).shape[op_.batchFirst ? 1 : 0]),
          batch_(context.input(Recurrent::Data).shape[op_.batchFirst ? 0 : 1]),
          size_(plan.packed->empty() ? context.input(Recurrent::Recurrence).shape[2] : plan.size),
          width_(size_ * op_.gates()), units_{0, size_} {
        ScratchCutter scratch(context.scratch + way * plan.bytesOfDirection);
        gates_ = scratch.take<T>(steps_ * batch_ * width_);
        hidden_ = scratch.take<T>(batch_ * size_);
        previous_ = scratch.take<T>(batch_ * size_);
        cell_ = scratch.take<T>(batch_ * size_);
        if (!plan.packed->empty())
            packed_ = &(*plan.packed)[way];
    }

    /// For the whole batch.
    RunStatus start() const noexcept {
        for (Index row = 0; row < batch_; ++row) {
            if (length(row) < 0 || length(row) > steps_)
                return runFailure("a sequence's length is {}, but must be from 0 to {}",
                                  length(row), steps_);
            loadState(Recurrent::FirstHidden, row, hidden_);
            loadState(Recurrent::FirstCell, row, cell_);
        }
        projectInput();
        return {};
    }

    /// Ends early if the run is asked to stop.
    void takeSteps() noexcept {
        const bool backwards = way_ == 1 || op_.direction == Recurrent::Direction::Reverse;
        for (Index done = 0; done < steps_ && !context_.stop.stop_requested(); ++done) {
            std::swap(previous_, hidden_);
            shareStep(backwards ? steps_ - 1 - done : done);
        }
        for (Index row = rows_.begin; row < rows_.end; ++row) {
            emit(1, stateOffset(row), hidden_ + row * size_, length(row) > 0);
            emit(2, stateOffset(row), cell_ + row * size_, length(row) > 0);
        }
    }

private:
    /// This direction's part of an input. Null if that was left out.
    const T* own(Recurrent::Input input) const noexcept {
        const TensorView& all = context_.input(input);
        return all.present() ? all.as<T>() + way_ * all.elements() / op_.directions() : nullptr;
    }
    Index length(Index row) const noexcept {
        const TensorView& lengths = context_.input(Recurrent::Lengths);
        return lengths.present() ? lengths.integerAt(row) : steps_;
    }
    Index stateOffset(Index row) const noexcept {
        return size_ * (op_.batchFirst ? row * op_.directions() + way_ : way_ * batch_ + row);
    }
    Index sequenceOffset(Index step, Index row) const noexcept {
        return size_ * (op_.batchFirst ? (row * steps_ + step) * op_.directions() + way_
                                       : (step * op_.directions() + way_) * batch_ + row);
    }
    T* gatesOf(Index step, Index row) const noexcept {
        return gates_ + width_ * (op_.batchFirst ? row * steps_ + step : step * batch_ + row) +
               op_.gates() * units_.begin;
    }

    void loadState(Recurrent::Input input, Index row, T* state) const noexcept {
        if (context_.input(input).present())
            std::copy_n(context_.input(input).as<T>() + stateOffset(row), size_,
                        state + row * size_);
        else
            std::fill_n(state + row * size_, size_, T{0});
    }

    /// What lies past a sequence's end is zero.
    void emit(int output, Index offset, const T* state, bool within) const noexcept {
        if (!context_.output(output).present())
            return;
        T* target = context_.output(output).as<T>() + offset + units_.begin;
        if (within)
            std::copy_n(state, units_.size(), target);
        else
            std::fill_n(target, units_.size(), T{0});
    }

    /// sums = left·matrix, plus what they hold if they are `kept`.
    void multiplyPacked(const simd::PackedMatrix& matrix, const T* left, Index rows, T* sums,
                        Index stride, bool kept) const noexcept {
        if constexpr (std::is_same_v<T, float>)
            matrix.multiply(left, rows, matrix.depth(),
                            {sums, stride, kept ? sums : nullptr, stride}, *pool_);
    }

    void projectInput() const noexcept {
        const Index rows = steps_ * batch_;
        if (rows == 0)
            return;
        const TensorView& x = context_.input(Recurrent::Data);
        const Index depth = x.shape[2];
        if (packed_ != nullptr) {
            multiplyPacked(packed_->input, x.as<T>(), rows, gates_, width_, false);
            return;
        }
        sumBiases<T>(op_, own(Recurrent::Bias), {gates_, gates_ + width_});
        for (Index row = 1; row < rows; ++row)
            std::copy_n(gates_, width_, gates_ + row * width_);
        multiply(Product<T>{rows,
                            width_,
                            depth,
                            {x.as<T>(), depth},
                            {own(Recurrent::Weights), depth, true},
                            gates_,
                            width_,
                            1,
                            1},
                 plan_.library, *pool_);
    }

    /// sums = state·Rᵀ + kept·sums, for `count` gates from `first` on.
    void recur(const T* state, Index first, Index count, T* sums, Index stride,
               T kept) const noexcept {
        state += rows_.begin * size_;
        sums += rows_.begin * stride;
        if (packed_ != nullptr) {
            multiplyPacked(first == 0 ? packed_->slices[slice_].state : packed_->candidate, state,
                           rows_.size(), sums, stride, kept != 0);
            return;
        }
        const Matrix<T> weights{own(Recurrent::Recurrence) + first * size_ * size_, size_, true};
        multiply(
            Product<T>{
                rows_.size(), count * size_, size_, {state, size_}, weights, sums, stride, 1, kept},
            plan_.library, *pool_);
    }

    void apply(Index function, const T* x, T* y, Index count) const noexcept {
        using enum CellActivation::Kind;
        using Vectorized = simd::Activation::Kind;
        const CellActivation& chosen =
            plan_.functions[way_ * op_.activationsPerDirection() + function];
        if constexpr (std::is_same_v<T, float>) {
            if (plan_.library == ProductLibrary::Simd &&
                (chosen.kind == Sigmoid || chosen.kind == Tanh)) {
                simd::activate({chosen.kind == Tanh ? Vectorized::Tanh : Vectorized::Sigmoid}, x, y,
                               count);
                return;
            }
        }
        std::transform(x, x + count, y, [&](T sum) { return activated(chosen, sum); });
    }

    void activateGates(Index function, T* gates, Index count = 1) const noexcept {
        if (op_.clip)
            for (T& sum : std::span(gates, count * units_.size()))
                sum = std::clamp<T>(sum, -*op_.clip, *op_.clip);
        apply(function, gates, gates, count * units_.size());
    }

    /// y += a·b, over one gate.
    void accumulate(const T* a, const T* b, T* y) const noexcept {
        for (Index i = 0; i < units_.size(); ++i)
            y[i] += a[i] * b[i];
    }

    /// With several slices, threads meet once in a step, and only the state passes between them.
    void shareStep(Index step) const noexcept {
        const Index slices = packed_ != nullptr ? std::ssize(packed_->slices) : 1;
        if (slices == 1) {
            advanceStep(step);
            return;
        }
        constexpr Index kLeastRows = 4;
        const Index rowParts =
            std::max<Index>(std::min(pool_->threads() / slices, rows_.size() / kLeastRows), 1);
        pool_->forEach(slices * rowParts, [&](Index task, int) {
            RecurrentPass part = *this;
            part.pool_ = plan_.serial;
            part.rows_ = rows_.part(task % rowParts, rowParts);
            part.slice_ = task / rowParts;
            part.units_ = packed_->slices[part.slice_].units;
            part.prefetchState();
            part.advanceStep(step);
        });
    }

    /// Other cores have written most of it, and a product would wait for one line after another.
    void prefetchState() const noexcept {
        for (Index at = rows_.begin * size_; at < rows_.end * size_; at += kAlignment / sizeof(T))
            __builtin_prefetch(previous_ + at);
    }

    void advanceStep(Index step) const noexcept {
        const Index stride = op_.batchFirst ? steps_ * width_ : width_;
        const bool isGru = op_.kind == Recurrent::Kind::Gru;
        recur(previous_, 0, isGru ? 2 : op_.gates(), gatesOf(step, 0), stride, 1);
        if (isGru)
            resetGru(step, stride);
        constexpr Index kWorkOfGate = 8; // In elements of light work.
        pool_->forRanges(rows_.size(), grainOf(kWorkOfGate * width_), [&](Index row, Index end) {
            for (; row < end; ++row)
                updateRow(step, rows_.begin + row);
        });
    }

    void updateRow(Index step, Index row) const noexcept {
        const bool isGru = op_.kind == Recurrent::Kind::Gru;
        const Index first = row * size_ + units_.begin;
        T* hidden = hidden_ + first;
        const bool within = step < length(row);
        if (!within)
            std::copy_n(previous_ + first, units_.size(), hidden);
        else if (isGru)
            updateGru(gatesOf(step, row), previous_ + first, hidden);
        else if (op_.kind == Recurrent::Kind::Lstm)
            updateLstm(gatesOf(step, row), hidden, cell_ + first);
        else
            updateRnn(gatesOf(step, row), hidden);
        emit(0, sequenceOffset(step, row), hidden, within);
    }

    void updateRnn(T* gate, T* hidden) const noexcept {
        activateGates(0, gate);
        std::copy_n(gate, units_.size(), hidden);
    }

    /// Finishes z and r, and adds to the candidate what r lets through of the state. A GRU has no
    /// cell, so that serves as room to work in.
    void resetGru(Index step, Index stride) const noexcept {
        const T* bias = own(Recurrent::Bias);
        if (op_.linearBeforeReset)
            recur(previous_, 2, 1, cell_, size_, 0);
        for (Index row = rows_.begin; row < rows_.end; ++row) {
            T* gates = gatesOf(step, row);
            T* passed = cell_ + row * size_;
            activateGates(0, gates, 2);
            const T* reset = gates + size_;
            if (!op_.linearBeforeReset) {
                std::transform(reset, reset + size_, previous_ + row * size_, passed,
                               std::multiplies());
                continue;
            }
            accumulate(reset, passed, gates + 2 * size_);
            if (bias != nullptr)
                accumulate(reset, bias + width_ + 2 * size_, gates + 2 * size_);
        }
        if (!op_.linearBeforeReset)
            recur(cell_, 2, 1, gatesOf(step, 0) + 2 * size_, stride, 1);
    }

    void updateGru(T* gates, const T* previous, T* hidden) const noexcept {
        T* candidate = gates + 2 * size_;
        activateGates(1, candidate);
        for (Index i = 0; i < size_; ++i)
            hidden[i] = (1 - gates[i]) * candidate[i] + gates[i] * previous[i];
    }

    void updateLstm(T* gates, T* hidden, T* cell) const noexcept {
        enum Gate { Input, Output, Forget, Candidate };
        const T* peepholes = own(Recurrent::Peepholes);
        const Index count = units_.size();
        const auto open = [&](Gate gate) {
            T* sums = gates + gate * count;
            if (peepholes != nullptr && gate != Candidate)
                accumulate(peepholes + gate * size_ + units_.begin, cell, sums);
            activateGates(gate == Candidate ? 1 : 0, sums);
            return sums;
        };
        const T* input = open(Input);
        const T* forget = open(Forget);
        const T* candidate = open(Candidate);
        const bool coupled = op_.inputForget;
        for (Index i = 0; i < count; ++i)
            cell[i] = (coupled ? 1 - input[i] : forget[i]) * cell[i] + input[i] * candidate[i];
        const T* output = open(Output);
        apply(2, cell, hidden, count);
        std::transform(output, output + count, hidden, hidden, std::multiplies());
    }

    const RecurrentPlan& plan_;
    const Recurrent& op_;
    const RunContext& context_;
    ThreadPool* pool_;
    Index way_;
    simd::Range rows_;
    Index steps_;
    Index batch_;
    Index size_;  ///< Of the hidden state, and of one gate.
    Index width_; ///< Of all gates.
    const RecurrentWeights* packed_ = nullptr;
    simd::Range units_; ///< All of them, or within a step those of `slice_`.
    Index slice_ = 0;
    T* gates_ = nullptr;
    T* hidden_ = nullptr;
    T* previous_ = nullptr; ///< Slices still read it while others write `hidden_`.
    T* cell_ = nullptr;
};

template <class T>
RunStatus runRecurrent(const RecurrentPlan& plan, const RunContext& context) {
    const simd::Range batch{0, context.input(Recurrent::Data).shape[plan.op.batchFirst ? 0 : 1]};
    const Index ways = plan.op.directions();
    for (Index way = 0; way < ways; ++way)
        TRY(RecurrentPass<T>(plan, context, way, batch, context.pool).start());

    // Directions and rows never meet, so threads that each have enough of their own need not wait
    // for one another at every step.
    constexpr Index kLeastRows = 3;
    const Index parts = ceilDivide(context.pool.threads(), ways);
    if (!plan.packed->empty() && batch.size() >= parts * kLeastRows)
        context.pool.forEach(ways * parts, [&](Index task, int) {
            RecurrentPass<T>(plan, context, task / parts, batch.part(task % parts, parts),
                             *plan.serial)
                .takeSteps();
        });
    else
        for (Index way = 0; way < ways; ++way)
            RecurrentPass<T>(plan, context, way, batch, context.pool).takeSteps();
    return context.stop.stop_requested() ? runCancelled() : RunStatus();
}

Result<Kernel> makeRecurrent(const Recurrent& op, const Site& site) {
    return makeRecurrentOn({}, op, site);
}

} // namespace

Result<Kernel> makeRecurrentOn(std::vector<RecurrentWeights> packed, const Recurrent& op,
                               const Site& site) {
    std::vector<CellActivation> functions = TRY(op.cellActivations());
    const Shape data = largest(site.input(Recurrent::Data).shape);
    const Index size = largest(site.input(Recurrent::Recurrence).shape)[2];
    RecurrentPlan plan{op, std::move(functions), site.library,
                       std::make_shared<const std::vector<RecurrentWeights>>(std::move(packed)),
                       size};
    const Shape gates{data[0], data[1], size, op.gates()};
    TRY(checkedBytes(DataType::Float64, gates));
    return site.forType<FloatTypes>(0, [&]<class T> {
        plan.bytesOfDirection =
            scratchFor<T>(gates.elements()) + 3 * scratchFor<T>(data[op.batchFirst ? 0 : 1] * size);
        Kernel kernel = kernelOf(plan, runRecurrent<T>);
        kernel.name = productKernelName("recurrence", site);
        kernel.scratchBytes = op.directions() * plan.bytesOfDirection;
        return kernel;
    });
}

void addRecurrentKernels(KernelTable& table) {
    table.add(makeRecurrent);
}

} // namespace arenascope::cpu
