#include "engine/graph/ops/reduction.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

namespace arenascope::cpu {
namespace {

using ops::Reduce;

/// The elements that go into one result, as offsets from the first.
struct ReducedCell {
    Shape rows; ///< Every reduced axis but the last, which is walked in a tight loop.
    Shape rowStrides;
    Index length = 1;
    Index step = 1;

    Index count() const { return rows.elements() * length; }

    template <class T, class Sum, class Add>
    Sum fold(const T* first, Sum sum, const Add& add) const {
        if (count() == 0)
            return sum;
        Shape row = Shape::filled(rows.rank(), 0);
        do {
            const T* x = first + offsetOf(row, rowStrides);
            for (Index i = 0; i < length; ++i)
                sum = add(sum, x[i * step]);
        } while (advance(row, rows));
        return sum;
    }
};

template <class T>
T reduceCell(Reduce::Kind kind, const ReducedCell& cell, const T* x) {
    using enum Reduce::Kind;
    using Wide = std::conditional_t<std::is_floating_point_v<T>, double, T>;
    const auto total = [&](auto term) {
        return cell.fold(x, Wide{0}, [&](Wide sum, Wide value) { return plus(sum, term(value)); });
    };
    const auto realTotal = [&](auto term) {
        return cell.fold(
            x, 0.0, [&](double sum, T value) { return sum + term(static_cast<double>(value)); });
    };
    switch (kind) {
    case Sum: return total(std::identity());
    case Mean: return fromReal<T>(realTotal(std::identity()) / static_cast<double>(cell.count()));
    case Max: return cell.fold(x, kLowest<T>, greater<T>);
    case Min: return cell.fold(x, kHighest<T>, lesser<T>);
    case Prod: return cell.fold(x, Wide{1}, times<Wide>);
    case L1: return total(magnitude<Wide>);
    case L2: return fromReal<T>(std::sqrt(realTotal([](double v) { return v * v; })));
    case LogSum: return fromReal<T>(std::log(realTotal(std::identity())));
    case SumSquare: return total([](Wide v) { return times(v, v); });
    case LogSumExp: break;
    }
    const auto highest = static_cast<double>(cell.fold(x, kLowest<T>, greater<T>));
    const double shift = std::isfinite(highest) ? highest : 0;
    return fromReal<T>(shift + std::log(realTotal([&](double v) { return std::exp(v - shift); })));
}

template <class T>
RunStatus runReduce(const Reduce& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& axes = context.input(1);
    const Index named = axes.present() ? axes.elements() : 0;
    Shape reduced = Shape::filled(x.rank(), named == 0 && !op.noopWithEmptyAxes);
    for (Index i = 0; i < named; ++i)
        reduced[wrapAxis(axes.integerAt(i), x.rank())] = 1;

    const Shape strides = x.shape.strides();
    Shape kept;
    Shape keptStrides;
    ReducedCell cell;
    for (int axis = 0; axis < x.rank(); ++axis) {
        if (reduced[axis] == 0) {
            kept.append(x.shape[axis]);
            keptStrides.append(strides[axis]);
        } else {
            cell.rows.append(std::exchange(cell.length, x.shape[axis]));
            cell.rowStrides.append(std::exchange(cell.step, strides[axis]));
        }
    }
    context.pool.forRanges(kept.elements(), grainOf(cell.count()), [&](Index at, Index end) {
        for (Shape position = positionOf(at, kept); at < end; ++at, advance(position, kept))
            context.output().as<T>()[at] =
                reduceCell(op.kind, cell, x.as<T>() + offsetOf(position, keptStrides));
    });
    return {};
}

/// False is below true, so only the result for no elements differs from that of bytes.
RunStatus runReduceBool(const Reduce& op, const RunContext& context) {
    TRY(runReduce<std::uint8_t>(op, context));
    convertElements(context.output(), context.output());
    return {};
}

Result<Kernel> makeReduce(const Reduce& op, const Site& site) {
    const bool orders = op.kind == Reduce::Kind::Max || op.kind == Reduce::Kind::Min;
    if (site.input(0).dtype == DataType::Bool && orders)
        return kernelOf(op, runReduceBool);
    using Reducible = FloatTypes::With<std::int8_t, std::uint8_t, std::int32_t, std::int64_t,
                                       std::uint32_t, std::uint64_t>;
    return site.forType<Reducible>(0, [&]<class T> { return kernelOf(op, runReduce<T>); });
}

} // namespace

void addReductionKernels(KernelTable& table) {
    table.add(makeReduce);
}

} // namespace arenascope::cpu
