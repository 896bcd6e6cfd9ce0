#include "engine/formats/onnx/writer.h"

#include "engine/core/draft_file.h"
#include "engine/formats/onnx/dialect.h"
#include "engine/formats/onnx/fields.h"
#include "engine/graph/node_order.h"

#include <protozero/pbf_builder.hpp>

#include <set>

namespace arenascope::onnx {
namespace {

template <class Field>
using Out = protozero::pbf_builder<Field>;
using Body = std::shared_ptr<const WrittenGraph>;

constexpr std::size_t kRoomForStructure = 1 << 20;

/// The oldest that has this operator set, since a runtime refuses a newer format than its own.
Index irVersionFor(const Model& model) {
    const auto own = model.opsets.find("");
    const Index opset = own == model.opsets.end() ? 1 : own->second;
    return 8 + std::ranges::count_if(std::array{19, 21, 23, 24, 25, 28},
                                     [&](int n) { return opset >= n; });
}

std::size_t tensorBytesOf(const WrittenGraph& graph) {
    std::size_t bytes = 0;
    for (const auto& [name, weight] : graph.weights)
        bytes += weight.storedBytes();
    for (const WrittenNode& node : graph.nodes) {
        for (const auto& [name, attribute] : node.attributes) {
            if (const auto* tensor = std::get_if<Constant>(&attribute))
                bytes += tensor->storedBytes();
            else if (const auto* body = std::get_if<Body>(&attribute))
                bytes += tensorBytesOf(**body);
        }
    }
    return bytes;
}

Status checkFileSize(std::size_t bytes) {
    if (bytes > kMostInOneFile)
        return overLimit("an ONNX file can hold at most 2 GiB, and this one would have {}",
                         bytesToText(bytes));
    return {};
}

/// A file for the larger weights, each of which starts on a page so that it can be mapped.
struct WeightFile {
    static constexpr std::size_t kPage = 4096;

    std::string name;
    std::unique_ptr<DraftFile> draft;
    std::size_t size = 0;

    Status put(Out<TensorField>& out, std::string_view bytes) {
        for (const auto& [key, value] : {std::pair{"location", name},
                                         {"offset", toText(size)},
                                         {"length", toText(bytes.size())}}) {
            Out<EntryField> entry(out, TensorField::ExternalData);
            entry.add_string(EntryField::Key, key);
            entry.add_string(EntryField::Value, value);
        }
        out.add_enum(TensorField::DataLocation, 1);
        const std::string padding((kPage - bytes.size() % kPage) % kPage, '\0');
        size += bytes.size() + padding.size();
        TRY(writeAll(draft->descriptor(), bytes));
        return writeAll(draft->descriptor(), padding);
    }
};

Status putTensor(Out<TensorField> out, const std::string& name, const Constant& constant,
                 WeightFile* apart) {
    const Tensor tensor = TRY(constant.read());
    for (const Index extent : tensor.shape)
        out.add_int64(TensorField::Dims, extent);
    out.add_int32(TensorField::DataType, static_cast<int>(tensor.type));
    out.add_string(TensorField::Name, name);
    const std::string packed =
        isPacked(tensor.type) ? packCodes(tensor.type, {tensor.raw(), tensor.bytes()}) : "";
    const std::string_view bytes = isPacked(tensor.type) || tensor.bytes() == 0
                                       ? packed
                                       : std::string_view(tensor.as<char>(), tensor.bytes());
    if (apart != nullptr && bytes.size() >= WeightFile::kPage)
        return apart->put(out, bytes);
    out.add_bytes(TensorField::RawData, bytes.data(), bytes.size());
    return {};
}

/// protozero drops a message with no fields, but an empty shape or dimension has a meaning. So
/// these small ones are built apart, and added as bytes.
std::string shapeMessage(const std::vector<DeclaredDim>& shape) {
    std::string bytes;
    Out<ShapeField> out(bytes);
    for (const DeclaredDim& dim : shape) {
        std::string dimBytes;
        if (const auto* size = std::get_if<Index>(&dim))
            Out<DimField>(dimBytes).add_int64(DimField::Value, *size);
        else if (const auto* name = std::get_if<std::string>(&dim))
            Out<DimField>(dimBytes).add_string(DimField::Param, *name);
        out.add_message(ShapeField::Dim, dimBytes);
    }
    return bytes;
}

void putDeclaration(Out<ValueInfoField> out, const DeclaredTensor& tensor) {
    out.add_string(ValueInfoField::Name, tensor.name);
    if (tensor.dtype == DataType::Undefined) {
        if (!tensor.otherType.empty())
            out.add_message(ValueInfoField::Type, tensor.otherType);
        return;
    }
    Out<TypeField> type(out, ValueInfoField::Type);
    Out<TensorTypeField> tensorType(type, TypeField::Tensor);
    tensorType.add_int32(TensorTypeField::ElementType, static_cast<int>(tensor.dtype));
    if (tensor.shape)
        tensorType.add_message(TensorTypeField::Shape, shapeMessage(*tensor.shape));
}

Status putGraph(Out<GraphField> out, const WrittenGraph& graph, WeightFile* apart);

/// Writes an attribute's value, and gives its type.
struct AttributeValueWriter {
    Result<AttributeType> operator()(Index number) const {
        out.add_int64(AttributeField::Int, number);
        return AttributeType::Int;
    }
    Result<AttributeType> operator()(float number) const {
        out.add_float(AttributeField::Float, number);
        return AttributeType::Float;
    }
    Result<AttributeType> operator()(const std::string& text) const {
        out.add_bytes(AttributeField::String, text);
        return AttributeType::String;
    }
    Result<AttributeType> operator()(const std::vector<Index>& numbers) const {
        out.add_packed_int64(AttributeField::Ints, numbers.begin(), numbers.end());
        return AttributeType::Ints;
    }
    Result<AttributeType> operator()(const std::vector<float>& numbers) const {
        out.add_packed_float(AttributeField::Floats, numbers.begin(), numbers.end());
        return AttributeType::Floats;
    }
    Result<AttributeType> operator()(const std::vector<std::string>& texts) const {
        for (const std::string& text : texts)
            out.add_bytes(AttributeField::Strings, text);
        return AttributeType::Strings;
    }
    Result<AttributeType> operator()(const Constant& tensor) const {
        TRY(putTensor({out, AttributeField::Tensor}, "", tensor, apart));
        return AttributeType::Tensor;
    }
    Result<AttributeType> operator()(const Body& body) const {
        TRY(putGraph({out, AttributeField::Graph}, *body, apart));
        return AttributeType::Graph;
    }
    Result<AttributeType> operator()(const AttributeReference& reference) const {
        out.add_string(AttributeField::Reference, reference.name);
        return static_cast<AttributeType>(reference.type);
    }
    Result<AttributeType> operator()(const UnreadAttribute&) const {
        return unsupported("attribute {} is of a kind that cannot be written", name);
    }

