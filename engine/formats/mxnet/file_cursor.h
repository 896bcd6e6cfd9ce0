#pragma once

#include "engine/core/source_file.h"

namespace arenascope::mxnet {

/// Reads a file's little-endian fields in order, and refuses any that would pass its end.
class FileCursor {
public:
    explicit FileCursor(const SourceFile& file, std::uint64_t offset = 0)
        : file_(file), offset_(std::min(offset, file.size())) {}

    std::uint64_t offset() const { return offset_; }
    std::uint64_t remaining() const { return file_.size() - offset_; }

    /// Gives the offset of the bytes that it passes.
    Result<std::uint64_t> skip(std::uint64_t bytes) {
        if (bytes > remaining())
            return invalid("the file is cut off: {} bytes are needed at offset {}, and {} are left",
                           bytes, offset_, remaining());
        return std::exchange(offset_, offset_ + bytes);
    }

    template <class T>
    Result<T> number() {
        T value{};
        TRY(file_.read(TRY(skip(sizeof value)), std::as_writable_bytes(std::span(&value, 1))));
        return value;
    }

    Result<std::string> text(std::uint64_t bytes) {
        const std::uint64_t start = TRY(skip(bytes));
        std::string read(bytes, '\0');
        TRY(file_.read(start, std::as_writable_bytes(std::span(read))));
        return read;
    }

private:
    const SourceFile& file_;
    std::uint64_t offset_;
};

} // namespace arenascope::mxnet
