#pragma once

#include "engine/graph/graph.h"
#include "engine/graph/size_reader.h"

namespace arenascope {

/// Computes one node's outputs from its inputs, outside any run. An absent one is an empty Tensor.
using Evaluation = std::function<Result<std::vector<Tensor>>(std::span<const Tensor> inputs)>;
/// Lent by a back end, since the graph has no kernels. It fails for a node that it cannot compute.
using Evaluator = Result<Evaluation> (*)(const Graph& graph, const Node& node);

/// Adds nodes to a graph, and knows each one's types at once, and its values where they follow
/// from constants or shapes. A format's reader can thus decide by shapes as it goes.
class GraphBuilder {
public:
    /// With no `sizeCap`, a node whose shape depends on values that only a run has is refused.
    GraphBuilder(SymbolTable& symbols, Evaluator evaluator, std::optional<Index> sizeCap = {})
        : symbols_(symbols), evaluator_(evaluator), sizeReader_(sizeCap) {}

    /// For the body of a node that is about to be added here. This builder must outlive it.
    GraphBuilder nested();
    /// In a body: stands for a value of the graph around it, and becomes one more input if need be.
    ValueId capture(ValueId outer);
    /// The values around a body that its last inputs stand for.
    const std::vector<ValueId>& captures() const { return captures_; }

    const Graph& graph() const { return graph_; }
    SymbolTable& symbols() { return symbols_; }
    std::optional<Index> sizeCap() const { return sizeReader_.cap(); }
    const TensorType& type(ValueId value) const { return graph_.type(value); }

    /// If a shape turns out to depend on the input's elements, the graph is pinned to `example`.
    ValueId addInput(std::string name, TensorType type, std::optional<Tensor> example = {});
    ValueId addConstant(std::string name, Constant constant);
    /// A constant that lowering needs, named after the current node.
    ValueId literal(const Tensor& tensor);
    ValueId integers(std::vector<Index> values);

    /// The nodes added from here on have this name, and do the work of `source`.
    void beginSource(SourceId source, std::string name);
    /// The same source under another name, as for the nodes of a function.
    void setNodeName(std::string name) { nodeName_ = std::move(name); }
    const std::string& nodeName() const { return nodeName_; }
    /// Null for a value that no node makes.
    const Node* producer(ValueId value) const;

    /// `outputNames` says how many outputs there are; an empty name leaves that one out.
    Result<std::vector<ValueId>> add(Operator op, std::vector<ValueId> inputs,
                                     std::span<const std::string> outputNames);
    /// Adds a node with one output, which is named after the node.
    Result<ValueId> apply(Operator op, std::vector<ValueId> inputs);
    /// The same for a node with `count` outputs.
    Result<std::vector<ValueId>> apply(Operator op, std::vector<ValueId> inputs, std::size_t count);
    /// Gives a value the name that it has in the file, unless it already has one from there.
    void rename(ValueId value, const std::string& name);

    /// Fails if the elements are only known at a run.
    Result<Tensor> elementsOf(ValueId value);
    /// Whether that is all that an error says, so that a run on given inputs can still work.
    static bool awaitsElements(const Error& error);
    /// Of a small value that is computed from shapes, followed or not, with these sizes of symbols.
    Result<Tensor> elementsAt(ValueId value, std::span<const Index> sizes) const;

    Graph finish(std::vector<ValueId> outputs) &&;

private:
    /// What the builder knows about a value, beyond what the graph keeps.
    struct Origin {
        int node = -1;
        bool unnamed = false;
        int derivationSteps = 0; ///< The evaluations that reading its constant takes.
        std::optional<Tensor> example;
        ValueId outer = kAbsent;
    };

    ValueId track(ValueId value, Origin origin);
    Status fold(const Node& node);
    /// False, and counts nothing, if the model's constants may not grow by so many more elements.
    bool allowGrowth(double elements);
    Result<Tensor> elementsAt(ValueId value, std::span<const Index> sizes, int& steps) const;
    Result<Tensor> exampleOf(ValueId value, int depth);

    SymbolTable& symbols_;
    Evaluator evaluator_;
    SizeReader sizeReader_;
    Graph graph_;
    std::vector<Origin> origins_;
    std::vector<SourceId> sources_;
    std::string nodeName_;
    GraphBuilder* outer_ = nullptr;
    double grownElements_ = 0; ///< Kept by the outermost builder.
    std::size_t exampleBytes_ = 0;
    std::vector<ValueId> captures_;
    std::map<ValueId, ValueId> captured_; ///< From the outer value to ours.
};

} // namespace arenascope
