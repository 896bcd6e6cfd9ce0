#include "engine/core/tensor.h"
#include "engine/formats/onnx/fields.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/onnx_tree.h"

#include <bit>

namespace arenascope::fuzz {
namespace {

using onnx::TensorField;

struct Spot {
    OnnxField* field;
    OnnxField* parent;

    template <class Tag>
    bool is(Holds message, Tag tag) const {
        return parent->holds == message && field->tag == static_cast<std::uint32_t>(tag);
    }
    bool isExtent() const {
        return is(Holds::Tensor, TensorField::Dims) || is(Holds::Dim, onnx::DimField::Value);
    }
    bool isElementType() const {
        return is(Holds::Tensor, TensorField::DataType) ||
               is(Holds::TensorType, onnx::TensorTypeField::ElementType);
    }
};
using Spots = std::vector<Spot>;

void listSpots(OnnxField& message, Spots& spots) {
    for (OnnxField& field : message.fields) {
        spots.push_back({&field, &message});
        listSpots(field, spots);
    }
}

template <class Wanted>
Spots only(Spots spots, const Wanted& wanted) {
    std::erase_if(spots, [&](const Spot& spot) { return !std::invoke(wanted, spot); });
    return spots;
}

DataType elementTypeOf(OnnxField& tensor) {
    const OnnxField* type = tensor.find(TensorField::DataType);
    return dataTypeFromOnnx(type != nullptr ? type->number : 0).value_or(DataType::Undefined);
}

/// Gives each small tensor as many bytes as its shape and type now ask for.
void fitRawData(OnnxField& message) {
    constexpr double kMostBytes = 8192;
    auto bytes = static_cast<double>(byteSize(elementTypeOf(message)));
    for (OnnxField& field : message.fields) {
        fitRawData(field);
        if (Spot{&field, &message}.is(Holds::Tensor, TensorField::Dims))
            bytes *= static_cast<double>(field.number);
    }
    OnnxField* raw = message.find(TensorField::RawData);
    if (message.holds == Holds::Tensor && raw != nullptr && bytes >= 0 && bytes <= kMostBytes)
        raw->bytes.resize(static_cast<std::size_t>(bytes));
}

void changeElement(OnnxField& tensor, Random& random) {
    const DataType type = elementTypeOf(tensor);
    OnnxField* raw = tensor.find(TensorField::RawData);
    const std::size_t width = byteSize(type);
    if (raw == nullptr || width == 0 || raw->bytes.size() < width)
        return;
    Index integer = awkwardInteger(random);
    float real = awkwardFloat(random);
    Index element = 0;
    convertElements(isFloat(type) ? TensorView{&real, DataType::Float32}
                                  : TensorView{&integer, DataType::Int64},
                    {&element, type});
    raw->bytes.replace(below(raw->bytes.size() / width, random) * width, width,
                       reinterpret_cast<const char*>(&element), width);
}

/// Changes a number wherever it stands, so that the operands still fit each other.
void changeEverywhere(const Spots& spots, Index changed, Random& random) {
    if (spots.empty())
        return;
    const Index old = anyOf(spots, random).field->number;
    for (const Spot& spot : spots)
        if (spot.field->number == old)
            spot.field->number = changed;
}

void changeNumber(OnnxField& field, Random& random) {
    field.number = field.holds == Holds::Float ? std::bit_cast<std::uint32_t>(awkwardFloat(random))
                                               : awkwardInteger(random);
}

void changeStructure(const Spot& spot, const Spots& given, Random& random) {
    std::vector<OnnxField>& fields = spot.parent->fields;
    const auto position = fields.begin() + (spot.field - fields.data());
    const Spots siblings =
        only(given, [&](const Spot& other) { return other.parent->holds == spot.parent->holds; });
    const Spots alike =
        only(siblings, [&](const Spot& other) { return other.field->tag == spot.field->tag; });
    const std::size_t choice = below(6, random);
    if (choice == 0 || alike.empty())
        fields.erase(position);
    else if (choice == 1)
        fields.insert(position, OnnxField(*spot.field));
    else if (choice == 2)
        fields.push_back(OnnxField(*anyOf(siblings, random).field));
    else if (choice == 3 && spot.field->holds == Holds::Bytes)
        spot.field->bytes.clear(); // Which leaves out an optional operand.
    else
        *spot.field = OnnxField(*anyOf(alike, random).field);
}

} // namespace

std::string mutateOnnx(std::string_view input, std::string_view donor, Random& random) {
    std::optional<OnnxField> model = parseOnnxMessage(input);
    if (!model || model->fields.empty())
        return mutateBytes(input, donor, random);
    Spots spots;
    listSpots(*model, spots);
    const Spots numbers = only(spots, [](const Spot& spot) {
        return (spot.field->holds == Holds::Number || spot.field->holds == Holds::Float) &&
               !spot.is(Holds::Attribute, onnx::AttributeField::Type);
    });
    const Spots tensors =
        only(spots, [](const Spot& spot) { return spot.field->holds == Holds::Tensor; });

    const std::size_t choice = below(16, random);
    if (choice < 5 && !numbers.empty()) {
        changeNumber(*anyOf(numbers, random).field, random);
    } else if (choice < 8 && !tensors.empty()) {
        changeElement(*anyOf(tensors, random).field, random);
    } else if (choice < 10) {
        changeEverywhere(only(numbers, &Spot::isExtent), awkwardInteger(random), random);
    } else if (choice < 11) {
        changeEverywhere(only(numbers, &Spot::isElementType), random.integer(1, 17), random);
    } else {
        std::optional<OnnxField> other = choice < 14 ? parseOnnxMessage(donor) : std::nullopt;
        Spots given;
        listSpots(other ? *other : *model, given);
        changeStructure(anyOf(spots, random), given, random);
    }
    fitRawData(*model);
    return onnxBytes(*model);
}

} // namespace arenascope::fuzz
