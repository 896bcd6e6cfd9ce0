#include "engine/formats/npy/npy.h"

#include "engine/formats/npy/npy_header.h"
#include "engine/formats/npy/zip_archive.h"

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

Result<Tensor> inOurOrder(Tensor stored, const NpyHeader& header) {
    if (header.bigEndian)
        swapByteOrder(stored);
    if (header.type == DataType::Bool)
        convertElements(stored, stored); // Turns every byte into 0 or 1.
    return header.fortranOrder ? toRowMajor(stored) : stored;
}

Result<Tensor> readArray(const SourceFile& file) {
    const NpyHeader header = TRY(parseNpyHeader(TRY(file.head(kLongestNpyHeader))));
    const std::size_t bytes = TRY(checkedBytes(header.type, header.shape));
    if (bytes > file.size() - header.bytes)
        return invalid("the file is cut off: {} {} needs {} bytes, and it has {}", header.type,
                       header.shape, bytes, file.size() - header.bytes);

    Tensor tensor = TRY(Tensor::zeros(header.type, header.shape));
    TRY(file.read(header.bytes, {tensor.raw(), bytes}));
    return inOurOrder(tensor, header);
}

Result<NpzArray> arrayIn(const std::shared_ptr<const ZipArchive>& archive, const ZipEntry& entry,
                         std::string name) {
    std::string start(std::min(entry.bytes, kLongestNpyHeader), '\0');
    TRY(archive->read(entry, 0, std::as_writable_bytes(std::span(start))));
    const NpyHeader header = TRY(parseNpyHeader(start));
    if (TRY(checkedBytes(header.type, header.shape)) > entry.bytes - header.bytes)
        return invalid("the array {} is cut off", entry.name);
    return NpzArray{std::move(name), header.type, header.shape, [=]() -> Result<Tensor> {
                        Tensor tensor = TRY(Tensor::zeros(header.type, header.shape));
                        TRY(archive->read(entry, header.bytes, {tensor.raw(), tensor.bytes()}));
                        return inOurOrder(tensor, header);
                    }};
}

} // namespace

Result<Tensor> readNpy(const std::filesystem::path& path) {
    return inFile(path.native(), readArray(*TRY(SourceFile::open(path))));
}

Result<std::vector<NpzArray>> listNpz(const std::shared_ptr<const SourceFile>& file) {
    constexpr std::string_view kExtension = ".npy";
    const auto archive = TRY(ZipArchive::open(file));
    std::vector<NpzArray> arrays;
    for (const std::vector<ZipEntry> entries = TRY(archive->entries());
         const ZipEntry& entry : entries)
        if (entry.name.ends_with(kExtension))
            arrays.push_back(TRY(arrayIn(
                archive, entry, entry.name.substr(0, entry.name.size() - kExtension.size()))));
    return arrays;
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
