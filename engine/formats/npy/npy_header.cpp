#include "engine/formats/npy/npy_header.h"

#include <charconv>

namespace arenascope {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";

struct TypeCode {
    std::string_view code;
    DataType type;
};
constexpr auto kTypeCodes = std::to_array<TypeCode>({
    {"b1", DataType::Bool},
    {"i1", DataType::Int8},
    {"i2", DataType::Int16},
    {"i4", DataType::Int32},
    {"i8", DataType::Int64},
    {"u1", DataType::UInt8},
    {"u2", DataType::UInt16},
    {"u4", DataType::UInt32},
    {"u8", DataType::UInt64},
    {"f2", DataType::Float16},
    {"f4", DataType::Float32},
    {"f8", DataType::Float64},
});

Failure damagedHeader() {
    return invalid("the .npy header is damaged");
}

/// Reads the few Python literals that a header is made of.
class LiteralReader {
public:
    explicit LiteralReader(std::string_view text) : rest_(text) {}

    bool take(std::string_view token) {
        skipSpaces();
        const bool found = rest_.starts_with(token);
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    Status expect(std::string_view token) { return take(token) ? Status() : damagedHeader(); }

    Result<std::string_view> string() {
        const char quote = take("'") ? '\'' : take("\"") ? '"' : '\0';
        const std::size_t end = rest_.find(quote);
        if (quote == '\0' || end == std::string_view::npos)
            return damagedHeader();
        const std::string_view text = rest_.substr(0, end);
        rest_.remove_prefix(end + 1);
        return text;
    }

    Result<bool> boolean() {
        if (take("True"))
            return true;
        TRY(expect("False"));
        return false;
    }

    Result<Shape> tuple() {
        TRY(expect("("));
        Shape shape;
        for (bool more = true; !take(")"); more = take(",")) {
            Index extent = 0;
            const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), extent);
            if (!more || error != std::errc() || extent < 0)
                return damagedHeader();
            if (shape.rank() == kMaxRank)
                return overLimit("the array has more than {} axes", kMaxRank);
            shape.append(extent);
            rest_.remove_prefix(end - rest_.begin());
            take("L"); // Python 2's long integers.
        }
        return shape;
    }

private:
    void skipSpaces() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    }

    std::string_view rest_;
};

Status readDescription(LiteralReader& reader, NpyHeader& header) {
    if (reader.take("["))
        return unsupported("the array holds records; save each field as an array of its own");
    const std::string_view description = TRY(reader.string());
    const std::string_view code = description.substr(description.find_first_of("<>|=") == 0);
    const auto* const known = std::ranges::find(kTypeCodes, code, &TypeCode::code);
    if (code.starts_with('O'))
        return unsupported("the array holds Python objects; save an array of numbers");
    if (known == kTypeCodes.end())
        return unsupported("the array's type is '{}'; convert it to booleans, integers or floats "
                           "of at most 64 bits",
                           description.substr(0, 20));
    header.type = known->type;
    header.bigEndian = description.starts_with('>');
    return {};
}

Result<NpyHeader> parseDictionary(std::string_view text) {
    LiteralReader reader(text);
    NpyHeader header;
    std::optional<bool> fortranOrder;
    std::optional<Shape> shape;
    TRY(reader.expect("{"));
    for (; !reader.take("}"); reader.take(",")) {
        const std::string_view key = TRY(reader.string());
        TRY(reader.expect(":"));
        if (key == "descr")
            TRY(readDescription(reader, header));
        else if (key == "fortran_order")
            fortranOrder = TRY(reader.boolean());
        else if (key == "shape")
            shape = TRY(reader.tuple());
        else
            return damagedHeader();
    }
    if (header.type == DataType::Undefined || !fortranOrder || !shape)
        return damagedHeader();
    header.fortranOrder = *fortranOrder;
    header.shape = *shape;
    return header;
}

} // namespace

Result<NpyHeader> parseNpyHeader(std::string_view start) {
    if (start.starts_with("PK"))
        return invalid("this is a zip archive, such as an .npz file; save the one array with "
                       "numpy.save");
    if (!start.starts_with(kNpyMagic))
        return invalid("this is not a .npy file; write one with numpy.save");
    const auto byteAt = [&](std::size_t place) -> std::size_t {
        return place < start.size() ? static_cast<unsigned char>(start[place]) : 0;
    };

    const std::size_t version = byteAt(6);
    const std::size_t dictionaryStart = version == 1 ? 10 : 12;
    if (start.size() >= dictionaryStart && (version < 1 || version > 3))
        return unsupported("the file has version {} of the .npy format, and 1 to 3 can be read",
                           version);
    std::size_t length = 0;
    for (std::size_t place = dictionaryStart; place-- > 8;)
        length = length << 8 | byteAt(place);
    if (dictionaryStart + length > start.size())
        return start.size() < kLongestNpyHeader ? invalid("the file is cut off in its header")
                                                : damagedHeader();

    NpyHeader header = TRY(parseDictionary(start.substr(dictionaryStart, length)));
    header.bytes = dictionaryStart + length;
    return header;
}

Result<std::string> formatNpyHeader(DataType type, const Shape& shape) {
    const auto* const known = std::ranges::find(kTypeCodes, type, &TypeCode::type);
    if (known == kTypeCodes.end())
        return unsupported("a .npy file cannot hold {}", type);

    std::string text = byteSize(type) == 1 ? "{'descr': '|" : "{'descr': '<";
    text.append(known->code).append("', 'fortran_order': False, 'shape': (");
    for (int axis = 0; axis < shape.rank(); ++axis)
        text += (axis > 0 ? ", " : "") + toText(shape[axis]);
    text += shape.rank() == 1 ? ",), }" : "), }";

    // As NumPy does: leave room for the first axis to grow, and align the elements.
    constexpr std::size_t kGrowthDigits = 21;
    constexpr std::size_t kPreambleBytes = 10;
    if (shape.rank() > 0)
        text.append(kGrowthDigits - toText(shape[0]).size(), ' ');
    text.append(64 - (kPreambleBytes + text.size() + 1) % 64, ' ').append("\n");

    std::string header(kNpyMagic);
    header += {1, 0, static_cast<char>(text.size()), static_cast<char>(text.size() >> 8)};
    return header + text;
}

} // namespace arenascope
