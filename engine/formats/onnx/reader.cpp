#include "engine/formats/onnx/reader.h"

#include "engine/formats/onnx/dialect.h"
#include "engine/formats/onnx/tensor_parser.h"
#include "engine/formats/onnx/wire.h"

namespace arenascope::onnx {
namespace {

constexpr std::uint64_t kLargestFile = std::uint64_t{2} << 30;
constexpr int kMostNodes = 1'000'000;
constexpr int kDeepestSubgraph = 32;

std::string canonicalDomain(std::string domain) {
    return domain == "ai.onnx" ? "" : std::move(domain);
}

DeclaredDim parseDim(std::string_view bytes) {
    DeclaredDim dim;
    for (Fields<DimField> fields(bytes); fields.next();) {
        switch (fields.field()) {
        case DimField::Value: dim = fields.integer(); break;
        case DimField::Param: dim = fields.text(); break;
        default: fields.skip();
        }
    }
    // Exporters have several ways to say "any size", and two such extents need not be equal.
    const auto* number = std::get_if<Index>(&dim);
    const auto* name = std::get_if<std::string>(&dim);
    if ((number != nullptr && *number < 0) ||
        (name != nullptr && (name->empty() || *name == "?" || *name == "None" || *name == "-1")))
        return {};
    return dim;
}

/// The last occurrence of a message's field, which is the one that counts.
template <auto Wanted>
std::optional<std::string_view> submessage(std::string_view bytes) {
    std::optional<std::string_view> found;
    for (Fields<decltype(Wanted)> fields(bytes); fields.next();) {
        if (fields.field() == Wanted)
            found = fields.bytes();
        else
            fields.skip();
    }
    return found;
}

std::vector<DeclaredDim> parseShape(std::string_view bytes) {
    std::vector<DeclaredDim> shape;
    for (Fields<ShapeField> fields(bytes); fields.next();) {
        if (fields.field() == ShapeField::Dim)
            shape.push_back(parseDim(fields.bytes()));
        else
            fields.skip();
    }
    return shape;
}

/// A sequence, a map or an optional keeps DataType::Undefined.
DeclaredTensor parseValueInfo(std::string_view bytes) {
    DeclaredTensor tensor{std::string(submessage<ValueInfoField::Name>(bytes).value_or(""))};
    const std::string_view type = submessage<ValueInfoField::Type>(bytes).value_or("");
    for (Fields<TensorTypeField> fields(submessage<TypeField::Tensor>(type).value_or(""));
         fields.next();) {
        switch (fields.field()) {
        case TensorTypeField::ElementType:
            tensor.dtype = dataTypeFromOnnx(fields.integer()).value_or(DataType::Undefined);
            break;
        case TensorTypeField::Shape: tensor.shape = parseShape(fields.bytes()); break;
        default: fields.skip();
        }
    }
    return tensor;
}

std::pair<std::string, Index> parseOpset(std::string_view bytes) {
    std::pair<std::string, Index> opset;
    for (Fields<OpsetField> fields(bytes); fields.next();) {
        switch (fields.field()) {
        case OpsetField::Domain: opset.first = canonicalDomain(fields.text()); break;
        case OpsetField::Version: opset.second = fields.integer(); break;
        default: fields.skip();
        }
    }
    return opset;
}

/// Protobuf leaves out a zero or an empty list, so the type alone may be all that is written.
Attribute emptyAttribute(AttributeType type) {
    switch (type) {
    case AttributeType::Float: return 0.0F;
    case AttributeType::Int: return Index{0};
    case AttributeType::String: return std::string();
    case AttributeType::Floats: return std::vector<float>();
    case AttributeType::Ints: return std::vector<Index>();
    case AttributeType::Strings: return std::vector<std::string>();
    default: return UnreadAttribute{};
    }
}

template <class T>
std::vector<T>& listIn(std::optional<Attribute>& attribute) {
    if (!attribute || !std::holds_alternative<std::vector<T>>(*attribute))
        attribute = std::vector<T>();
    return std::get<std::vector<T>>(*attribute);
}

/// Several functions may share a name, and a node then says which one it calls.
std::string overloaded(const std::string& name, const std::string& overload) {
    return overload.empty() ? name : name + ":" + overload;
}

void nameNodes(WrittenGraph& graph) {
    for (std::size_t index = 0; index < graph.nodes.size(); ++index)
        if (WrittenNode& node = graph.nodes[index]; node.name.empty())
            node.name = node.op + "_" + toText(index);
}

class ModelParser {
public:
    ModelParser(const std::shared_ptr<const SourceFile>& file, std::string_view mapped)
        : tensors_(file, mapped) {}

