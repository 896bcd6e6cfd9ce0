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

DeclaredDim parseDim(const Encoded& bytes) {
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

std::string textOf(const Encoded& bytes) {
    return bytes.size == 0 ? "" : std::string(bytes.file->read(bytes.offset, bytes.size));
}

template <class Field>
std::optional<Encoded> submessage(const Encoded& bytes, Field wanted) {
    std::optional<Encoded> found;
    for (const Encoded& part : occurrences(bytes, wanted))
        keepOnce(found, part);
    return found;
}

std::vector<DeclaredDim> parseShape(const Encoded& bytes) {
    std::vector<DeclaredDim> shape;
    for (const Encoded& dim : occurrences(bytes, ShapeField::Dim))
        shape.push_back(parseDim(dim));
    return shape;
}

/// A sequence, a map or an optional keeps DataType::Undefined.
DeclaredTensor parseValueInfo(const Encoded& bytes) {
    DeclaredTensor tensor;
    for (const Encoded& name : occurrences(bytes, ValueInfoField::Name))
        tensor.name = textOf(name);
    const Encoded type = submessage(bytes, ValueInfoField::Type).value_or(Encoded());
    const std::optional<Encoded> tensorType = submessage(type, TypeField::Tensor);
    if (!tensorType)
        tensor.otherType = textOf(type);
    for (Fields<TensorTypeField> fields(tensorType.value_or(Encoded())); fields.next();) {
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

/// Of two versions of one domain the last counts, as in ONNX Runtime.
Opsets parseOpsets(const std::vector<Encoded>& imports) {
    Opsets opsets;
    for (const Encoded& bytes : imports) {
        std::string domain;
        Index version = 0;
        for (Fields<OpsetField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case OpsetField::Domain: domain = canonicalDomain(fields.text()); break;
            case OpsetField::Version: version = fields.integer(); break;
            default: fields.skip();
            }
        }
        opsets[domain] = version;
    }
    return opsets;
}

Index parseIrVersion(const Encoded& model) {
    Index version = 0;
    for (Fields<ModelField> fields(model); fields.next();) {
        if (fields.field() == ModelField::IrVersion)
            version = fields.integer();
        else
            fields.skip();
    }
    return version;
}

/// Protobuf leaves out a zero or an empty list, so the type alone may be all that is written.
Attribute emptyAttribute(AttributeType type, const Encoded& bytes) {
    switch (type) {
    case AttributeType::Float: return 0.0F;
    case AttributeType::Int: return Index{0};
    case AttributeType::String: return std::string();
    case AttributeType::Floats: return std::vector<float>();
    case AttributeType::Ints: return std::vector<Index>();
    case AttributeType::Strings: return std::vector<std::string>();
    default: return UnreadAttribute{textOf(bytes)};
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

void addAttribute(Attributes& attributes, const std::pair<std::string, Attribute>& attribute) {
    if (!attributes.insert(attribute).second)
        throw ParseFailure(invalid("attribute {} is given twice", attribute.first));
}

void nameNodes(WrittenGraph& graph) {
    for (std::size_t index = 0; index < graph.nodes.size(); ++index)
        if (WrittenNode& node = graph.nodes[index]; node.name.empty())
            node.name = node.op + "_" + toText(index);
}

class ModelParser {
public:
    ModelParser(const std::shared_ptr<const SourceFile>& file, Index irVersion)
        : irVersion_(irVersion), tensors_(file, irVersion) {}

    Model parseModel(const Encoded& bytes) {
        Model model{.format = "onnx"};
        std::string producerVersion;
        std::optional<Encoded> graph;
        std::vector<Encoded> opsets;
        std::vector<Encoded> functions;
        for (Fields<ModelField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case ModelField::ProducerName: model.producer = fields.text(); break;
            case ModelField::ProducerVersion: producerVersion = fields.text(); break;
            case ModelField::Graph: keepOnce(graph, fields.bytes()); break;
            case ModelField::OpsetImport: opsets.push_back(fields.bytes()); break;
            case ModelField::Function: functions.push_back(fields.bytes()); break;
            case ModelField::Metadata: model.metadata.insert(parseEntry(fields.bytes())); break;
            default: fields.skipUnlessNew(irVersion_);
            }
        }
        model.opsets = parseOpsets(opsets);
        if (!graph)
            throw ParseFailure(invalid("this is not an ONNX model, or it is damaged"));
        if (model.opsets.empty()) // It is written last, so a cut between fields loses it.
            throw ParseFailure(invalid("the file names no operator set, so it is cut off or "
                                       "older than ONNX 1.0"));
        if (!producerVersion.empty())
            model.producer += " " + producerVersion;
        model.graph = parseGraph(*graph, 0);
        for (const Encoded& function : functions)
            parseFunction(function, model);
        model.missing = tensors_.missing();
        for (const auto& [location, file] : tensors_.externalFiles())
            model.weightFiles.push_back(file);
        return model;
    }

private:
    WrittenGraph parseGraph(const Encoded& bytes, int depth) {
        if (depth > kDeepestSubgraph)
            throw ParseFailure(
                overLimit("subgraphs are nested more than {} deep", kDeepestSubgraph));
        WrittenGraph graph;
        // Of two with one name the last counts, as in ONNX Runtime.
        const auto addWeight = [&](const std::pair<std::string, Constant>& weight) {
            graph.weights.insert_or_assign(weight.first, weight.second);
        };
        for (Fields<GraphField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case GraphField::Name: graph.name = fields.text(); break;
            case GraphField::Node: graph.nodes.push_back(parseNode(fields.bytes(), depth)); break;
            case GraphField::Initializer: addWeight(tensors_.parse(fields.bytes())); break;
            case GraphField::SparseInitializer:
                addWeight(tensors_.parseSparse(fields.bytes()));
                break;
            case GraphField::Input: graph.inputs.push_back(parseValueInfo(fields.bytes())); break;
            case GraphField::Output: graph.outputs.push_back(parseValueInfo(fields.bytes())); break;
            case GraphField::ValueInfo:
                graph.intermediates.push_back(parseValueInfo(fields.bytes()));
                break;
            default: fields.skipUnlessNew(irVersion_);
            }
        }
        std::erase_if(graph.inputs, [&](const DeclaredTensor& input) {
            return graph.weights.contains(input.name);
        });
        nameNodes(graph);
        return graph;
    }

    void parseFunction(const Encoded& bytes, Model& model) {
        WrittenFunction function;
        WrittenGraph& body = function.body;
        for (const auto& [domain, version] :
             parseOpsets(occurrences(bytes, FunctionField::OpsetImport)))
            if (model.opsets.try_emplace(domain, version).first->second != version)
                function.opsets[domain] = version;
        functionOpsets_ = function.opsets;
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
            case FunctionField::DefaultAttribute:
                addAttribute(function.defaults, parseAttribute(fields.bytes(), 0));
                break;
            default: fields.skipUnlessNew(irVersion_);
            }
        }
        nameNodes(body);
        const std::string name = qualifiedName(domain, overloaded(body.name, overload));
        if (!model.functions.emplace(name, std::move(function)).second)
            throw ParseFailure(invalid("the function {} is defined twice", name));
    }

    WrittenNode parseNode(const Encoded& bytes, int depth) {
        if (++nodes_ > kMostNodes)
            throw ParseFailure(overLimit("the graph has more than {} nodes", kMostNodes));
        WrittenNode node;
        std::vector<Encoded> attributes;
        std::string overload;
        for (Fields<NodeField> fields(bytes); fields.next();) {
            switch (fields.field()) {
            case NodeField::Input: node.inputs.push_back(fields.text()); break;
            case NodeField::Output: node.outputs.push_back(fields.text()); break;
            case NodeField::Name: node.name = fields.text(); break;
            case NodeField::OpType: node.op = fields.text(); break;
            case NodeField::Domain: node.domain = canonicalDomain(fields.text()); break;
            case NodeField::Overload: overload = fields.text(); break;
            case NodeField::Attribute: attributes.push_back(fields.bytes()); break;
            default: fields.skipUnlessNew(irVersion_);
            }
        }
        node.op = overloaded(node.op, overload);
        if (const auto own = functionOpsets_.find(node.domain); own != functionOpsets_.end())
            node.opset = own->second;
        const bool isConstant = node.op == "Constant" && node.domain.empty();
        for (const Encoded& attribute : attributes) {
            const auto sparse =
                isConstant ? submessage(attribute, AttributeField::SparseTensor) : std::nullopt;
            if (sparse) // Once it is dense, it is the node's plain value.
                addAttribute(node.attributes, {"value", tensors_.parseSparse(*sparse).second});
            else
                addAttribute(node.attributes, parseAttribute(attribute, depth));
        }
        return node;
    }

    std::pair<std::string, Attribute> parseAttribute(const Encoded& bytes, int depth) {
        std::string name;
        std::optional<Attribute> value;
        std::optional<Encoded> tensor;
        std::optional<Encoded> graph;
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
            case AttributeField::Tensor: keepOnce(tensor, fields.bytes()); break;
            case AttributeField::Reference:
                if (const std::string reference = fields.text(); !reference.empty())
                    value = AttributeReference{reference};
                break;
            case AttributeField::Graph: keepOnce(graph, fields.bytes()); break;
            default: fields.skipUnlessNew(irVersion_);
            }
        }
        if (tensor && !value)
            value = tensors_.parse(*tensor).second;
        if (graph && !value)
            value = std::make_shared<const WrittenGraph>(parseGraph(*graph, depth + 1));
        if (auto* reference = value ? std::get_if<AttributeReference>(&*value) : nullptr)
            reference->type = static_cast<int>(type);
        const auto scalar = type == AttributeType::Undefined ? scalars.begin() : scalars.find(type);
        if (!value && scalar != scalars.end())
            value = scalar->second;
        return {name, value ? std::move(*value) : emptyAttribute(type, bytes)};
    }

    Index irVersion_;
    TensorParser tensors_;
    Opsets functionOpsets_; ///< Those of the function that is being read, where they are its own.
    int nodes_ = 0;
};

} // namespace

Result<Model> readModel(const std::shared_ptr<const SourceFile>& file) {
    if (file->size() > kLargestFile)
        return overLimit("an ONNX file can hold at most 2 GiB, and this one has {}; export it with "
                         "external data",
                         bytesToText(file->size()));
    FileWindow window(*file);
    const Encoded bytes = window.whole();
    Model model =
        TRY(parsing([&] { return ModelParser(file, parseIrVersion(bytes)).parseModel(bytes); }));
    model.dialect = makeDialect(model.opsets, model.functions);
    model.file = file;
    return model;
}

Result<Tensor> readTensor(const std::filesystem::path& path) {
    const auto file = TRY(SourceFile::open(path));
    FileWindow window(*file);
    TensorParser parser(file, kNewestIrVersion);
    return TRY(parsing([&] { return parser.parse(window.whole()); })).second.read();
}

} // namespace arenascope::onnx
