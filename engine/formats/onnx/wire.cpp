#include "engine/formats/onnx/wire.h"

#include <protozero/varint.hpp>

namespace arenascope::onnx {

std::string_view FileWindow::read(std::uint64_t offset, std::size_t size) {
    constexpr std::uint64_t kReadAhead = 16 << 10;
    if (offset < start_ || offset + size > start_ + bytes_.size()) {
        start_ = offset;
        bytes_.resize(std::max<std::uint64_t>(size, std::min(kReadAhead, file_.size() - offset)));
        if (const Status read = file_.read(offset, std::as_writable_bytes(std::span(bytes_)));
            !read)
            throw ParseFailure(Failure(read.error()));
    }
    return std::string_view(bytes_).substr(offset - start_, size);
}

bool FieldReader::next() {
    if (rest_.size == 0)
        return false;
    const auto key = static_cast<std::uint32_t>(varint());
    number_ = key >> 3;
    wire_ = static_cast<Wire>(key & 7);
    if (number_ == 0)
        throw protozero::invalid_tag_exception();
    return true;
}

void FieldReader::skip() {
    switch (wire_) {
    case Wire::varint: varint(); break;
    case Wire::fixed32: take(4); break;
    case Wire::fixed64: take(8); break;
    default: bytes();
    }
}

std::int64_t FieldReader::integer() {
    expect(Wire::varint);
    return static_cast<std::int64_t>(varint());
}

float FieldReader::real() {
    expect(Wire::fixed32);
    std::vector<float> number;
    appendTo(number);
    return number.front();
}

std::string FieldReader::text() {
    const Encoded text = bytes();
    return std::string(text.file->read(text.offset, text.size));
}

Encoded FieldReader::bytes() {
    expect(Wire::length_delimited);
    return take(varint());
}

void FieldReader::appendTo(std::vector<std::int64_t>& numbers) {
    if (wire_ != Wire::length_delimited) {
        numbers.push_back(integer());
        return;
    }
    for (FieldReader packed(bytes()); packed.rest_.size > 0;)
        numbers.push_back(static_cast<std::int64_t>(packed.varint()));
}

void FieldReader::expect(Wire wire) const {
    if (wire_ != wire)
        throw protozero::unknown_pbf_wire_type_exception();
}

std::uint64_t FieldReader::varint() {
    const std::string_view ahead = rest_.file->read(
        rest_.offset, std::min<std::uint64_t>(rest_.size, protozero::max_varint_length));
    const char* end = ahead.begin();
    const std::uint64_t number = protozero::decode_varint(&end, ahead.end());
    take(end - ahead.begin());
    return number;
}

Encoded FieldReader::take(std::uint64_t size) {
    if (size > rest_.size)
        throw protozero::end_of_buffer_exception();
    const Encoded taken{rest_.file, rest_.offset, size};
    rest_.offset += size;
    rest_.size -= size;
    return taken;
}

void keepOnce(std::optional<Encoded>& kept, const Encoded& submessage) {
    if (kept)
        throw ParseFailure(unsupported("the file has a graph, a tensor or a type in several parts; "
                                       "load it with ONNX and save it again"));
    kept = submessage;
}

std::pair<std::string, std::string> parseEntry(const Encoded& message) {
    std::pair<std::string, std::string> entry;
    for (Fields<EntryField> fields(message); fields.next();) {
        switch (fields.field()) {
        case EntryField::Key: entry.first = fields.text(); break;
        case EntryField::Value: entry.second = fields.text(); break;
        default: fields.skip();
        }
    }
    return entry;
}

} // namespace arenascope::onnx
