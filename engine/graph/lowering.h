#pragma once

#include "engine/graph/builder.h"

#include <unordered_map>
#include <unordered_set>

namespace arenascope {

class Lowering;

/// Knows what one file format's operators mean.
class Dialect {
public:
    virtual ~Dialect() = default;

    /// Fails for an unknown operator, whatever its inputs are.
    virtual Status recognize(const WrittenNode& node) const = 0;
    /// Adds nodes of our operator set that do the work of `node`, and gives a value for each of its
    /// outputs. `inputs` has kAbsent for one that was left out, and for an absent weight whose
    /// shape is unknown: see `Lowering::standIn`.
    virtual Result<std::vector<ValueId>> lower(const WrittenNode& node, std::vector<ValueId> inputs,
                                               Lowering& lowering) const = 0;
};

struct Problem {
    std::optional<SourceId> node; ///< Null for a fault of the graph as a whole.
    Error error;
};

/// Turns a graph as written into our operator set. It goes on past a fault, so that all of them
/// are found, and all that does not depend on one gets its type.
class Lowering {
public:
    Lowering(const Dialect& dialect, GraphBuilder& builder)
        : dialect_(dialect), builder_(builder) {}

    GraphBuilder& builder() { return builder_; }

    /// `inputs` stand for `written.inputs`, with kAbsent for one of unknown type. Gives the
    /// outputs, with kAbsent for those that a fault hides.
    std::vector<ValueId> run(const WrittenGraph& written, std::span<const ValueId> inputs);

    /// Lowers the current node's subgraph or function, and stops at the first fault. `into` is this
    /// lowering's builder, to inline it, or one nested in it. It may read the tensors around it.
    Result<std::vector<ValueId>> runInner(const WrittenGraph& written, GraphBuilder& into,
                                          std::span<const ValueId> inputs);

    /// Gives an absent weight the type that its reader expects, so that shapes can be worked out.
    Result<ValueId> standIn(const std::string& name, const TensorType& type);

    /// kAbsent if there is no such tensor, or if a fault hides it.
    ValueId find(const std::string& name) const;
    const std::vector<Problem>& problems() const { return problems_; }

private:
    Status lowerNode(const WrittenNode& node);
    /// Also looks in the graphs around this one. Null if there is no such tensor.
    std::optional<ValueId> resolve(const std::string& name);

    const Dialect& dialect_;
    GraphBuilder& builder_;
    std::unordered_map<std::string, ValueId> values_;
    std::unordered_set<std::string> unshaped_; ///< Absent weights that have no stand-in yet.
    std::vector<Problem> problems_;
    Lowering* outer_ = nullptr;
    int depth_ = 0;
    int innerNodes_ = 0; ///< Counted by the outermost lowering.
};

/// The only problem, or one error that lists them all.
Error combined(std::span<const Problem> problems);

} // namespace arenascope
