#include "engine/formats/samples/seeded_network.h"

#include "engine/core/random.h"
#include "engine/formats/onnx/dialect.h"

namespace arenascope {

std::string SeededNetwork::input(std::string name, DataType type, std::vector<DeclaredDim> shape) {
    graph_.inputs.push_back({name, type, std::move(shape)});
    return name;
}

std::string SeededNetwork::weight(std::string name, const Shape& shape, float low, float high) {
    const std::uint64_t seed = Random(graph_.weights.size()).next();
    graph_.weights.emplace(name, Constant(DataType::Float32, shape, [=]() -> Result<Tensor> {
                               Tensor tensor = TRY(Tensor::zeros(DataType::Float32, shape));
                               Random random(seed);
                               for (float& element : tensor.values<float>())
                                   element = random.uniform(low, high);
                               return tensor;
                           }));
    return name;
}

std::string SeededNetwork::integers(std::string name, std::vector<Index> values) {
    graph_.weights.emplace(name, Constant(Tensor::vector(std::move(values))));
    return name;
}

std::string SeededNetwork::node(std::string name, std::string op, std::vector<std::string> inputs,
                                Attributes attributes) {
    graph_.nodes.push_back(
        {name, std::move(op), "", std::move(inputs), {name}, std::move(attributes)});
    return name;
}

Model SeededNetwork::finish(std::string output) && {
    graph_.outputs.push_back({std::move(output), DataType::Float32});
    const onnx::Opsets opsets{{"", 17}};
    return {.format = "onnx",
            .producer = "Arenascope",
            .opsets = opsets,
            .graph = std::move(graph_),
            .dialect = onnx::makeDialect(opsets),
            .untrained = true};
}

} // namespace arenascope
