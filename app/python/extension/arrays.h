#pragma once

#include "app/python/library/runner.h"

#include <nanobind/ndarray.h>

#include <functional>
#include <numeric>

namespace arenascope::extension {

namespace nb = nanobind;

using Readable = nb::ndarray<nb::ro, nb::c_contig, nb::device::cpu>;
using Writable = nb::ndarray<nb::c_contig, nb::device::cpu>;

inline nb::dlpack::dtype dlpackType(nb::dlpack::dtype_code code, DataType type) {
    return {static_cast<std::uint8_t>(code), static_cast<std::uint8_t>(8 * byteSize(type)), 1};
}

/// How an array passes to and from NumPy. A type that NumPy lacks passes as its bits.
inline nb::dlpack::dtype numpyType(DataType type) {
    using enum DataType;
    using Code = nb::dlpack::dtype_code;
    switch (type) {
    case Float16:
    case Float32:
    case Float64: return dlpackType(Code::Float, type);
    case Int8:
    case Int16:
    case Int32:
    case Int64: return dlpackType(Code::Int, type);
    case Bool: return dlpackType(Code::Bool, type);
    default: return dlpackType(Code::UInt, type);
    }
}

/// Whether the engine can use `tensor` where it lies, as elements of `type`.
template <class View>
bool viewAs(nb::handle tensor, nb::dlpack::dtype type, View& view) {
    return nb::try_cast(tensor, view, false) && view.is_valid() && view.dtype() == type &&
           view.ndim() <= kMaxRank &&
           (view.size() == 0 ||
            reinterpret_cast<std::uintptr_t>(view.data()) % view.itemsize() == 0);
}

/// For any other tensor, Python says what is wrong, or gives a NumPy array to use in its place.
template <class View>
View viewOf(nb::handle tensor, const python::PortFacts& port) {
    // PyTorch may negate a tensor by setting a flag, which its DLPack leaves out.
    if (nb::hasattr(tensor, "is_neg") && nb::cast<bool>(tensor.attr("is_neg")()))
        throw python::Fault("InvalidError", "the tensor for '" + port.name +
                                                "' is negated lazily; call its resolve_neg()");
    View view;
    const auto own = port.type == DataType::BFloat16
                         ? dlpackType(nb::dlpack::dtype_code::Bfloat, port.type)
                         : numpyType(port.type);
    if (!isNarrow(port.type) && viewAs(tensor, own, view))
        return view;
    const nb::object adapt =
        nb::module_::import_("arenascope._arrays").attr(View::ReadOnly ? "as_input" : "as_output");
    const nb::bytes name(port.name.data(), port.name.size());
    if (!viewAs(adapt(tensor, name, port.typeName), numpyType(port.type), view))
        throw python::Fault("InvalidError", "the array for '" + port.name + "' cannot be used");
    return view;
}

template <class View>
python::Array arrayIn(const View& view) {
    return {const_cast<void*>(static_cast<const void*>(view.data())),
            Shape(std::span(view.shape_ptr(), view.ndim()))};
}

inline std::size_t bytesOf(const Shape& shape, DataType type) {
    return std::accumulate(shape.begin(), shape.end(), byteSize(type), std::multiplies());
}

template <class A, class B>
bool overlap(const A& a, const B& b) {
    const auto start = [](const auto& view) {
        return reinterpret_cast<std::uintptr_t>(view.data());
    };
    return std::max(start(a), start(b)) < std::min(start(a) + a.nbytes(), start(b) + b.nbytes());
}

/// A NumPy array that keeps `owner` alive.
inline nb::object toNumpy(const python::Array& array, DataType type, nb::handle owner) {
    std::array<std::size_t, kMaxRank> extents{};
    std::ranges::copy(array.shape, extents.begin());
    return nb::ndarray<nb::numpy>(array.data, array.shape.rank(), extents.data(), owner, nullptr,
                                  numpyType(type))
        .cast(nb::rv_policy::reference);
}

} // namespace arenascope::extension
