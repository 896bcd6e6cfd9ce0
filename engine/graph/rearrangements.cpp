#include "engine/graph/rearrangements.h"

#include "engine/graph/ops/indexing.h"

namespace arenascope {

Expression depthToSpace(const Expression& x, Index blockSize, DepthOrder order) {
    const Index b = blockSize;
    const Expression n = x.extent(0);
    const Expression c = x.extent(1) / (b * b);
    const Expression h = x.extent(2);
    const Expression w = x.extent(3);
    const Expression blocks =
        order == DepthOrder::ChannelFirst
            ? x.reshapeExactly({n, c, b, b, h, w}).transpose({0, 1, 4, 2, 5, 3})
            : x.reshapeExactly({n, b, b, c, h, w}).transpose({0, 3, 4, 1, 5, 2});
    return blocks.reshapeExactly({n, c, h * b, w * b});
}

Expression spaceToDepth(const Expression& x, Index blockSize, DepthOrder order) {
    const Index b = blockSize;
    const Expression n = x.extent(0);
    const Expression c = x.extent(1);
    const Expression h = x.extent(2) / b;
    const Expression w = x.extent(3) / b;
    const Expression blocks = x.reshapeExactly({n, c, h, b, w, b});
    const Expression stacked = order == DepthOrder::ChannelFirst
                                   ? blocks.transpose({0, 1, 3, 5, 2, 4})
                                   : blocks.transpose({0, 3, 5, 1, 2, 4});
    return stacked.reshapeExactly({n, c * (b * b), h, w});
}

Expression reverseSequences(const Expression& x, const Expression& lengths, Index timeAxis,
                            Index batchAxis) {
    const Expression steps = x.positions(timeAxis).alongAxis(timeAxis, x.rank());
    const Expression mirrored = lengths.alongAxis(batchAxis, x.rank()) - 1 - steps;
    const Expression sources = where(mirrored < 0, steps, mirrored);
    return x.apply(ops::GatherElements{timeAxis}, {sources.expandLike(x)});
}

} // namespace arenascope
