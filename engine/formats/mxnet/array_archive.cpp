#include "engine/formats/mxnet/array_archive.h"

#include "engine/formats/mxnet/file_cursor.h"
#include "engine/formats/npy/npy_header.h"

namespace arenascope::mxnet {
namespace {

constexpr std::string_view kDirectoryEntry = "PK\1\2";
constexpr std::string_view kDirectoryEnd = "PK\5\6";
constexpr std::string_view kArrayExtension = ".npy";
/// Stands in a 32-bit field for a number that is in a ZIP64 record.
constexpr std::uint64_t kSeeZip64 = 0xFFFFFFFF;

struct ZipEntry {
    std::string name;
    bool compressed = false;
    std::uint64_t bytes = 0;
    std::uint64_t header = 0;
};

Result<std::uint64_t> findZipDirectory(const SourceFile& file) {
    constexpr std::uint64_t kLongestTail = 22 + 0xFFFF; // The last record, with a comment.
    const std::uint64_t start = file.size() - std::min(file.size(), kLongestTail);
    const std::size_t found =
        TRY(FileCursor(file, start).text(file.size() - start)).rfind(kDirectoryEnd);
    if (found == std::string::npos)
        return invalid("the file is cut off: the archive's directory is missing");
    const std::uint64_t end = start + found;
    const std::uint64_t directory = TRY(FileCursor(file, end + 16).number<std::uint32_t>());
    if (directory != kSeeZip64)
        return directory;
    const auto wideEnd = TRY(FileCursor(file, end - 12).number<std::uint64_t>());
    return FileCursor(file, wideEnd + 48).number<std::uint64_t>();
}

/// `cursor` is just past the signature of an entry of the directory, and ends up past the entry.
Result<ZipEntry> readZipEntry(const SourceFile& file, FileCursor& cursor) {
    ZipEntry entry;
    TRY(cursor.skip(6));
    entry.compressed = TRY(cursor.number<std::uint16_t>()) != 0;
    TRY(cursor.skip(8));
    std::uint64_t packedBytes = TRY(cursor.number<std::uint32_t>());
    entry.bytes = TRY(cursor.number<std::uint32_t>());
    const auto nameBytes = TRY(cursor.number<std::uint16_t>());
    const auto extraBytes = TRY(cursor.number<std::uint16_t>());
    const auto commentBytes = TRY(cursor.number<std::uint16_t>());
    TRY(cursor.skip(8));
    entry.header = TRY(cursor.number<std::uint32_t>());
    entry.name = TRY(cursor.text(nameBytes));

    FileCursor extra(file, TRY(cursor.skip(extraBytes)));
    while (extra.offset() + 4 <= cursor.offset()) {
        const bool isZip64 = TRY(extra.number<std::uint16_t>()) == 1;
        FileCursor field(file, TRY(extra.skip(TRY(extra.number<std::uint16_t>()))));
        for (std::uint64_t* number : {&entry.bytes, &packedBytes, &entry.header})
            if (isZip64 && *number == kSeeZip64)
                *number = TRY(field.number<std::uint64_t>());
    }
    TRY(cursor.skip(commentBytes));
    return entry;
}

Result<Constant> arrayIn(const std::shared_ptr<const SourceFile>& file, const ZipEntry& entry) {
    if (entry.compressed)
        return unsupported("the array {} is compressed; save the arrays with numpy.savez",
                           entry.name);
    FileCursor cursor(*file, entry.header);
    TRY(cursor.skip(26));
    const auto nameBytes = TRY(cursor.number<std::uint16_t>());
    TRY(cursor.skip(nameBytes + TRY(cursor.number<std::uint16_t>())));
    const std::uint64_t start = TRY(cursor.skip(entry.bytes));

    const NpyHeader header = TRY(parseNpyHeader(
        TRY(FileCursor(*file, start).text(std::min(entry.bytes, kLongestNpyHeader)))));
    if (header.bigEndian || header.fortranOrder)
        return unsupported("the array {} is not little-endian and row-major", entry.name);
    if (TRY(checkedBytes(header.type, header.shape)) > entry.bytes - header.bytes)
        return invalid("the array {} is cut off", entry.name);
    return Constant::stored(header.type, header.shape, file, start + header.bytes);
}

} // namespace

Result<Arrays> readArrayArchive(const std::shared_ptr<const SourceFile>& file) {
    FileCursor cursor(*file, TRY(findZipDirectory(*file)));
    Arrays arrays;
    while (TRY(cursor.text(kDirectoryEntry.size())) == kDirectoryEntry) {
        const ZipEntry entry = TRY(readZipEntry(*file, cursor));
        if (!entry.name.ends_with(kArrayExtension))
            continue;
        const Constant elements = TRY(arrayIn(file, entry));
        arrays.push_back(
            {entry.name.substr(0, entry.name.size() - kArrayExtension.size()), elements});
    }
    return arrays;
}

} // namespace arenascope::mxnet
