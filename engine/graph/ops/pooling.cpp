#include "engine/graph/ops/pooling.h"

namespace arenascope::ops {

Signature Pool::signature() const {
    constexpr std::array names{"MaxPool", "AveragePool", "LpPool"};
    return {names[static_cast<std::size_t>(kind)]};
}

void Pool::describe(AttributeBinder& field) {
    field.require("kernel_shape");
    window.describe(field);
    field("ceil_mode", window.ceilMode);
    switch (kind) {
    case PoolKind::Max: field("storage_order", columnMajorIndices); break;
    case PoolKind::Average: field("count_include_pad", countIncludePad); break;
    case PoolKind::Lp: field("p", p); break;
    }
}

Result<Types> Pool::infer(Inference& in) const {
    TRY(in.requireRank(0, 3));
    ImageShape image(in[0]);
    if (window.kernel.size() != image.spatial.size())
        return invalid("kernel_shape is {}, which does not fit an input of shape {}", window.kernel,
                       in[0].shape);
    image.spatial = TRY(window.outputExtents(in, image.spatial, Shape(window.kernel)));
    Types outputs{image.asType(in[0].dtype, in[0].layout)};
    if (kind == PoolKind::Max)
        outputs.push_back(image.asType(DataType::Int64, in[0].layout));
    return outputs;
}

Signature GlobalPool::signature() const {
    constexpr std::array names{"GlobalMaxPool", "GlobalAveragePool", "GlobalLpPool"};
    return {names[static_cast<std::size_t>(kind)]};
}

void GlobalPool::describe(AttributeBinder& field) {
    if (kind == PoolKind::Lp)
        field("p", p);
}

Result<Types> GlobalPool::infer(Inference& in) const {
    TRY(in.requireRank(0, 2));
    ImageShape image(in[0]);
    std::ranges::fill(image.spatial, 1);
    return Types{image.asType(in[0].dtype, in[0].layout)};
}

void registerPooling(OperatorRegistry& registry) {
    for (const PoolKind kind : {PoolKind::Max, PoolKind::Average, PoolKind::Lp}) {
        registry.add(Pool{kind});
        registry.add(GlobalPool{kind});
    }
}

} // namespace arenascope::ops
