#include "engine/formats/mxnet/reader.h"

#include "engine/formats/mxnet/attribute_reader.h"
#include "engine/formats/mxnet/dialect.h"
#include "engine/formats/mxnet/input_inference.h"
#include "engine/formats/mxnet/old_pooling.h"
#include "engine/formats/mxnet/partition.h"
#include "engine/formats/mxnet/training.h"

namespace arenascope::mxnet {
namespace {

/// Their inputs after the first are learned.
constexpr auto kLearningOperators = std::to_array<std::string_view>(
    {"BatchNorm", "BatchNorm_v1", "CuDNNBatchNorm", "_contrib_SyncBatchNorm", "Convolution",
     "Convolution_v1", "Deconvolution", "Embedding", "FullyConnected", "InstanceNorm", "LayerNorm",
     "LeakyReLU"});

void collectLearned(const WrittenGraph& graph, std::set<std::string>& learned) {
    for (const WrittenNode& node : graph.nodes) {
        if (const std::optional<WrittenGraph> body = partitionBody(node))
            collectLearned(*body, learned);
        if (node.inputs.size() < 2)
            continue;
        if (std::ranges::count(kLearningOperators, node.op) != 0)
            learned.insert(node.inputs.begin() + 1, node.inputs.end());
        else if (node.op == "RNN")
            learned.insert(node.inputs[1]);
    }
}

/// Gluon marks each of its parameters, and the symbolic API names them alike.
bool looksLearned(const Variable& variable) {
    return variable.attributes.contains("__wd_mult__") || variable.name.ends_with("_weight") ||
           variable.name.ends_with("_bias");
}

/// What `__dtype__` and `__shape__` say, where an extent of 0 or -1 is unknown.
DeclaredTensor hintsOf(const Variable& variable) {
    AttributeReader hints(variable.attributes);
    DeclaredTensor tensor{variable.name,
                          dataTypeOf(hints.integer("__dtype__", -1)).value_or(DataType::Undefined)};
    std::vector<DeclaredDim> shape;
    for (const Index extent : hints.integers("__shape__"))
        shape.push_back(extent > 0 ? DeclaredDim(extent) : DeclaredDim());
    if (!shape.empty() && shape.size() <= kMaxRank)
        tensor.shape = std::move(shape);
    return hints.failed() ? DeclaredTensor{variable.name} : tensor;
}

/// Sorts the variables into weights, weights that are absent, and inputs.
void placeVariables(const std::vector<Variable>& variables, const Arrays& arrays,
                    WrittenGraph& graph) {
    std::map<std::string_view, const Constant*> stored;
    for (const auto& [name, elements] : arrays) {
        const bool isTagged = name.starts_with("arg:") || name.starts_with("aux:");
        stored[std::string_view(name).substr(isTagged ? 4 : 0)] = &elements;
    }
    std::set<std::string> learned;
    collectLearned(graph, learned);

    for (const Variable& variable : variables) {
        DeclaredTensor tensor = hintsOf(variable);
        // Some training scripts save every argument, the last batch among them.
        if (variable.name != "data" && stored.contains(variable.name)) {
            graph.weights.emplace(variable.name, *stored[variable.name]);
        } else if (learned.contains(variable.name) || looksLearned(variable)) {
            if (tensor.dtype == DataType::Undefined)
                tensor.dtype = DataType::Float32;
            graph.absentWeights.push_back(std::move(tensor));
        } else {
            graph.inputs.push_back(std::move(tensor));
        }
    }
    // The first input sets the batch, and a recurrent state may come before the data.
    const auto data = std::ranges::find_if(
        graph.inputs, [](auto& input) { return input.name.starts_with("data"); });
    if (data != graph.inputs.end())
        std::rotate(graph.inputs.begin(), data, data + 1);
}

Error whyAbsent(const WrittenGraph& graph, const Result<Arrays>& arrays) {
    if (!arrays)
        return arrays.error();
    const auto isAttributePath = [](const NamedArray& array) {
        return array.name.find(':') == std::string::npos &&
               (array.name.ends_with(".weight") || array.name == "weight");
    };
    if (graph.weights.empty() && std::ranges::any_of(*arrays, isAttributePath))
        return invalid("the .params file is from Gluon's save_parameters, whose names match no "
                       "symbol; load it into its network in MXNet, and write a pair with export")
            .value();
    std::vector<std::string> names;
    names.reserve(graph.absentWeights.size());
    for (const DeclaredTensor& weight : graph.absentWeights)
        names.push_back(weight.name);
    return invalid("the .params file lacks {} of the graph's {} weights: {}", names.size(),
                   names.size() + graph.weights.size(), attributeText(names))
        .value();
}

} // namespace

Result<Model> readModel(const SourceFile& symbolFile, const Result<Arrays>& arrays,
                        Evaluator evaluator) {
    SymbolFile symbol = TRY(readSymbolFile(symbolFile));
    const std::vector<std::string> dropped = dropTraining(symbol);

    Model model;
    model.format = "mxnet";
    model.producer = "MXNet " + toText(symbol.version / 10000) + "." +
                     toText(symbol.version / 100 % 100) + "." + toText(symbol.version % 100);
    model.dialect = dialect();
    model.graph = std::move(symbol.graph);
    const Message staysInFloat("the quantised operators are computed in float32, so results differ "
                               "from MXNet's by its rounding");
    if (std::ranges::count(model.graph.nodes, "_contrib_quantize_v2", &WrittenNode::op) != 0)
        model.notices.push_back(staysInFloat);
    const Message leftOut("these outputs need a label, so they are left out: {}", dropped);
    if (!dropped.empty())
        model.notices.push_back(leftOut);

    placeVariables(symbol.variables, arrays.value_or(Arrays()), model.graph);
    if (!model.graph.absentWeights.empty())
        model.missing.push_back(whyAbsent(model.graph, arrays));
    inferInputs(model.graph);
    if (const auto chosen = chooseOldPooling(model.graph, symbol.version, evaluator))
        model.notices.push_back(*chosen);
    inferDefaultSize(model.graph, evaluator);
    return model;
}

} // namespace arenascope::mxnet
