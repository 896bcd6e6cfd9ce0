#include "engine/api/states.h"

namespace arenascope::v1 {
namespace {

constexpr std::uint32_t kReadOnly = 1;

} // namespace

static_assert(Shape::kMostAxes == kMaxRank);

Shape::Shape(std::span<const std::int64_t> extents) : rank_(extents.size()) {
    if (rank_ > kMostAxes)
        api::raise(overLimit("a tensor may have at most {} axes", kMaxRank));
    std::ranges::copy(extents, extents_.begin());
}

TensorView::TensorView(void* data, ElementType type, const Shape& shape)
    : data_(data), type_(type), shape_(shape) {
    const DataType known = dataTypeFromOnnx(static_cast<int>(type)).value_or(DataType::Undefined);
    const std::size_t width = byteSize(known);
    if (width == 0)
        api::raise(invalid("no element type has the number {}", static_cast<int>(type)));
    size_ = capacity_ = api::orThrow(checkedBytes(known, api::toEngine(shape))) / width;
    if (size_ > 0 && (data == nullptr || reinterpret_cast<std::uintptr_t>(data) % width != 0))
        api::raise(invalid("the address of a tensor of {} is null or misaligned", known));
}

TensorView::TensorView(const void* data, ElementType type, const Shape& shape)
    : TensorView(const_cast<void*>(data), type, shape) {
    flags_ = kReadOnly;
}

void TensorView::require(ElementType wanted, bool writes) const {
    if (wanted != type_)
        api::raise(invalid("the tensor holds {}, not {}", static_cast<DataType>(type_),
                           static_cast<DataType>(wanted)));
    if (writes && (flags_ & kReadOnly) != 0)
        api::raise(invalid("the tensor's elements are constant"));
}

} // namespace arenascope::v1
