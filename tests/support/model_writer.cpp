#include "tests/support/model_writer.h"

#include "engine/core/random.h"
#include "engine/formats/onnx/dialect.h"

namespace arenascope::test {

Tensor randomTensor(const Shape& shape, std::uint64_t seed) {
    Random random(seed);
    std::vector<float> values(shape.elements());
    std::ranges::generate(values, [&] { return random.uniform(-1, 1); });
    return Tensor::of(std::move(values), shape);
}

std::string ModelWriter::input(const std::string& name, std::vector<DeclaredDim> shape,
                               DataType type) {
    graph_.inputs.push_back({name, type, std::move(shape)});
    return name;
}

std::string ModelWriter::constant(const Tensor& tensor) {
    std::string name = "constant_" + toText(graph_.weights.size());
    graph_.weights.emplace(name, Constant(tensor));
    return name;
}

std::string ModelWriter::integers(std::vector<Index> values) {
    return constant(Tensor::vector(std::move(values)));
}

std::string ModelWriter::weight(const Shape& shape) {
    return constant(randomTensor(shape, 1000 + graph_.weights.size()));
}

std::string ModelWriter::node(const std::string& op, std::vector<std::string> inputs,
                              Attributes attributes) {
    return nodeWithOutputs(op, 1, std::move(inputs), std::move(attributes)).front();
}

std::vector<std::string> ModelWriter::nodeWithOutputs(const std::string& op, int outputs,
                                                      std::vector<std::string> inputs,
                                                      Attributes attributes) {
    const std::size_t dot = op.rfind('.');
    WrittenNode node{.op = op.substr(dot + 1),
                     .domain = dot == std::string::npos ? "" : op.substr(0, dot),
                     .inputs = std::move(inputs),
                     .attributes = std::move(attributes)};
    node.name = node.op + "_" + toText(graph_.nodes.size());
    for (int i = 0; i < outputs; ++i)
        node.outputs.push_back(i == 0 ? node.name : node.name + ":" + toText(i));
    return graph_.nodes.emplace_back(std::move(node)).outputs;
}

std::shared_ptr<const Model> ModelWriter::finish(const std::vector<std::string>& outputs) const {
    Model model{.source = "test.onnx", .format = "onnx", .opsets = {{"", opset_}}, .graph = graph_};
    for (const std::string& output : outputs)
        model.graph.outputs.push_back({output});
    for (const WrittenNode& node : graph_.nodes)
        model.opsets.emplace(node.domain, 1);
    model.dialect = onnx::makeDialect(model.opsets);
    return std::make_shared<const Model>(std::move(model));
}

} // namespace arenascope::test
