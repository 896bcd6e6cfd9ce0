#include "engine/runtime/program.h"

namespace arenascope {

RunStatus Program::checkSize(int symbol, Index size) const noexcept {
    const Interval range = symbols[symbol].range;
    if (symbol != batchSymbol) {
        if (size < range.low || size > range.high)
            return runFailure("a dimension is {}, but was planned for {} to {}", size, range.low,
                              range.high);
    } else if (size < 0 || size > maxBatch) {
        return runFailure("the batch is {}, but at most {} was planned for", size, maxBatch);
    } else if (size % batchStep != 0) {
        return runFailure("the batch is {}, but the model takes {} at a time", size, batchStep);
    }
    return {};
}

} // namespace arenascope
