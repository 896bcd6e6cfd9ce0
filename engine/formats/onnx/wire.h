#pragma once

#include "engine/core/error.h"
#include "engine/formats/onnx/fields.h"

#include <protozero/pbf_message.hpp>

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

/// The fields of one message. It checks each wire type, which protozero only asserts.
template <class Field>
class Fields {
public:
    explicit Fields(std::string_view bytes) : message_(bytes.data(), bytes.size()) {}

    bool next() { return message_.next(); }
    Field field() const { return message_.tag(); }
    void skip() { message_.skip(); }

    std::int64_t integer() { return expect(Wire::varint).get_int64(); }
    float real() { return expect(Wire::fixed32).get_float(); }
    std::string text() { return std::string(bytes()); }
    std::string_view bytes() {
        const protozero::data_view view = expect(Wire::length_delimited).get_view();
        return {view.data(), view.size()};
    }

    /// A repeated number may be written packed or one at a time.
    template <class T>
    void appendTo(std::vector<T>& numbers) {
        if (message_.wire_type() != Wire::length_delimited) {
            if constexpr (std::is_same_v<T, double>)
                numbers.push_back(expect(Wire::fixed64).get_double());
            else if constexpr (std::is_same_v<T, float>)
                numbers.push_back(real());
            else
                numbers.push_back(integer());
        } else if constexpr (std::is_integral_v<T>) {
            for (const std::int64_t number : message_.get_packed_int64())
                numbers.push_back(number);
        } else if (const std::string_view packed = bytes(); packed.size() >= sizeof(T)) {
            const std::size_t count = packed.size() / sizeof(T);
            numbers.resize(numbers.size() + count);
            packed.copy(reinterpret_cast<char*>(&numbers[numbers.size() - count]),
                        count * sizeof(T));
        }
    }

private:
    using Wire = protozero::pbf_wire_type;

    protozero::pbf_message<Field>& expect(Wire type) {
        if (message_.wire_type() != type)
            throw protozero::unknown_pbf_wire_type_exception();
        return message_;
    }

    protozero::pbf_message<Field> message_;
};

inline std::pair<std::string, std::string> parseEntry(std::string_view bytes) {
    std::pair<std::string, std::string> entry;
    for (Fields<EntryField> fields(bytes); fields.next();) {
        switch (fields.field()) {
        case EntryField::Key: entry.first = fields.text(); break;
        case EntryField::Value: entry.second = fields.text(); break;
        default: fields.skip();
        }
    }
    return entry;
}

} // namespace arenascope::onnx