    Out<AttributeField>& out;
    const std::string& name;
    WeightFile* apart;
};

Status putAttribute(Out<AttributeField> out, const std::string& name, const Attribute& value,
                    WeightFile* apart = nullptr) {
    out.add_string(AttributeField::Name, name);
    const AttributeType type = TRY(std::visit(AttributeValueWriter{out, name, apart}, value));
    out.add_enum(AttributeField::Type, static_cast<int>(type));
    return {};
}

Status putNode(Out<NodeField> out, const WrittenNode& node, const std::string& name,
               WeightFile* apart) {
    for (const std::string& input : node.inputs)
        out.add_string(NodeField::Input, input);
    for (const std::string& output : node.outputs)
        out.add_string(NodeField::Output, output);
    out.add_string(NodeField::Name, name);
    out.add_string(NodeField::OpType, node.op);
    if (!node.domain.empty())
        out.add_string(NodeField::Domain, node.domain);
    for (const auto& [key, value] : node.attributes)
        TRY(putAttribute({out, NodeField::Attribute}, key, value, apart));
    return {};
}

template <class Field>
Status putNodes(Out<Field>& out, const WrittenGraph& graph, WeightFile* apart = nullptr) {
    std::set<std::string_view> names; // ONNX Runtime refuses two nodes of one name.
    for (const SourceId id : orderNodes(graph).sorted) {
        const WrittenNode& node = graph.nodes[id];
        const std::string name =
            names.insert(node.name).second ? node.name : node.name + "#" + toText(id);
        TRY(atNode(node.name, putNode({out, Field::Node}, node, name, apart)));
    }
    return {};
}

template <class Field>
void putOpsets(Out<Field>& out, const Opsets& opsets) {
    for (const auto& [domain, version] : opsets) {
        Out<OpsetField> opset(out, Field::OpsetImport);
        opset.add_string(OpsetField::Domain, domain);
        opset.add_int64(OpsetField::Version, version);
    }
}

Status putGraph(Out<GraphField> out, const WrittenGraph& graph, WeightFile* apart) {
    TRY(putNodes(out, graph, apart));
    out.add_string(GraphField::Name, graph.name.empty() ? "graph" : graph.name);
    for (const auto& [name, weight] : graph.weights)
        TRY(putTensor({out, GraphField::Initializer}, name, weight, apart));
    for (const DeclaredTensor& input : graph.inputs)
        putDeclaration({out, GraphField::Input}, input);
    for (const DeclaredTensor& output : graph.outputs)
        putDeclaration({out, GraphField::Output}, output);
    return {};
}

void collectReferences(const WrittenGraph& graph, std::set<std::string>& names) {
    for (const WrittenNode& node : graph.nodes) {
        for (const auto& [name, attribute] : node.attributes) {
            if (const auto* reference = std::get_if<AttributeReference>(&attribute))
                names.insert(reference->name);
            else if (const auto* body = std::get_if<Body>(&attribute))
                collectReferences(**body, names);
        }
    }
}

/// An overload stays part of the name, as it is in the nodes that call it.
Status putFunction(Out<FunctionField> out, const std::string& qualified,
                   const WrittenFunction& function, const Model& model) {
    const std::size_t dot = qualified.rfind("." + function.body.name);
    out.add_string(FunctionField::Name, qualified.substr(dot + 1));
    out.add_string(FunctionField::Domain, dot == std::string::npos ? "" : qualified.substr(0, dot));
    for (const DeclaredTensor& input : function.body.inputs)
        out.add_string(FunctionField::Input, input.name);
    for (const DeclaredTensor& output : function.body.outputs)
        out.add_string(FunctionField::Output, output.name);
    std::set<std::string> parameters;
    collectReferences(function.body, parameters);
    for (const std::string& name : parameters)
        if (!function.defaults.contains(name))
            out.add_string(FunctionField::Attribute, name);
    for (const auto& [name, value] : function.defaults)
        TRY(putAttribute({out, FunctionField::DefaultAttribute}, name, value));
    Opsets opsets = function.opsets;
    opsets.insert(model.opsets.begin(), model.opsets.end());
    putOpsets(out, opsets);
    return putNodes(out, function.body);
}

Result<std::string> bytesOf(const Model& model, WeightFile* apart) {
    const std::size_t tensorBytes = apart != nullptr ? 0 : tensorBytesOf(model.graph);
    TRY(checkFileSize(tensorBytes));
    std::string bytes;
    bytes.reserve(tensorBytes + kRoomForStructure);

    Out<ModelField> out(bytes);
    out.add_int64(ModelField::IrVersion, irVersionFor(model));
    out.add_string(ModelField::ProducerName, "Arenascope");
    TRY(putGraph({out, ModelField::Graph}, model.graph, apart));
    putOpsets(out, model.opsets);
    for (const auto& [name, function] : model.functions)
        TRY(putFunction({out, ModelField::Function}, name, function, model));
    for (const auto& [key, value] : model.metadata) {
        Out<EntryField> entry(out, ModelField::Metadata);
        entry.add_string(EntryField::Key, key);
        entry.add_string(EntryField::Value, value);
    }
    TRY(checkFileSize(bytes.size()));
    return bytes;
}

} // namespace

Result<std::string> writeModel(const Model& model) {
    return bytesOf(model, nullptr);
}

std::optional<std::filesystem::path>
weightFileFor(const Model& model, const std::filesystem::path& file, std::size_t mostInOneFile) {
    constexpr std::size_t kRoomForNode = 1024;
    const std::size_t bytes = tensorBytesOf(model.graph) + kRoomForNode * model.graph.nodes.size();
    if (bytes + kRoomForStructure <= mostInOneFile)
        return std::nullopt;
    return file.native() + ".data";
}

Status saveModel(const Model& model, const std::filesystem::path& file, std::size_t mostInOneFile) {
    const auto weights = weightFileFor(model, file, mostInOneFile);
    if (!weights) {
        const std::string bytes = TRY(inFile(model.source, writeModel(model)));
        return writeFileAtomically(file, std::array{std::string_view(bytes)});
    }
    const auto saveBoth = [&]() -> Status {
        const auto graph = TRY(DraftFile::create(file));
        WeightFile apart{weights->filename()};
        apart.draft = TRY(DraftFile::create(*weights));
        const std::string bytes = TRY(bytesOf(model, &apart));
        TRY(writeAll(graph->descriptor(), bytes));
        TRY(apart.draft->putInPlace());
        return graph->putInPlace();
    };
    return inFile(file.native(), saveBoth());
}

} // namespace arenascope::onnx
