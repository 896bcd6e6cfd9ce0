#include "engine/core/tensor.h"

#include "engine/core/buffer.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace arenascope {
namespace {

template <class To, class From>
To convertElement(From value) {
    if constexpr (std::is_same_v<From, To>) {
        return value;
    } else if constexpr (isHalf(kDataTypeOf<From>)) {
        return convertElement<To>(static_cast<float>(value));
    } else if constexpr (isHalf(kDataTypeOf<To>)) {
        return To(static_cast<float>(value));
    } else if constexpr (std::is_floating_point_v<From> && isInteger(kDataTypeOf<To>)) {
        using Limits = std::numeric_limits<To>;
        if (value >= static_cast<From>(Limits::max()))
            return Limits::max();
        if (value <= static_cast<From>(Limits::min()))
            return Limits::min();
        return std::isnan(value) ? To{0} : static_cast<To>(value);
    } else {
        return static_cast<To>(value);
    }
}

/// A bool from a file may be any byte, and loading one other than 0 or 1 is undefined.
template <class To, class From>
To loadAs(const void* elements, Index position) {
    if constexpr (std::is_same_v<From, bool>)
        return convertElement<To>(static_cast<const std::uint8_t*>(elements)[position] != 0);
    else
        return convertElement<To>(static_cast<const From*>(elements)[position]);
}

template <class To>
To loadNarrowAs(const TensorView& view, Index position) {
    const float number = narrowValues(view.type)[view.as<std::uint8_t>()[position]];
    return isNarrowInteger(view.type) ? convertElement<To>(static_cast<int>(number))
                                      : convertElement<To>(number);
}

template <class To>
To elementAs(const TensorView& view, Index position) {
    if (isNarrow(view.type))
        return loadNarrowAs<To>(view, position);
    To value{};
    AllTypes::visit(view.type, [&]<class From> { value = loadAs<To, From>(view.data, position); });
    return value;
}

void convertToNarrow(const TensorView& from, const TensorView& to, Narrowing narrowing) {
    // A double would lose the low bits of a large integer, which are the ones that are kept.
    const bool wraps = isInteger(from.type) && isNarrowInteger(to.type);
    for (Index i = 0, count = from.elements(); i < count; ++i)
        to.as<std::uint8_t>()[i] = narrowCode(
            to.type, wraps ? elementAs<std::uint8_t>(from, i) : elementAs<double>(from, i),
            narrowing);
}

} // namespace

double TensorView::numberAt(Index position) const noexcept {
    return elementAs<double>(*this, position);
}

Index TensorView::integerAt(Index position) const noexcept {
    return elementAs<Index>(*this, position);
}

Result<std::size_t> checkedBytes(DataType type, const Shape& shape) {
    if (byteSize(type) == 0)
        return unsupported("tensors of {} are not supported", type);
    const std::optional<Index> elements = shape.checkedElements();
    // Far beyond any memory, and small enough that sums of such sizes do not overflow.
    constexpr Index kMostElements = Index{1} << 44;
    if (!elements || *elements > kMostElements)
        return overLimit("no tensor can have the shape {}", shape);
    return *elements * byteSize(type);
}

Result<Tensor> Tensor::zeros(DataType type, const Shape& shape) {
    const std::size_t bytes = TRY(checkedBytes(type, shape));
    auto owner = std::make_shared<Buffer>(TRY(Buffer::allocate(bytes)));
    void* first = owner->data();
    return Tensor({first, type, shape}, std::move(owner));
}

Tensor Tensor::adopt(const TensorView& view, std::shared_ptr<void> owner) {
    using Charged = std::pair<std::shared_ptr<void>, Charge>;
    return {view, std::make_shared<Charged>(std::move(owner), Charge(view.bytes()))};
}

Result<Tensor> Tensor::copyOf(const TensorView& view) {
    return convert(view, view.type);
}

Result<Tensor> Tensor::convert(const TensorView& view, DataType type) {
    Tensor converted = TRY(zeros(type, view.shape));
    convertElements(view, converted);
    return converted;
}

bool operator==(const Tensor& a, const Tensor& b) {
    return a.type == b.type && a.shape == b.shape &&
           std::equal(a.raw(), a.raw() + a.bytes(), b.raw());
}

void convertElements(const TensorView& from, const TensorView& to, Narrowing narrowing) noexcept {
    const Index count = from.elements();
    if (count == 0)
        return;
    if (from.type == to.type && from.type != DataType::Bool) {
        std::memmove(to.data, from.data, from.bytes());
        return;
    }
    if (isNarrow(to.type)) {
        convertToNarrow(from, to, narrowing);
        return;
    }
    if (isNarrow(from.type)) {
        AllTypes::visit(to.type, [&]<class To> {
            for (Index i = 0; i < count; ++i)
                to.as<To>()[i] = loadNarrowAs<To>(from, i);
        });
        return;
    }
    AllTypes::visit(from.type, [&]<class From> {
        AllTypes::visit(to.type, [&]<class To> {
            for (Index i = 0; i < count; ++i)
                to.as<To>()[i] = loadAs<To, From>(from.data, i);
        });
    });
}

double relativeError(const TensorView& actual, const TensorView& expected) {
    constexpr double kUnrelated = std::numeric_limits<double>::infinity();
    if (actual.shape != expected.shape)
        return kUnrelated;
    double difference = 0;
    double size = 0;
    for (Index i = 0, count = actual.elements(); i < count; ++i) {
        const double a = actual.numberAt(i);
        const double e = expected.numberAt(i);
        if (std::isfinite(a) && std::isfinite(e)) {
            difference += (a - e) * (a - e);
            size += e * e;
        } else if (a != e && !(std::isnan(a) && std::isnan(e))) {
            return kUnrelated;
        }
    }
    return std::sqrt(size > 0 ? difference / size : difference);
}

} // namespace arenascope
