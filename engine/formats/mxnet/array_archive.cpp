#include "engine/formats/mxnet/array_archive.h"

#include "engine/formats/mxnet/zip_archive.h"
#include "engine/formats/npy/npy_header.h"

namespace arenascope::mxnet {
namespace {

constexpr std::string_view kArrayExtension = ".npy";

Result<Constant> arrayIn(const std::shared_ptr<const ZipArchive>& archive, const ZipEntry& entry) {
    if (entry.compressed)
        return unsupported("the array {} is compressed; save the arrays with numpy.savez",
                           entry.name);
    std::string start(std::min(entry.bytes, kLongestNpyHeader), '\0');
    TRY(archive->read(entry, 0, std::as_writable_bytes(std::span(start))));
    const NpyHeader header = TRY(parseNpyHeader(start));
    if (header.bigEndian || header.fortranOrder)
        return unsupported("the array {} is not little-endian and row-major", entry.name);
    if (TRY(checkedBytes(header.type, header.shape)) > entry.bytes - header.bytes)
        return invalid("the array {} is cut off", entry.name);
    return Constant(header.type, header.shape, [archive, entry, header]() -> Result<Tensor> {
        Tensor tensor = TRY(Tensor::zeros(header.type, header.shape));
        TRY(archive->read(entry, header.bytes, {tensor.raw(), tensor.bytes()}));
        if (header.type == DataType::Bool)
            convertElements(tensor, tensor); // Any byte but 0 becomes 1.
        return tensor;
    });
}

} // namespace

Result<Arrays> readArrayArchive(const std::shared_ptr<const SourceFile>& file) {
    const auto archive = TRY(ZipArchive::open(file));
    const std::vector<ZipEntry> entries = TRY(archive->entries());
    Arrays arrays;
    for (const ZipEntry& entry : entries) {
        if (!entry.name.ends_with(kArrayExtension))
            continue;
        const Constant elements = TRY(arrayIn(archive, entry));
        arrays.push_back(
            {entry.name.substr(0, entry.name.size() - kArrayExtension.size()), elements});
    }
    return arrays;
}

} // namespace arenascope::mxnet
