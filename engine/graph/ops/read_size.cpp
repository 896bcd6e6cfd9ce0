#include "engine/graph/ops/read_size.h"

namespace arenascope::ops {

Result<Types> ReadSize::infer(Inference& in) const {
    if (in[0].dtype != DataType::Int64 || in[0].elements() != 1)
        return unsupported("{} cannot be given an open batch", signature().name);
    const Dim extent = in.dataDependent(most - least, Extent, 1);
    in.setContents({extent + least});
    return Types{in[0], {DataType::Int64, {0, extent}}};
}

} // namespace arenascope::ops
