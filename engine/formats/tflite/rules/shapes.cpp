#include "engine/formats/tflite/rules/rules.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/rearrangements.h"

#include <numeric>

namespace arenascope::tflite {
namespace {

/// Older files have the shape among the options.
Expression lowerReshape(Call& call) {
    if (call.has(1) && call.stored(1).rank() == 1)
        return call.stored(0).reshape({indicesAt(call, 1)});
    return call.stored(0).reshape(call.option<std::vector<Index>>("new_shape"));
}

Expression lowerSqueeze(Call& call) {
    const auto axes = call.option<std::vector<Index>>("squeeze_dims");
    return axes.empty() ? call.stored(0).apply(ops::Squeeze{}) : call.stored(0).squeeze(axes);
}

Expression lowerTranspose(Call& call) {
    std::vector<Index> order = call.integers(1);
    for (Index& axis : order)
        axis = call.axis(axis);
    return call.stored(0).transpose(order);
}

std::vector<Expression> realInputs(Call& call) {
    std::vector<Expression> parts{call.real()};
    while (parts.size() < call.inputCount())
        parts.push_back(call.real(parts.size()));
    return parts;
}

Expression lowerConcatenation(Call& call) {
    call.followLayout();
    const Index axis = call.axis(call.integer("axis"));
    return call.result(call.activated(concat(realInputs(call), axis)));
}

Results lowerUnpack(Call& call) {
    Results parts;
    while (parts.size() < call.node().outputs.size())
        parts.push_back(call.stored(0).select(call.integer("axis"), std::ssize(parts)));
    return parts;
}

Results splitInto(Call& call, std::size_t data, Index named, const std::vector<Index>& sizes) {
    call.followLayout();
    const std::size_t count = std::max<std::size_t>(call.node().outputs.size(), 1);
    ops::Split op{call.axis(named, data)};
    std::vector inputs{call.codes(data)};
    if (sizes.empty())
        op.parts = count;
    else
        inputs.push_back(call.indexVector(sizes));
    Results parts;
    for (const Expression& part : call.apply(op, inputs, count))
        parts.push_back(call.moved(part));
    return parts;
}

Results lowerSplitBySizes(Call& call) {
    const Index axis = call.onlyInteger(2);
    std::vector<Index> sizes = call.integers(1);
    if (const auto open = std::ranges::find(sizes, -1); open != sizes.end())
        *open =
            (call.stored(0).fixedDim(axis) - std::accumulate(sizes.begin(), sizes.end(), Dim(1)))
                .constant()
                .value_or(-1);
    return splitInto(call, 0, axis, sizes);
}

/// The file has a row for each axis, of the amounts before and after it.
Expression padsOf(Call& call) {
    Expression amounts = indicesAt(call, 1);
    if (call.isPlanar())
        amounts = amounts.gather(0, call.indexVector({0, 3, 1, 2}));
    return amounts.transpose({1, 0}).flatten();
}

Expression lowerPad(Call& call) {
    call.followLayout();
    const Expression x = call.real();
    const Expression fill = call.has(2) ? call.real(2).reshape({}) : Expression();
    return call.result(x.apply(ops::Pad{}, {padsOf(call), fill}));
}

Expression lowerMirrorPad(Call& call) {
    call.followLayout();
    Expression x = call.codes();
    if (call.option<std::string>("mode", "REFLECT") == "REFLECT")
        return call.moved(x.apply(ops::Pad{ops::Pad::Mode::Reflect}, {padsOf(call)}));
    const std::vector<Index> amounts = call.integers(1);
    for (std::size_t i = 0; i + 1 < amounts.size(); i += 2) {
        const Index axis = call.axis(static_cast<Index>(i / 2));
        std::vector parts{x};
        if (amounts[i] > 0)
            parts.insert(parts.begin(), x.slice(axis, 0, amounts[i]).reverse(axis));
        if (amounts[i + 1] > 0)
            parts.push_back(x.slice(axis, -amounts[i + 1], kToTheEnd).reverse(axis));
        x = concat(parts, axis);
    }
    return call.moved(x);
}

Expression lowerReverse(Call& call) {
    Expression x = call.stored(0);
    for (const Index axis : call.integers(1))
        x = x.reverse(axis);
    return x;
}

template <auto Rearrange>
Expression lowerPixelBlocks(Call& call) {
    call.usePlanes();
    return call.moved(Rearrange(call.codes(), call.integer("block_size"), DepthOrder::BlockFirst));
}

/// The sizes of the blocks along each spatial axis, and the amounts before and after each.
struct SpatialBlocks {
    explicit SpatialBlocks(Call& call) : sizes(call.integers(1)), margins(call.integers(2)) {
        if (std::ssize(sizes) + 2 != call.stored(0).rank() || margins.size() != 2 * sizes.size() ||
            std::ranges::any_of(sizes, [](Index size) { return size < 1; })) {
            call.fail(
                invalid("blocks of {} do not fit the shape {}", sizes, call.stored(0).shape()));
            sizes.clear();
        }
    }

