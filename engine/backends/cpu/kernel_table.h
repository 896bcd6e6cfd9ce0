#pragma once

#include "engine/backends/backend.h"

#include <unordered_map>

namespace arenascope::cpu {

/// Where general matrix products of float32 come from.
enum class ProductLibrary { OpenBlas, Simd };

/// The node that a kernel is being made for.
struct Site {
    const Graph& graph;
    const Node& node;
    int threads = 1;
    ProductLibrary library = ProductLibrary::Simd;
    BodyCompiler compileBody; ///< Null while constants are folded.

    bool has(int index) const { return node.input(index) != kAbsent; }
    const TensorType& input(int index) const { return graph.type(node.inputs[index]); }
    const TensorType& output(int index = 0) const { return graph.type(node.outputs[index]); }

    Failure refuseType(int index = 0) const {
        return unsupported("{} of {} is not supported", node.op.name(), input(index).dtype);
    }

    /// Gives `make.operator()<T>()` for the element type T of an input, if it is one of `List`.
    template <class List, class Make>
    Result<Kernel> forType(int index, const Make& make) const {
        Result<Kernel> kernel = refuseType(index);
        List::visit(input(index).dtype, [&]<class T> { kernel = make.template operator()<T>(); });
        return kernel;
    }
};

/// A kernel that calls `run(op, context)`, with a copy of the operator.
template <class Op>
Kernel kernelOf(const Op& op, RunStatus (*run)(const Op&, const RunContext&)) {
    return {[op, run](const RunContext& context) { return run(op, context); }};
}

/// For a kernel that reads each element of its first input before it writes that place.
inline Kernel inPlace(Kernel kernel) {
    kernel.overwritableInputs = {0};
    return kernel;
}

/// Finds, for an operator, the function that makes its kernel.
class KernelTable {
public:
    template <class Op>
    void add(Result<Kernel> (*make)(const Op&, const Site&)) {
        makers_[typeid(Op)] = [make](const Site& site) {
            return make(*site.node.op.as<Op>(), site);
        };
    }

    Result<Kernel> make(const Site& site) const {
        const auto maker = makers_.find(site.node.op.definition());
        if (maker == makers_.end())
            return unsupported("the operator {} has no kernel", site.node.op.name());
        return maker->second(site);
    }

private:
    std::unordered_map<std::type_index, std::function<Result<Kernel>(const Site&)>> makers_;
};

} // namespace arenascope::cpu
