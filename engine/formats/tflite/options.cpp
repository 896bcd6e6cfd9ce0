#include "engine/formats/tflite/options.h"

#include <flatbuffers/flexbuffers.h>
#include <flatbuffers/minireflect.h>

namespace arenascope::tflite {
namespace {

Result<Attributes> builtInOptions(FlatFile& file, const schema::Operator& op) {
    const flatbuffers::TypeTable& kinds = *schema::OptionsTypeTable();
    const Index kind = flatbuffers::LookupEnum(static_cast<Index>(op.options_type()), kinds.values,
                                               kinds.num_elems);
    Attributes attributes;
    if (kind <= 0 || op.options() == nullptr)
        return attributes;
    const flatbuffers::TypeTable& fields = *kinds.type_refs[kinds.type_codes[kind].sequence_ref]();
    const auto& table = *static_cast<const flatbuffers::Table*>(op.options());
    for (std::size_t i = 0; i < fields.num_elems; ++i) {
        const flatbuffers::TypeCode type = fields.type_codes[i];
        const auto field = flatbuffers::FieldIndexToOffset(static_cast<flatbuffers::voffset_t>(i));
        const std::string name = fields.names[i];
        if (type.sequence_ref >= 0) {
            const auto number = table.GetField<std::int8_t>(field, 0);
            const char* word = flatbuffers::EnumName(number, fields.type_refs[type.sequence_ref]());
            attributes[name] = word != nullptr ? word : toText(Index{number});
        } else if (!table.CheckField(field)) {
            continue;
        } else if (type.is_repeating != 0) {
            attributes[name] = TRY(file.numbers<Index>(
                table.GetPointer<const flatbuffers::Vector<std::int32_t>*>(field)));
        } else if (type.base_type == flatbuffers::ET_FLOAT) {
            attributes[name] = table.GetField<float>(field, 0);
        } else {
            attributes[name] = type.base_type == flatbuffers::ET_BOOL
                                   ? Index{table.GetField<std::uint8_t>(field, 0)}
                                   : Index{table.GetField<std::int32_t>(field, 0)};
        }
    }
    return attributes;
}

/// MediaPipe stores a C struct, whose paddings count from 1.
Attributes transposedConvolutionOptions(std::span<const std::uint8_t> bytes) {
    std::array<std::int32_t, 3> numbers{};
    std::memcpy(numbers.data(), bytes.data(), std::min(bytes.size(), sizeof(numbers)));
    return {{"padding", numbers[0] == 1 ? "SAME" : "VALID"},
            {"stride_w", Index{numbers[1]}},
            {"stride_h", Index{numbers[2]}}};
}

/// Most custom operators keep a FlexBuffers map, but any may keep what it likes.
Result<Attributes> flexibleOptions(FlatFile& file, std::span<const std::uint8_t> stored) {
    constexpr std::size_t kLargestMap = 4096;
    Attributes attributes;
    if (stored.size() > kLargestMap)
        return attributes;
    const std::vector bytes(stored.begin(), stored.end()); // Aligned, as its numbers must be.
    std::vector<std::uint8_t> visited;
    if (!flexbuffers::VerifyBuffer(bytes.data(), bytes.size(), &visited) ||
        !flexbuffers::GetRoot(bytes).IsMap())
        return attributes;
    const flexbuffers::Map map = flexbuffers::GetRoot(bytes).AsMap();
    for (std::size_t i = 0; i < std::min(map.size(), map.Keys().size()); ++i) {
        const char* key = map.Keys()[i].AsKey();
        const std::string name(key,
                               strnlen(key, reinterpret_cast<const char*>(&bytes.back()) - key));
        TRY(file.count(sizeof(Attribute) + name.size()));
        if (const flexbuffers::Reference value = map.Values()[i]; value.IsFloat())
            attributes[name] = value.AsFloat();
        else if (value.IsIntOrUint() || value.IsBool())
            attributes[name] = Index{value.AsInt64()};
    }
    return attributes;
}

} // namespace

Result<Attributes> readOptions(FlatFile& file, const schema::Operator& op, std::string_view name) {
    if (FlatFile::sizeOf(op.custom_options()) == 0)
        return builtInOptions(file, op);
    const std::span bytes(op.custom_options()->data(), op.custom_options()->size());
    if (name == "Convolution2DTransposeBias")
        return transposedConvolutionOptions(bytes);
    return flexibleOptions(file, bytes);
}

} // namespace arenascope::tflite
