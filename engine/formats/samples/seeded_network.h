#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// Writes a sample's graph in ONNX's terms. Its weights are seeds, and so take no memory.
class SeededNetwork {
public:
    /// Each of these gives the name of the tensor that it adds.
    std::string input(std::string name, DataType type, std::vector<DeclaredDim> shape);
    /// Uniform from `low` to `high`.
    std::string weight(std::string name, const Shape& shape, float low, float high);
    std::string integers(std::string name, std::vector<Index> values);
    /// The node and its output share the name.
    std::string node(std::string name, std::string op, std::vector<std::string> inputs,
                     Attributes attributes = {});

    Model finish(std::string output) &&;

private:
    WrittenGraph graph_;
};

} // namespace arenascope
