#include "engine/formats/npy/npy.h"

#include "engine/core/source_file.h"
#include "engine/formats/npy/npy_header.h"

#include <bit>
#include <cstring>

namespace arenascope {
namespace {

static_assert(std::endian::native == std::endian::little);

void swapByteOrder(const TensorView& tensor) {
    const std::size_t width = byteSize(tensor.type);
    for (std::size_t at = 0, end = tensor.bytes(); at < end; at += width)
        std::reverse(tensor.raw() + at, tensor.raw() + at + width);
}

/// `stored` has its first axis varying fastest.
Result<Tensor> toRowMajor(const TensorView& stored) {
    Tensor tensor = TRY(Tensor::zeros(stored.type, stored.shape));
    const std::size_t width = byteSize(stored.type);
    const Shape strides = stored.shape.strides();
    for (Index from = 0, count = stored.elements(); from < count; ++from) {
        Index to = 0;
        for (Index axis = 0, rest = from; axis < stored.rank(); rest /= stored.shape[axis++])
            to += rest % stored.shape[axis] * strides[axis];
        std::memcpy(tensor.raw() + to * width, stored.raw() + from * width, width);
    }
    return tensor;
}

Result<Tensor> readArray(const SourceFile& file) {
    const NpyHeader header = TRY(parseNpyHeader(TRY(file.head(kLongestNpyHeader))));
    const std::size_t bytes = TRY(checkedBytes(header.type, header.shape));
    if (bytes > file.size() - header.bytes)
        return invalid("the file is cut off: {} {} needs {} bytes, and it has {}", header.type,
                       header.shape, bytes, file.size() - header.bytes);

    Tensor tensor = TRY(Tensor::zeros(header.type, header.shape));
    TRY(file.read(header.bytes, {tensor.raw(), bytes}));
    if (header.bigEndian)
        swapByteOrder(tensor);
    if (header.type == DataType::Bool)
        convertElements(tensor, tensor); // Turns every byte into 0 or 1.
    return header.fortranOrder ? toRowMajor(tensor) : tensor;
}

} // namespace

Result<Tensor> readNpy(const std::filesystem::path& path) {
    return inFile(path.native(), readArray(*TRY(SourceFile::open(path))));
}

Status writeNpy(const std::filesystem::path& path, const TensorView& tensor) {
    if (isNarrow(
            tensor.type)) { // NumPy has none of these types, and the wider one holds every value.
        const DataType wider = isNarrowInteger(tensor.type) ? DataType::Int8 : DataType::Float32;
        return writeNpy(path, TRY(Tensor::convert(tensor, wider)));
    }
    const std::string header =
        TRY(inFile(path.native(), formatNpyHeader(tensor.type, tensor.shape)));
    const std::array<std::string_view, 2> parts{header, {tensor.as<char>(), tensor.bytes()}};
    return writeFileAtomically(path, parts);
}

} // namespace arenascope
