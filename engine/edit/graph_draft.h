#pragma once

#include "engine/load/inspection.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace arenascope {

/// A graph as written, while it is being changed. What it knows of tensors is from the
/// start, so a change must leave each name with the same value, or unread.
class GraphDraft {
public:
    /// It refuses a graph that is malformed, but not an operator that we do not know.
    static Result<GraphDraft> of(const Model& model);
    static Result<GraphDraft> ofFaulty(const Model& model);
    explicit GraphDraft(const Inspection& inspection);
    /// Without the nodes and weights that no output needs.
    Model finish() &&;

    Index opset() const;
    /// Each follows those that it reads from, but for added ones. References to them stay valid.
    std::deque<WrittenNode>& nodes() { return nodes_; }
    const WrittenGraph& graph() const { return model_.graph; }

    /// Null for a tensor that has been added, or that does not exist.
    const TensorSummary* summaryOf(const std::string& name) const;
    /// Null unless every extent is known, if only as a symbol.
    std::optional<SymbolicShape> shapeOf(const std::string& name) const;
    bool haveSameType(const std::string& a, const std::string& b) const;
    const Constant* weight(const std::string& name) const;
    /// The number, if it is a weight that has one element.
    std::optional<double> scalar(const std::string& name) const;
    /// An attribute, or else the weight at that input, as opsets differ in this.
    std::optional<std::vector<Index>> integers(const WrittenNode& node, std::string_view attribute,
                                               std::size_t input) const;

    bool isOutput(const std::string& name) const;
    /// An output of the graph counts as one. Nodes that are no longer needed count too.
    int readsOf(const std::string& name) const;
    /// Null unless it is a node of ONNX's own with this operator.
    WrittenNode* producer(const std::string& name, std::string_view op);
    /// The same, if nothing else reads the tensor, so that it may be changed.
    WrittenNode* exclusiveProducer(const std::string& name, std::string_view op);

    std::string addWeight(const std::string& hint, Constant weight);
    std::string addIntegers(const std::string& hint, std::vector<Index> numbers);
    /// Gives its one output.
    std::string addNode(const std::string& hint, std::string op, std::vector<std::string> inputs,
                        Attributes attributes = {});
    /// It keeps its name and its outputs.
    void rewrite(WrittenNode& node, std::string op, std::vector<std::string> inputs,
                 Attributes attributes = {});
    void setInput(WrittenNode& node, std::size_t index, const std::string& name);
    /// The maker of `tensor`, which `node` alone reads, does the work of both on these inputs.
    void absorb(WrittenNode& node, const std::string& tensor, std::vector<std::string> inputs);
    /// The node's first output is the same as `source` from now on.
    void bypass(WrittenNode& node, const std::string& source);
    /// Its readers take `source` in its place. It must be no output of the graph.
    void replaceReads(const std::string& name, const std::string& source);
    void turnIntoWeights(WrittenNode& node);

    int changes() const { return changes_; }

private:
    std::string freshName(const std::string& hint);
    void forgetGuesses();
    bool isGuess(const WrittenNode& node) const;
    void countReads(const WrittenNode& node, int change);
    void dropIdentitiesBeforeOutputs();

    Model model_; ///< Without its nodes.
    std::deque<WrittenNode> nodes_;
    std::unordered_map<std::string, TensorSummary> summaries_;
    std::unordered_map<std::string, std::size_t> producers_;
    std::unordered_map<std::string, int> reads_;
    std::set<std::string> names_;
    std::set<std::string> namesInBodies_;
    std::map<std::string, std::string> replacements_;
    std::vector<std::size_t> bypassedOutputs_; ///< Nodes that became an Identity before an output.
    int changes_ = 0;
};

DeclaredTensor declarationOf(const TensorSummary& tensor);

/// With those inside bodies.
std::set<std::string> allTensorNames(const WrittenGraph& graph);
/// All at once, so that two can swap, and in the bodies that read them too.
void renameTensors(WrittenGraph& graph, const std::map<std::string, std::string>& names);

template <class T>
T attributeOr(const WrittenNode& node, std::string_view name, const T& otherwise) {
    const auto found = node.attributes.find(name);
    const T* value = found != node.attributes.end() ? std::get_if<T>(&found->second) : nullptr;
    return value != nullptr ? *value : otherwise;
}

/// Whether it is one of those operators of ONNX's own.
bool isAnyOf(const WrittenNode& node, std::initializer_list<std::string_view> ops);

} // namespace arenascope