    Model parseModel(std::string_view bytes) {
        Model model{.format = "onnx"};
        std::string producerVersion;
        std::optional<std::string_view> graph;
        std::vector<std::string_view> functions;
        for (Fields<ModelField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case ModelField::ProducerName: model.producer = fields.text(); break;
            case ModelField::ProducerVersion: producerVersion = fields.text(); break;
            case ModelField::Graph: graph = fields.bytes(); break;
            case ModelField::OpsetImport: model.opsets.insert(parseOpset(fields.bytes())); break;
            case ModelField::Function: functions.push_back(fields.bytes()); break;
            case ModelField::Metadata: model.metadata.insert(parseEntry(fields.bytes())); break;
            default: fields.skip();
            }
        }
        if (!graph)
            throw ParseFailure(invalid("this is not an ONNX model, or it is damaged"));
        if (model.opsets.empty()) // It is written last, so a cut between fields loses it.
            throw ParseFailure(invalid("the file names no operator set, so it is cut off or "
                                       "older than ONNX 1.0"));
        if (!producerVersion.empty())
            model.producer += " " + producerVersion;
        model.graph = parseGraph(*graph, 0);
        for (const std::string_view function : functions)
            parseFunction(function, model);
        model.missing = tensors_.missing();
        return model;
    }

private:
    WrittenGraph parseGraph(std::string_view bytes, int depth) {
        if (depth > kDeepestSubgraph)
            throw ParseFailure(
                overLimit("subgraphs are nested more than {} deep", kDeepestSubgraph));
        WrittenGraph graph;
        for (Fields<GraphField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case GraphField::Name: graph.name = fields.text(); break;
            case GraphField::Node: graph.nodes.push_back(parseNode(fields.bytes(), depth)); break;
            case GraphField::Initializer:
                graph.weights.insert(tensors_.parse(fields.bytes()));
                break;
            case GraphField::Input: graph.inputs.push_back(parseValueInfo(fields.bytes())); break;
            case GraphField::Output: graph.outputs.push_back(parseValueInfo(fields.bytes())); break;
            case GraphField::ValueInfo:
                graph.intermediates.push_back(parseValueInfo(fields.bytes()));
                break;
            default: fields.skip();
            }
        }
        std::erase_if(graph.inputs, [&](const DeclaredTensor& input) {
            return graph.weights.contains(input.name);
        });
        nameNodes(graph);
        return graph;
    }

