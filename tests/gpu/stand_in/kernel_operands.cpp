#include "tests/gpu/stand_in/kernel_operands.h"

#include <algorithm>

namespace arenascope::stand_in {
namespace {

using cuda::Elements;

/// The offsets from `first` up to `end`.
struct Reach {
    Reach(std::int64_t count) : end(count) {}

    void extend(std::int64_t extent, std::int64_t stride) {
        (stride < 0 ? first : end) += (extent - 1) * stride;
    }

    /// By the numbers below `count`, which decide how far the outermost axis goes.
    template <int Tensors>
    Reach& extend(const cuda::Walk<Tensors>& walk, int tensor, std::int64_t count) {
        require(walk.rank >= 0 && walk.rank <= walk.kMostAxes, "a walk has too many axes");
        for (int axis = walk.rank - 1; axis >= 0; --axis) {
            const std::int64_t extent = axis == 0 ? count : int{walk.extents[axis]};
            require(extent > 0, "a walk has an empty axis");
            extend(std::min(extent, count), walk.strides[tensor][axis]);
            count = (count + extent - 1) / extent;
        }
        return *this;
    }

    std::int64_t first = 0;
    std::int64_t end;
};

template <int Tensors>
Reach walked(const cuda::Walk<Tensors>& walk, int tensor, std::int64_t count) {
    return count == 0 ? Reach(0) : Reach(1).extend(walk, tensor, count);
}

/// How many whole blocks of `size` there are in `count`.
std::int64_t blocksIn(std::int64_t count, std::int64_t size) {
    require(size > 0 && count % size == 0, "the count does not fit the kernel's extents");
    return count / size;
}

class OperandList {
public:
    explicit OperandList(Work& work) : work_(work) {}

    void operator()(const cuda::Finish& body) {
        const std::int64_t elements = inLanes(body);
        readTail(body.tail, body.output, elements);
        map(body, elements, elements);
    }

    void operator()(const cuda::Map& body) const { map(body, body.count, body.count); }

    void operator()(const cuda::Combine& body) const {
        read("the left operand", body.left, walked(body.walk, 0, body.count));
        read("the right operand", body.right, walked(body.walk, 1, body.count));
        write(body.output, body.count);
    }

    void operator()(const cuda::Recode& body) const {
        map(body, body.count, body.count);
        read("the scales", body.scales, body.channels);
        readIfPresent("the zero points", body.zeroPoints, body.channels);
    }

    void operator()(const cuda::Choose& body) const {
        read("the condition", body.condition, walked(body.walk, 0, body.count));
        read("the choice for true", body.ifTrue, walked(body.walk, 1, body.count));
        read("the choice for false", body.ifFalse, walked(body.walk, 2, body.count));
        write(body.output, body.count);
    }

    void operator()(const cuda::Copy& body) const {
        map(body, walked(body.walk, 0, body.count), walked(body.walk, 1, body.count));
    }

    void operator()(const cuda::Fill& body) const {
        require(body.period > 0 && body.period <= cuda::Fill::kMostValues,
                "the period does not fit the values");
        write(body.output, body.count);
    }

    void operator()(const cuda::Gather& body) const {
        const std::int64_t outer = blocksIn(blocksIn(body.count, body.inner), body.picks);
        map(body, outer * body.extent * body.inner, body.count);
        read("the indices", body.indices, int{body.picks});
        work_.writes("the fault", body.fault, sizeof(*body.fault), alignof(cuda::IndexFault));
    }

    void operator()(const cuda::Rotate& body) const {
        map(body, body.count, body.count);
        read("the cosines", body.cosines, std::int64_t{body.angleRows} * body.pairs);
        read("the sines", body.sines, std::int64_t{body.angleRows} * body.pairs);
        Reach tokens(1);
        for (int axis = 0; axis < body.tokens.rank; ++axis)
            tokens.extend(body.tokens.extents[axis], body.tokens.strides[0][axis]);
        readIfPresent("the positions", body.positions, tokens);
        work_.writes("the fault", body.fault, sizeof(*body.fault), alignof(cuda::IndexFault));
    }

    void operator()(const cuda::Pad& body) const {
        Reach kept(1);
        bool empty = false;
        for (int axis = 0; axis < body.rank; ++axis) {
            const auto [extent, before, length, stride] = body.axes[axis];
            const bool constant = body.mode == ops::Pad::Mode::Constant;
            require(length > 0 || constant, "an empty axis has no elements to repeat");
            const int used = constant ? std::min(length, extent - before) : length;
            kept.extend(used, stride);
            empty |= used <= 0;
        }
        map(body, empty ? Reach(0) : kept, body.count);
        readIfPresent("the fill value", body.fill, 1);
    }

    void operator()(const cuda::Blend& body) const {
        const std::int64_t outer = blocksIn(blocksIn(body.count, body.inner), body.to);
        map(body, outer * body.from * body.inner, body.count);
        read("the sources", body.sources, std::int64_t{body.to} * std::max(body.taps, 1));
        read("the weights", body.weights, std::int64_t{body.to} * body.taps);
    }

    void operator()(const cuda::Pool& body) {
        const std::int64_t elements = inLanes(body);
        blocksIn(body.inner, body.lanes);
        map(body, blocksIn(elements, body.sweep.outputs()) * body.sweep.inputs(), elements);
    }

