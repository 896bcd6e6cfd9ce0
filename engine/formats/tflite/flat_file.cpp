#include "engine/formats/tflite/flat_file.h"

namespace arenascope::tflite {

Result<FlatFile> FlatFile::open(std::shared_ptr<const SourceFile> source) {
    FlatFile file;
    file.bytes_ = TRY(
        Buffer::allocate(std::min<std::uint64_t>(source->size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1)));
    TRY(source->read(0, {file.bytes_.data(), file.bytes_.size()}));
    constexpr int kDeepest = 16;
    constexpr int kMostTables = 10'000'000;
    flatbuffers::Verifier verifier(file.bytes_.as<std::uint8_t>(), file.bytes_.size(), kDeepest,
                                   kMostTables);
    if (!schema::VerifyModelBuffer(verifier))
        return invalid("this TFLite file is cut off or damaged");
    constexpr std::uint32_t kVersion = 3;
    if (file.model().version() != kVersion)
        return unsupported("this TFLite file has version {}, and only version {} can be read",
                           file.model().version(), kVersion);
    file.source_ = std::move(source);
    return file;
}

Result<FileRange> FlatFile::buffer(std::uint32_t index) const {
    if (index == 0 && sizeOf(model().buffers()) == 0)
        return FileRange();
    const schema::Buffer& buffer = *TRY(tableAt(model().buffers(), index, Message("buffer")));
    if (buffer.data() != nullptr)
        return FileRange{
            static_cast<std::uint64_t>(buffer.data()->Data() - bytes_.as<std::uint8_t>()),
            buffer.data()->size()};
    if (buffer.offset() <= 1) // Converters write 1 for none.
        return FileRange();
    if (buffer.offset() > source_->size() || buffer.size() > source_->size() - buffer.offset())
        return invalid("this TFLite file is cut off or damaged");
    return FileRange{buffer.offset(), buffer.size()};
}

Status FlatFile::count(std::size_t bytes) {
    constexpr std::size_t kMostCopied = std::size_t{512} << 20;
    copied_ += bytes;
    if (copied_ > kMostCopied)
        return overLimit("its names and lists take more than {}", bytesToText(kMostCopied));
    return {};
}

Result<std::string> FlatFile::text(const flatbuffers::String* string) {
    TRY(count(sizeof(std::string) + (string != nullptr ? string->size() : 0)));
    return flatbuffers::GetString(string);
}

} // namespace arenascope::tflite
