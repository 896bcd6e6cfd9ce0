#include "engine/formats/tflite/reader.h"

#include "engine/formats/tflite/dialect.h"
#include "engine/formats/tflite/metadata.h"
#include "engine/formats/tflite/options.h"
#include "engine/formats/tflite/tensors.h"

#include <unordered_set>

namespace arenascope::tflite {
namespace {

/// The file's names may be empty, and may repeat.
class UniqueNames {
public:
    std::string take(const std::string& wanted) {
        std::string name = wanted;
        while (!taken_.insert(name).second)
            name = wanted + '_' + toText(++renamed_);
        return name;
    }

private:
    std::unordered_set<std::string> taken_{""};
    Index renamed_ = 0;
};

/// Reads a subgraph anew for each operator that names it, so that the limits hold for what a walk
/// through the model meets.
class GraphReader {
public:
    explicit GraphReader(FlatFile& file) : file_(file) {}

    Result<WrittenGraph> read(Index index, const schema::Signature* signature, int depth) {
        constexpr int kDeepestNesting = 32;
        if (depth > kDeepestNesting)
            return overLimit("subgraphs and functions are nested more than {} deep",
                             kDeepestNesting);
        const schema::Subgraph& subgraph =
            *TRY(tableAt(file_.model().subgraphs(), index, Message("subgraph")));
        std::vector<Index> inputs = TRY(file_.numbers<Index>(subgraph.inputs()));
        std::vector<Index> outputs = TRY(file_.numbers<Index>(subgraph.outputs()));
        std::map<Index, std::string> portNames;
        if (signature != nullptr) {
            inputs = TRY(namePorts(signature->inputs(), portNames));
            outputs = TRY(namePorts(signature->outputs(), portNames));
        }
        const std::vector<FileTensor> tensors = TRY(readTensors(subgraph, portNames));

        WrittenGraph graph{.name = TRY(file_.text(subgraph.name()))};
        for (const Index input : inputs)
            graph.inputs.push_back(TRY(tensorAt(tensors, input))->declared);
        for (const Index output : outputs)
            graph.outputs.push_back(TRY(tensorAt(tensors, output))->declared);
        for (const schema::Operator* op : listed(subgraph.operators()))
            graph.nodes.push_back(TRY(readNode(*op, tensors, depth)));
        addTensors(tensors, graph);
        return graph;
    }

    TensorTable takeTensors() { return std::move(table_); }
    bool sawState() const { return sawState_; }

private:
    Result<std::vector<Index>> namePorts(const Tables<schema::SignaturePort>* ports,
                                         std::map<Index, std::string>& names) {
        std::vector<Index> indices;
        for (const schema::SignaturePort* port : listed(ports))
            names[indices.emplace_back(port->tensor())] =
                tensorNames_.take(TRY(file_.text(port->name())));
        return indices;
    }

    Result<std::vector<FileTensor>> readTensors(const schema::Subgraph& subgraph,
                                                const std::map<Index, std::string>& portNames) {
        std::vector<FileTensor> tensors;
        for (const schema::Tensor* tensor : listed(subgraph.tensors())) {
            TRY(file_.count(sizeof(FileTensor)));
            const auto port = portNames.find(std::ssize(tensors));
            const FileTensor& read = tensors.emplace_back(TRY(readTensor(
                file_, *tensor,
                port != portNames.end() ? port->second
                                        : tensorNames_.take(TRY(file_.text(tensor->name()))))));
            table_[read.declared.name] = {read.declared.dtype, read.quantization,
                                          read.declared.otherType};
            sawState_ = sawState_ || read.isState;
        }
        return tensors;
    }

    Result<const FileTensor*> tensorAt(std::span<const FileTensor> tensors, Index index) {
        if (index < 0 || index >= std::ssize(tensors))
            return invalid("the file is damaged: there is no {} {}", Message("tensor"), index);
        TRY(file_.count(sizeof(DeclaredTensor) + tensors[index].declared.name.size()));
        return &tensors[index];
    }

    Result<std::vector<std::string>> namesOf(const flatbuffers::Vector<std::int32_t>* indices,
                                             std::span<const FileTensor> tensors) {
        constexpr Index kLeftOut = -1;
        std::vector<std::string> names;
        for (const Index index : TRY(file_.numbers<Index>(indices)))
            names.push_back(index == kLeftOut ? "" : TRY(tensorAt(tensors, index))->declared.name);
        return names;
    }