    void parseFunction(std::string_view bytes, Model& model) {
        WrittenFunction function;
        WrittenGraph& body = function.body;
        std::string domain;
        std::string overload;
        for (Fields<FunctionField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case FunctionField::Name: body.name = fields.text(); break;
            case FunctionField::Domain: domain = canonicalDomain(fields.text()); break;
            case FunctionField::Overload: overload = fields.text(); break;
            case FunctionField::Input: body.inputs.push_back({fields.text()}); break;
            case FunctionField::Output: body.outputs.push_back({fields.text()}); break;
            case FunctionField::Node: body.nodes.push_back(parseNode(fields.bytes(), 0)); break;
            case FunctionField::OpsetImport: model.opsets.insert(parseOpset(fields.bytes())); break;
            case FunctionField::DefaultAttribute:
                function.defaults.insert(parseAttribute(fields.bytes(), 0));
                break;
            default: fields.skip();
            }
        }
        nameNodes(body);
        const std::string name = qualifiedName(domain, overloaded(body.name, overload));
        model.functions.emplace(name, std::move(function));
    }

    WrittenNode parseNode(std::string_view bytes, int depth) {
        if (++nodes_ > kMostNodes)
            throw ParseFailure(overLimit("the graph has more than {} nodes", kMostNodes));
        WrittenNode node;
        std::string overload;
        for (Fields<NodeField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case NodeField::Input: node.inputs.push_back(fields.text()); break;
            case NodeField::Output: node.outputs.push_back(fields.text()); break;
            case NodeField::Name: node.name = fields.text(); break;
            case NodeField::OpType: node.op = fields.text(); break;
            case NodeField::Domain: node.domain = canonicalDomain(fields.text()); break;
            case NodeField::Overload: overload = fields.text(); break;
            case NodeField::Attribute:
                node.attributes.insert(parseAttribute(fields.bytes(), depth));
                break;
            default: fields.skip();
            }
        }
        node.op = overloaded(node.op, overload);
        return node;
    }

    std::pair<std::string, Attribute> parseAttribute(std::string_view bytes, int depth) {
        std::string name;
        std::optional<Attribute> value;
        AttributeType type = AttributeType::Undefined;
        // Some writers also emit the unused scalar fields, so each is kept until the type is known.
        std::map<AttributeType, Attribute> scalars;
        for (Fields<AttributeField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case AttributeField::Name: name = fields.text(); break;
            case AttributeField::Type: type = static_cast<AttributeType>(fields.integer()); break;
            case AttributeField::Float: scalars[AttributeType::Float] = fields.real(); break;
            case AttributeField::Int: scalars[AttributeType::Int] = fields.integer(); break;
            case AttributeField::String: scalars[AttributeType::String] = fields.text(); break;
            case AttributeField::Floats: fields.appendTo(listIn<float>(value)); break;
            case AttributeField::Ints: fields.appendTo(listIn<Index>(value)); break;
            case AttributeField::Strings:
                listIn<std::string>(value).push_back(fields.text());
                break;
            case AttributeField::Tensor: value = tensors_.parse(fields.bytes()).second; break;
            case AttributeField::Reference:
                if (const std::string reference = fields.text(); !reference.empty())
                    value = AttributeReference{reference};
                break;
            case AttributeField::Graph:
                value = std::make_shared<const WrittenGraph>(parseGraph(fields.bytes(), depth + 1));
                break;
            default: fields.skip();
            }
        }
        if (auto* reference = value ? std::get_if<AttributeReference>(&*value) : nullptr)
            reference->type = static_cast<int>(type);
        const auto scalar = type == AttributeType::Undefined ? scalars.begin() : scalars.find(type);
        if (!value && scalar != scalars.end())
            value = scalar->second;
        return {name, value ? std::move(*value) : emptyAttribute(type)};
    }

    TensorParser tensors_;
    int nodes_ = 0;
};

} // namespace

Result<Model> readModel(const std::shared_ptr<const SourceFile>& file) {
    if (file->size() > kLargestFile)
        return overLimit("an ONNX file can hold at most 2 GiB, and this one has {}; export it with "
                         "external data",
                         bytesToText(file->size()));
    const auto mapped = TRY(file->map());
    Model model = TRY(parsing([&] { return ModelParser(file, *mapped).parseModel(*mapped); }));
    model.dialect = makeDialect(model.opsets, model.functions);
    model.file = file;
    return model;
}

Result<Tensor> readTensor(const std::filesystem::path& path) {
    const auto file = TRY(SourceFile::open(path));
    const auto mapped = TRY(file->map());
    return TRY(parsing([&] { return TensorParser(file, *mapped).parse(*mapped); })).second.read();
}

} // namespace arenascope::onnx
