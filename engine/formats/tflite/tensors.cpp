#include "engine/formats/tflite/tensors.h"

#include "engine/formats/tflite/sparse_weights.h"

#include <cmath>

namespace arenascope::tflite {
namespace {

/// Undefined for what no tensor of ours can hold.
DataType dataTypeOf(schema::TensorType type) {
    using enum DataType;
    constexpr std::array kTypes{Float32,  Float16,   Int32,     UInt8,        Int64,     Undefined,
                                Bool,     Int16,     Undefined, Int8,         Float64,   Undefined,
                                UInt64,   Undefined, Undefined, UInt32,       UInt16,    Int4,
                                BFloat16, Int2,      UInt4,     Float8E4M3FN, Float8E5M2};
    const auto index = static_cast<std::uint8_t>(type);
    return index < kTypes.size() ? kTypes[index] : Undefined;
}

Result<std::optional<Quantization>> quantizationOf(FlatFile& file, const schema::Tensor& tensor,
                                                   DataType type, const Shape& shape) {
    const schema::Quantization* written = tensor.quantization();
    if (written == nullptr || !(isInteger(type) || isNarrowInteger(type)))
        return std::nullopt;
    Quantization found{TRY(file.numbers<float>(written->scale()))};
    found.zeroPoints = TRY(file.numbers<Index>(written->zero_point()));
    // Old converters give indices a scale of 0.
    if (std::ranges::all_of(found.scales, [](float scale) { return scale == 0; }))
        return std::nullopt;
    if (found.scales.size() > 1) // A bias may name the axis of its layer's weights.
        found.axis = shape.rank() == 1 ? 0 : written->quantized_dimension();
    if (found.zeroPoints.size() <= 1)
        found.zeroPoints.resize(found.scales.size(),
                                found.zeroPoints.empty() ? 0 : Index{found.zeroPoints.front()});
    const bool fits = found.scales.size() == 1 || (found.axis >= 0 && found.axis < shape.rank() &&
                                                   shape[found.axis] == std::ssize(found.scales));
    if (!fits || found.zeroPoints.size() != found.scales.size())
        return invalid("its {} scales and {} zero points do not fit its shape, {}",
                       found.scales.size(), found.zeroPoints.size(), shape);
    if (!std::ranges::all_of(found.scales, [](float x) { return std::isfinite(x) && x >= 0; }))
        return invalid("a scale is negative or not finite");
    return found;
}

Constant resetState(DataType type, const Shape& shape, Index zeroPoint) {
    return {type, shape, [=]() -> Result<Tensor> {
                const Tensor zeros = TRY(Tensor::zeros(DataType::Int64, shape));
                std::ranges::fill(zeros.values<Index>(), zeroPoint);
                return Tensor::convert(zeros, type);
            }};
}

Result<std::optional<Constant>> elementsOf(FlatFile& file, const schema::Tensor& tensor,
                                           const FileTensor& read, const Shape& shape) {
    const DataType type = read.declared.dtype;
    const FileRange data = TRY(file.buffer(tensor.buffer()));
    if (type == DataType::Undefined || (data.size == 0 && !read.isState && shape.elements() != 0))
        return std::nullopt;
    TRY(checkedBytes(type, shape));
    if (data.size == 0)
        return resetState(type, shape, read.quantization ? read.quantization->zeroPoints[0] : 0);
    if (tensor.sparsity() != nullptr) {
        const Shape stored{static_cast<Index>(data.size * 8 / bitWidth(type))};
        return TRY(densified(file, *tensor.sparsity(),
                             Constant::stored(type, stored, file.source(), data.offset), shape));
    }
    if (data.size < packedBytes(type, shape.elements()))
        return invalid("it has {} bytes, too few for {} of shape {}", data.size, type, shape);
    return Constant::stored(type, shape, file.source(), data.offset);
}

Result<FileTensor> describeTensor(FlatFile& file, const schema::Tensor& tensor, std::string name) {
    const std::vector<Index> extents = TRY(file.numbers<Index>(tensor.shape()));
    if (extents.size() > kMaxRank)
        return overLimit("it has {} axes; the limit is {}", extents.size(), kMaxRank);
    const Shape shape(extents);
    if (!shape.checkedElements())
        return invalid("no tensor can have the shape {}", shape);

    FileTensor read{.declared = {std::move(name), dataTypeOf(tensor.type())},
                    .isState = tensor.is_variable()};
    if (read.declared.dtype == DataType::Undefined)
        read.declared.otherType = schema::EnumNameTensorType(tensor.type());
    const std::vector<Index> open = TRY(file.numbers<Index>(tensor.shape_signature()));
    std::vector<DeclaredDim>& declared = read.declared.shape.emplace(extents.size());
    for (std::size_t axis = 0; axis < extents.size(); ++axis)
        if (open.size() != extents.size() || open[axis] >= 0)
            declared[axis] = extents[axis];

    read.quantization = TRY(quantizationOf(file, tensor, read.declared.dtype, shape));
    // Without its blocks' scales, it is as good as absent.
    if (tensor.quantization() != nullptr && tensor.quantization()->details_type() != 0)
        read.declared.otherType = "blockwise";
    else
        read.elements = TRY(elementsOf(file, tensor, read, shape));
    return read;
}

} // namespace

Result<FileTensor> readTensor(FlatFile& file, const schema::Tensor& tensor,
                              const std::string& name) {
    Result<FileTensor> read = describeTensor(file, tensor, name);
    if (!read)
        read.error().message = Message("tensor {}: {}", name, read.error().message);
    return read;
}

} // namespace arenascope::tflite
