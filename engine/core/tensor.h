#pragma once

#include "engine/core/error.h"
#include "engine/core/narrow_types.h"
#include "engine/core/shape.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace arenascope {

/// Dense, row-major elements that someone else owns.
struct TensorView {
    void* data = nullptr;
    DataType type = DataType::Undefined;
    Shape shape;

    /// False for an optional operand that was left out.
    bool present() const { return type != DataType::Undefined; }
    int rank() const { return shape.rank(); }
    Index elements() const { return shape.elements(); }
    std::size_t bytes() const { return elements() * byteSize(type); }
    std::byte* raw() const { return static_cast<std::byte*>(data); }

    template <class T>
    T* as() const {
        return static_cast<T*>(data);
    }
    template <class T>
    std::span<T> values() const {
        assert(kDataTypeOf<std::remove_const_t<T>> == type);
        return {as<T>(), static_cast<std::size_t>(elements())};
    }

    /// One element of any type, converted. For parameters and reports, not for inner loops.
    double numberAt(Index position) const noexcept;
    Index integerAt(Index position) const noexcept;
};

/// The size of a tensor whose type and shape come from outside.
Result<std::size_t> checkedBytes(DataType type, const Shape& shape);

/// A view that keeps its elements alive. Copies share them.
class Tensor : public TensorView {
public:
    Tensor() = default;

    static Result<Tensor> zeros(DataType type, const Shape& shape);

    /// `shape` must have as many elements as `values`.
    template <class T>
    static Tensor of(std::vector<T> values, const Shape& shape) {
        assert(std::ssize(values) == shape.elements());
        auto owner = std::make_shared<std::vector<T>>(std::move(values));
        void* first = owner->data();
        return adopt({first, kDataTypeOf<T>, shape}, std::move(owner));
    }
    template <class T>
    static Tensor vector(std::vector<T> values) {
        const Shape shape{std::ssize(values)};
        return of(std::move(values), shape);
    }
    template <class T>
    static Tensor scalar(T value) {
        auto owner = std::make_shared<T>(value);
        void* first = owner.get();
        return adopt({first, kDataTypeOf<T>, {}}, std::move(owner));
    }
    static Result<Tensor> copyOf(const TensorView& view);
    /// Converts as `convertElements` does.
    static Result<Tensor> convert(const TensorView& view, DataType type);

    /// The same elements under another shape of the same size.
    Tensor reshaped(const Shape& newShape) const { return {{data, type, newShape}, owner_}; }

private:
    Tensor(const TensorView& view, std::shared_ptr<void> owner)
        : TensorView(view), owner_(std::move(owner)) {}
    /// Charges elements that are in no Buffer to the current ResourceScope.
    static Tensor adopt(const TensorView& view, std::shared_ptr<void> owner);

    std::shared_ptr<void> owner_;
};

/// In type, in shape and bit for bit.
bool operator==(const Tensor& a, const Tensor& b);

using NamedTensors = std::map<std::string, Tensor>;

/// Copies between views of the same size. Floats going to integers truncate and saturate, with 0
/// for NaN; integers wrap. A narrow type takes each number as `narrowCode` does.
void convertElements(const TensorView& from, const TensorView& to,
                     Narrowing narrowing = {}) noexcept;

/// ‖actual − expected‖₂ / ‖expected‖₂. Infinite if the shapes differ, or if one side has a NaN or
/// an infinity that the other lacks.
double relativeError(const TensorView& actual, const TensorView& expected);

} // namespace arenascope
