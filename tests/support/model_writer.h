#pragma once

#include "engine/graph/model.h"

namespace arenascope::test {

/// Float32, uniform from -1 to 1.
Tensor randomTensor(const Shape& shape, std::uint64_t seed = 1);

/// Writes a small ONNX model in memory. Each call gives the name of the tensor that it adds.
class ModelWriter {
public:
    explicit ModelWriter(Index opset = 21) : opset_(opset) {}

    std::string input(const std::string& name, std::vector<DeclaredDim> shape,
                      DataType type = DataType::Float32);
    std::string constant(const Tensor& tensor);
    std::string integers(std::vector<Index> values);
    /// Random, and different at each call.
    std::string weight(const Shape& shape);

    /// The node is named "OP_INDEX", and so is its output. `op` may start with a domain and a dot.
    std::string node(const std::string& op, std::vector<std::string> inputs,
                     Attributes attributes = {});
    std::vector<std::string> nodeWithOutputs(const std::string& op, int outputs,
                                             std::vector<std::string> inputs,
                                             Attributes attributes = {});

    /// For the faults that the other calls cannot make.
    WrittenGraph& graph() { return graph_; }

    std::shared_ptr<const Model> finish(const std::vector<std::string>& outputs) const;

private:
    Index opset_;
    WrittenGraph graph_;
};

/// So that a list of integers can be written in braces among attributes.
using Ints = std::vector<Index>;

} // namespace arenascope::test