    std::vector<Index> sizes;
    std::vector<Index> margins;
};

Expression lowerSpaceToBatch(Call& call) {
    const auto [sizes, margins] = SpatialBlocks(call);
    const Index axes = std::ssize(sizes);
    std::vector<Index> pads(2 * axes + 4);
    for (Index i = 0; i < 2 * axes; ++i)
        pads[i % 2 * (axes + 2) + 1 + i / 2] = margins[i];
    Expression x = call.real().pad(pads, 0);
    // The last axis first, so that the first one's offsets vary slowest in the batch.
    for (Index axis = axes; axis > 0; --axis) {
        const Expression before = x.extents().slice(0, 0, axis);
        const Expression after = x.extents().slice(0, axis + 1, kToTheEnd);
        x = x.reshape({before, -1, sizes[axis - 1], after}).moveAxis(axis + 1, 0);
        x = x.reshape({-1, x.extents().slice(0, 2, kToTheEnd)});
    }
    return call.result(x);
}

Expression lowerBatchToSpace(Call& call) {
    const auto [sizes, margins] = SpatialBlocks(call);
    Expression x = call.stored(0);
    for (Index axis = 1; axis <= std::ssize(sizes); ++axis) {
        x = x.reshape({sizes[axis - 1], -1, x.extents().slice(0, 1, kToTheEnd)})
                .moveAxis(0, axis + 1);
        x = x.reshape(
            {x.extents().slice(0, 0, axis), -1, x.extents().slice(0, axis + 2, kToTheEnd)});
        const Index cropped = margins[2 * axis - 1];
        x = x.slice(axis, margins[2 * axis - 2], cropped > 0 ? 0 - cropped : kToTheEnd);
    }
    return x;
}

} // namespace

void addShapeRules(Rules& rules) {
    rules["RESHAPE"] = lowerReshape;
    rules["SQUEEZE"] = lowerSqueeze;
    rules["EXPAND_DIMS"] = [](Call& call) {
        return call.stored(0).unsqueeze({call.onlyInteger(1)});
    };
    rules["TRANSPOSE"] = lowerTranspose;
    rules["CONCATENATION"] = lowerConcatenation;
    rules["PACK"] = [](Call& call) {
        return call.result(stack(realInputs(call), call.integer("axis")));
    };
    rules["UNPACK"] = lowerUnpack;
    rules["SPLIT"] = [](Call& call) { return splitInto(call, 1, call.onlyInteger(0), {}); };
    rules["SPLIT_V"] = lowerSplitBySizes;
    rules["PAD"] = rules["PADV2"] = lowerPad;
    rules["MIRROR_PAD"] = lowerMirrorPad;
    rules["TILE"] = [](Call& call) {
        return call.stored(0).apply(ops::Tile{}, {indicesAt(call, 1)});
    };
    rules["REVERSE_V2"] = lowerReverse;
    rules["REVERSE_SEQUENCE"] = [](Call& call) {
        return reverseSequences(call.stored(0), indicesAt(call, 1), call.integer("seq_dim"),
                                call.integer("batch_dim"));
    };
    rules["DEPTH_TO_SPACE"] = lowerPixelBlocks<depthToSpace>;
    rules["SPACE_TO_DEPTH"] = lowerPixelBlocks<spaceToDepth>;
    rules["SPACE_TO_BATCH_ND"] = lowerSpaceToBatch;
    rules["BATCH_TO_SPACE_ND"] = lowerBatchToSpace;

    rules["SHAPE"] = [](Call& call) { return call.result(call.stored(0).extents()); };
    rules["RANK"] = [](Call& call) { return call.scalar(call.stored(0).rank(), DataType::Int32); };
    rules["BROADCAST_TO"] = [](Call& call) { return call.stored(0).expand({indicesAt(call, 1)}); };
    rules["BROADCAST_ARGS"] = [](Call& call) {
        const Expression first = call.scalar(0, DataType::Bool).expand({indicesAt(call, 0)});
        return call.result(first.expand({indicesAt(call, 1)}).extents());
    };
    rules["FILL"] = [](Call& call) { return call.stored(1).expand({indicesAt(call, 0)}); };
    rules["RANGE"] = [](Call& call) {
        return call.stored(0).apply(ops::Range{}, {call.stored(1), call.stored(2)});
    };
}

} // namespace arenascope::tflite