    Result<WrittenNode> readNode(const schema::Operator& op, std::span<const FileTensor> tensors,
                                 int depth) {
        constexpr Index kMostNodes = 1'000'000;
        if (++nodes_ > kMostNodes)
            return overLimit("the model has more than {} nodes", kMostNodes);
        const schema::OperatorCode& code =
            *TRY(tableAt(file_.model().operator_codes(), op.code_index(), Message("operator")));
        // The codes outgrew their first field, which older files alone fill.
        const auto builtIn = std::max(code.code(), schema::BuiltinOperator{code.small_code()});
        WrittenNode node{.op = schema::EnumNameBuiltinOperator(builtIn)};
        node.inputs = TRY(namesOf(op.inputs(), tensors));
        node.outputs = TRY(namesOf(op.outputs(), tensors));
        if (builtIn == schema::BuiltinOperator::CUSTOM) {
            node.domain = kCustomDomain;
            node.op = TRY(file_.text(code.custom_code()));
        } else if (node.op.empty()) {
            node.op = "BUILTIN_" + toText(static_cast<Index>(builtIn));
        }
        // An output is named for all the layers that were fused into it.
        const std::string output = node.outputs.empty() ? "" : node.outputs.front();
        node.name = nodeNames_.take(output.empty() ? node.op : output.substr(0, output.find(';')));
        node.attributes = TRY(readOptions(file_, op, node.op));

        if (node.op == "IF" || node.op == "WHILE") {
            for (const char* name : node.op == "IF" ? std::array{"then_branch", "else_branch"}
                                                    : std::array{"cond", "body"}) {
                const auto* index = std::get_if<Index>(&node.attributes[name]);
                node.attributes[name] = std::make_shared<const WrittenGraph>(
                    TRY(read(index != nullptr ? *index : 0, nullptr, depth + 1)));
            }
        }
        return node;
    }

    static void addTensors(std::span<const FileTensor> tensors, WrittenGraph& graph) {
        std::unordered_set<std::string_view> computed;
        for (const DeclaredTensor& input : graph.inputs)
            computed.insert(input.name);
        for (const WrittenNode& node : graph.nodes)
            computed.insert(node.outputs.begin(), node.outputs.end());
        for (const auto& [declared, quantization, elements, isState] : tensors) {
            if (quantization)
                graph.quantization.emplace(declared.name, *quantization);
            if (computed.contains(declared.name))
                graph.intermediates.push_back(declared);
            else if (elements)
                graph.weights.emplace(declared.name, *elements);
            else if (!declared.otherType.empty())
                graph.absentWeights.push_back({declared.name});
        }
    }

    FlatFile& file_;
    UniqueNames tensorNames_;
    UniqueNames nodeNames_;
    TensorTable table_;
    Index nodes_ = 0;
    bool sawState_ = false;
};

} // namespace

Result<Model> readModel(std::shared_ptr<const SourceFile> source, const std::string& signature) {
    FlatFile file = TRY(FlatFile::open(std::move(source)));
    std::vector<std::string> keys;
    const schema::Signature* chosen = nullptr;
    for (const schema::Signature* one : listed(file.model().signatures()))
        if (keys.emplace_back(TRY(file.text(one->key()))) == signature && !signature.empty())
            chosen = one;
    if (!signature.empty() && chosen == nullptr)
        return keys.empty() ? invalid("the file has no signatures")
                            : invalid("there is no signature {}; the file has {}", signature, keys);

    GraphReader reader(file);
    Model model{.format = "tflite"};
    model.producer = TRY(file.text(file.model().description()));
    model.graph = TRY(reader.read(chosen != nullptr ? chosen->subgraph() : 0, chosen, 0));
    model.dialect = makeDialect(reader.takeTensors());
    if (!keys.empty())
        model.metadata["signatures"] = toText(keys);
    if (keys.size() > 1 && chosen == nullptr)
        model.notices.push_back(Message("this is the first of its signatures, {}; {} picks another",
                                        keys, Message("--signature")));
    if (reader.sawState())
        model.notices.push_back(Message("its recurrent state starts from zero in each run"));
    addMetadata(file, model);
    return model;
}

} // namespace arenascope::tflite
