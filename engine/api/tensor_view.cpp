#include "engine/api/states.h"

namespace arenascope::v1 {

static_assert(TensorView::kMostAxes == kMaxRank);

Shape checkedShape(std::span<const std::int64_t> extents) {
    if (extents.size() > kMaxRank)
        raise(overLimit("a tensor may have at most {} axes", kMaxRank).value());
    return Shape(extents);
}

TensorView::TensorView(void* data, ElementType type, std::span<const std::int64_t> shape)
    : data_(data), type_(type), rank_(shape.size()) {
    const DataType known = dataTypeFromOnnx(static_cast<int>(type)).value_or(DataType::Undefined);
    const std::size_t width = byteSize(known);
    if (width == 0)
        raise(invalid("no element type has the number {}", static_cast<int>(type)).value());
    size_ = orThrow(checkedBytes(known, checkedShape(shape))) / width;
    if (size_ > 0 && (data == nullptr || reinterpret_cast<std::uintptr_t>(data) % width != 0))
        raise(invalid("the address of a tensor of {} is null or misaligned", known).value());
    std::ranges::copy(shape, extents_.begin());
}

void TensorView::requireType(ElementType wanted) const {
    if (wanted != type_)
        raise(invalid("the tensor holds {}, not {}", static_cast<DataType>(type_),
                      static_cast<DataType>(wanted))
                  .value());
}

TensorView toPublic(const arenascope::TensorView& view) {
    return {view.data, static_cast<ElementType>(view.type), view.shape};
}

arenascope::TensorView toEngine(const TensorView& view) noexcept {
    return {view.data(), static_cast<DataType>(view.type()), Shape(view.shape())};
}

} // namespace arenascope::v1
