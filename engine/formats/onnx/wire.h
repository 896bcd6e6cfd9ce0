#pragma once

#include "engine/core/source_file.h"
#include "engine/formats/onnx/fields.h"

#include <protozero/exception.hpp>
#include <protozero/types.hpp>

#include <optional>
#include <vector>

namespace arenascope::onnx {

/// protozero reports by throwing, so parsing does too, as far as `parsing`.
struct ParseFailure : std::exception {
    explicit ParseFailure(Failure reason) : failure(std::move(reason)) {}
    Failure failure;
};

/// Runs `parse`, and turns what it throws into an error.
template <class Parse>
auto parsing(const Parse& parse) -> Result<decltype(parse())> {
    try {
        return parse();
    } catch (const ParseFailure& thrown) {
        return thrown.failure;
    } catch (const protozero::end_of_buffer_exception&) {
        return invalid("the file is cut off or damaged; download or export it again");
    } catch (const protozero::exception&) {
        return invalid("this is not an ONNX model, or it is damaged");
    }
}

class FileWindow;

/// A message or a string, as a range of a file. Holding one reads nothing.
struct Encoded {
    FileWindow* file = nullptr;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// Reads the part of a file that is being parsed. A mapping would raise SIGBUS if the file shrank.
class FileWindow {
public:
    explicit FileWindow(const SourceFile& file) : file_(file) {}

    Encoded whole() { return {this, 0, file_.size()}; }
    /// The range must be in the file. The view lasts until the next call.
    std::string_view read(std::uint64_t offset, std::size_t size);

private:
    const SourceFile& file_;
    std::uint64_t start_ = 0;
    std::string bytes_;
};

/// The fields of one message. After each `next`, the value must be read or skipped.
class FieldReader {
public:
    explicit FieldReader(const Encoded& message) : rest_(message) {}

    bool next();
    void skip();

    std::int64_t integer();
    float real();
    std::string text();
    Encoded bytes();

    /// A repeated number may be written packed or one at a time.
    void appendTo(std::vector<std::int64_t>& numbers);
    void appendTo(std::vector<float>& numbers) { appendFixed(numbers, Wire::fixed32); }
    void appendTo(std::vector<double>& numbers) { appendFixed(numbers, Wire::fixed64); }

protected:
    FieldNumber number() const { return number_; }

private:
    using Wire = protozero::pbf_wire_type;

    void expect(Wire wire) const;
    std::uint64_t varint();
    Encoded take(std::uint64_t size);

    template <class T>
    void appendFixed(std::vector<T>& numbers, Wire single) {
        const Encoded values = wire_ == single ? take(sizeof(T)) : bytes();
        const std::size_t count = values.size / sizeof(T);
        if (count == 0)
            return;
        numbers.resize(numbers.size() + count);
        values.file->read(values.offset, values.size)
            .copy(reinterpret_cast<char*>(&numbers[numbers.size() - count]), count * sizeof(T));
    }

    Encoded rest_;
    FieldNumber number_ = 0;
    Wire wire_ = Wire::unknown;
};

template <class Field>
class Fields : public FieldReader {
public:
    using FieldReader::FieldReader;

    Field field() const { return static_cast<Field>(number()); }

    /// Skips a field that has no bearing on a run. One that a later ONNX added may well have.
    void skipUnlessNew(std::int64_t irVersion) {
        if (irVersion > kNewestIrVersion && field() > Field::Last)
            throw ParseFailure(unsupported("the file is of ONNX's IR version {}, and has a field "
                                           "that version {}, the newest known here, does not",
                                           irVersion, kNewestIrVersion));
        skip();
    }
};

/// Every occurrence of a field that holds a message or a string.
template <class Field>
std::vector<Encoded> occurrences(const Encoded& message, Field wanted) {
    std::vector<Encoded> found;
    for (Fields<Field> fields(message); fields.next();) {
        if (fields.field() == wanted)
            found.push_back(fields.bytes());
        else
            fields.skip();
    }
    return found;
}

/// Protobuf would merge a second occurrence of a submessage into the first, so that is refused.
void keepOnce(std::optional<Encoded>& kept, const Encoded& submessage);

std::pair<std::string, std::string> parseEntry(const Encoded& message);

} // namespace arenascope::onnx
