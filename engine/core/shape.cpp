#include "engine/core/shape.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace arenascope {

Shape Shape::filled(int rank, Index value) {
    Shape shape;
    for (int axis = 0; axis < rank; ++axis)
        shape.append(value);
    return shape;
}

Index Shape::elements(int first, int last) const {
    Index product = 1;
    for (int axis = first; axis < last; ++axis)
        product *= extents_[axis];
    return product;
}

std::optional<Index> Shape::checkedElements() const {
    // Zeros are skipped so that the strides of an empty tensor cannot overflow either.
    Index product = 1;
    for (const Index extent : *this)
        if (extent < 0 || __builtin_mul_overflow(product, std::max<Index>(extent, 1), &product))
            return std::nullopt;
    return elements();
}

Shape Shape::strides() const {
    Shape strides = *this;
    Index stride = 1;
    for (int axis = rank_ - 1; axis >= 0; --axis) {
        strides[axis] = stride;
        stride *= extents_[axis];
    }
    return strides;
}

std::string toText(const Shape& shape) {
    return shape.rank() == 0 ? "scalar"
                             : fmt::format("{}", fmt::join(shape.begin(), shape.end(), "×"));
}

} // namespace arenascope
