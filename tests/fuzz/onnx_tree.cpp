#include "tests/fuzz/onnx_tree.h"

#include "engine/formats/onnx/fields.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <map>

namespace arenascope::fuzz {
namespace {

template <class Tag>
std::pair<Holds, std::uint32_t> within(Holds message, Tag tag) {
    return {message, static_cast<std::uint32_t>(tag)};
}

Holds contentOf(Holds message, std::uint32_t tag) {
    using namespace onnx;
    static const std::map<std::pair<Holds, std::uint32_t>, Holds> nested{
        {within(Holds::Model, ModelField::Graph), Holds::Graph},
        {within(Holds::Model, ModelField::OpsetImport), Holds::Opset},
        {within(Holds::Model, ModelField::Function), Holds::Function},
        {within(Holds::Function, FunctionField::Node), Holds::Node},
        {within(Holds::Graph, GraphField::Node), Holds::Node},
        {within(Holds::Graph, GraphField::Initializer), Holds::Tensor},
        {within(Holds::Graph, GraphField::Input), Holds::ValueInfo},
        {within(Holds::Node, NodeField::Attribute), Holds::Attribute},
        {within(Holds::Attribute, AttributeField::Tensor), Holds::Tensor},
        {within(Holds::Attribute, AttributeField::Graph), Holds::Graph},
        {within(Holds::ValueInfo, ValueInfoField::Type), Holds::Type},
        {within(Holds::Type, TypeField::Tensor), Holds::TensorType},
        {within(Holds::TensorType, TensorTypeField::Shape), Holds::Shape},
        {within(Holds::Shape, ShapeField::Dim), Holds::Dim}};
    const auto found = nested.find({message, tag});
    return found != nested.end() ? found->second : Holds::Bytes;
}

void parseFields(OnnxField& message, int depth) {
    constexpr int kDeepest = 128;
    const std::string bytes = std::move(message.bytes);
    message.bytes.clear();
    for (protozero::pbf_reader reader(bytes); reader.next();) {
        OnnxField& field = message.fields.emplace_back(OnnxField{reader.tag()});
        if (reader.wire_type() == protozero::pbf_wire_type::varint) {
            field.number = reader.get_int64();
        } else if (reader.wire_type() == protozero::pbf_wire_type::fixed32) {
            field.holds = Holds::Float;
            field.number = reader.get_fixed32();
        } else if (reader.wire_type() == protozero::pbf_wire_type::fixed64) {
            field.number = reader.get_sfixed64();
        } else {
            field.bytes = reader.get_bytes();
            field.holds = depth < kDeepest ? contentOf(message.holds, field.tag) : Holds::Bytes;
            if (field.holds != Holds::Bytes)
                parseFields(field, depth + 1);
        }
    }
}

} // namespace

std::optional<OnnxField> parseOnnxMessage(std::string_view bytes, Holds message) {
    try {
        OnnxField root{.holds = message, .bytes = std::string(bytes)};
        parseFields(root, 0);
        return root;
    } catch (const protozero::exception&) {
        return std::nullopt;
    }
}

std::string onnxBytes(const OnnxField& message) {
    std::string bytes;
    protozero::pbf_writer writer(bytes);
    for (const OnnxField& field : message.fields) {
        switch (field.holds) {
        case Holds::Number: writer.add_int64(field.tag, field.number); break;
        case Holds::Float:
            writer.add_fixed32(field.tag, static_cast<std::uint32_t>(field.number));
            break;
        case Holds::Bytes: writer.add_bytes(field.tag, field.bytes); break;
        default: writer.add_bytes(field.tag, onnxBytes(field));
        }
    }
    return bytes;
}

} // namespace arenascope::fuzz