    void operator()(const cuda::Depthwise& body) {
        const std::int64_t elements = inLanes(body);
        const cuda::Sweep sweep{{{{}, body.down, body.across}}};
        blocksIn(body.inner, body.lanes);
        readTail(body.tail, body.output, elements);
        require(body.weights.type == body.output.type, "the weights are of another type");
        read("the weights", body.weights, std::int64_t{body.tail.channels} * sweep.taps());
        map(body, blocksIn(elements, sweep.outputs()) * sweep.inputs(), elements);
    }

    void operator()(const cuda::Convolve& body) const {
        const std::int64_t groups =
            blocksIn(blocksIn(body.count, body.sweep.outputs()), body.groupOutputs);
        map(body, groups * body.groupInputs * body.sweep.inputs(), body.count);
        read("the weights", body.weights,
             std::int64_t{body.groups} * body.groupInputs * body.groupOutputs * body.sweep.taps());
    }

    void operator()(const cuda::LocalResponse& body) const {
        blocksIn(blocksIn(body.count, body.inner), body.channels);
        map(body, body.count, body.count);
    }

    void operator()(const cuda::Reduce& body) const {
        Reach lines(0);
        if (body.length > 0)
            lines = walked(body.starts, 0, blocksIn(body.count, body.parts))
                        .extend(body.along, 0, body.lineLength);
        map(body, lines, body.count);
    }

    void operator()(const cuda::Standardize& body) {
        const std::int64_t elements = inLanes(body) * blocksIn(body.length, body.lanes);
        map(body, elements, elements);
        read("the scale", body.scale, walked(body.walk, 0, elements));
        readIfPresent("the bias", body.bias, walked(body.walk, 1, elements));
    }

    void operator()(const cuda::Normalize& body) const {
        const std::int64_t elements = blocksIn(body.count, body.inner) * body.length * body.inner;
        map(body, elements, elements);
    }

    void operator()(const cuda::Attend& body) const {
        const std::int64_t count =
            blocksIn(blocksIn(body.count, body.tilesDown()), body.tilesAcross());
        const auto reachOf = [&](const cuda::Attend::Matrices& matrices, int rows, int columns) {
            Reach reach = walked(matrices.stack, 0, count);
            reach.extend(rows, matrices.rowStride);
            reach.extend(columns, matrices.columnStride);
            return rows == 0 || columns == 0 ? Reach(0) : reach;
        };
        read("the queries", body.queries.first,
             reachOf(body.queries, body.queryCount, body.keySize));
        read("the keys", body.keys.first, reachOf(body.keys, body.keyCount, body.keySize));
        read("the values", body.values.first, reachOf(body.values, body.keyCount, body.valueSize));
        readIfPresent("the mask", body.mask.first,
                      reachOf(body.mask, body.queryCount, body.keyCount));
        write(body.results.first, reachOf(body.results, body.queryCount, body.valueSize));
    }

private:
    /// Gives the elements of the output. From here on, operands must be aligned for the lanes.
    template <class Body>
    std::int64_t inLanes(const Body& body) {
        require(body.output.isReal() && body.input.type == body.output.type,
                "lanes are of one real type");
        lanes_ = body.lanes;
        return std::int64_t{body.count} * body.lanes;
    }

    void readTail(const cuda::Tail& tail, const Elements& output, std::int64_t elements) const {
        blocksIn(tail.inner == 1 ? tail.channels : tail.inner, lanes_);
        require(!tail.residual.present() || tail.residual.type == output.type,
                "the residual is of another type");
        readIfPresent("the scale", tail.scale, int{tail.channels});
        readIfPresent("the shift", tail.shift, int{tail.channels});
        readIfPresent("the residual", tail.residual, elements);
        if (tail.activation.kind == ops::Activation::Kind::PRelu)
            read("the slopes", tail.slopes, int{tail.channels});
    }

    template <class Body>
    void map(const Body& body, const Reach& input, const Reach& output) const {
        read("the input", body.input, input);
        write(body.output, output);
    }

    void read(std::string_view name, const Elements& elements, const Reach& reach) const {
        add(&Work::reads, name, elements, reach);
    }

    void readIfPresent(std::string_view name, const Elements& elements, const Reach& reach) const {
        if (elements.present())
            read(name, elements, reach);
    }

    void write(const Elements& elements, const Reach& reach) const {
        add(&Work::writes, "the output", elements, reach);
    }

    void add(decltype(&Work::reads) use, std::string_view name, const Elements& elements,
             const Reach& reach) const {
        if (reach.end <= reach.first)
            return;
        require(elements.present(), std::string(name) + " is null");
        require(cuda::DeviceTypes::contains(elements.type),
                std::string(name) + " has a type that the card lacks");
        require(reach.first >= INT32_MIN && reach.end <= INT32_MAX,
                std::string(name) + " needs more than 32 bits for an offset");
        const auto size = static_cast<std::int64_t>(byteSize(elements.type));
        (work_.*use)(name, static_cast<const std::byte*>(elements.data) + reach.first * size,
                     (reach.end - reach.first) * size, size * lanes_);
    }

    Work& work_;
    int lanes_ = 1;
};

} // namespace

void addOperands(const cuda::Launch& kernel, Work& work) {
    std::visit(OperandList(work), kernel);
}

} // namespace arenascope::stand_in
