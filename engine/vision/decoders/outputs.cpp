#include "engine/vision/decoders/outputs.h"

#include <cctype>
#include <cmath>
#include <ranges>
#include <set>

namespace arenascope {
namespace {

/// The numbers alone cannot tell: in eight bits, a thousand probabilities are far from adding to 1.
bool holdsProbabilities(const WrittenGraph& graph, std::string_view tensor) {
    static const std::set<std::string_view> kSquashing{"Sigmoid", "Softmax", "LOGISTIC", "SOFTMAX"};
    static const std::set<std::string_view> kPassing{
        "QuantizeLinear", "DequantizeLinear", "QUANTIZE", "DEQUANTIZE", "RESHAPE", "SQUEEZE"};
    for (const WrittenNode& node : std::views::reverse(graph.nodes)) {
        if (std::ranges::count(node.outputs, tensor) == 0)
            continue;
        if (!kPassing.contains(node.op) || node.inputs.empty())
            return kSquashing.contains(node.op);
        tensor = node.inputs.front();
    }
    return false;
}

} // namespace

bool Output::nameHas(std::initializer_list<std::string_view> words) const {
    const auto sameLetter = [](unsigned char a, unsigned char b) { return std::tolower(a) == b; };
    return std::ranges::any_of(words, [&](std::string_view word) {
        return !std::ranges::search(name, word, sameLetter).empty();
    });
}

bool Output::isVector() const {
    return elements() > 0 && std::ranges::count(tensor.shape, elements()) > 0;
}

std::optional<Table> Output::table() const {
    const Shape& shape = tensor.shape;
    const int rank = shape.rank();
    if (rank < 2 || shape.elements(0, rank - 2) != 1)
        return std::nullopt;
    return Table{values, shape[rank - 2], shape.back(), shape.back()};
}

std::optional<ImageInput> Output::grid(const ImageInput& input) const {
    const Shape& shape = tensor.shape;
    if ((shape.rank() != 3 && shape.rank() != 4) || shape[0] != 1 || elements() == 0)
        return std::nullopt;
    if (shape.rank() == 3)
        return ImageInput{input.layout, 1, shape[1], shape[2]};

    const ImageInput first{ImageLayout::ChannelsFirst, shape[1], shape[2], shape[3]};
    const ImageInput last{ImageLayout::ChannelsLast, shape[3], shape[1], shape[2]};
    const auto distortion = [&](const ImageInput& form) {
        const double ratio = static_cast<double>(form.height * input.width) /
                             static_cast<double>(form.width * input.height);
        return std::pair(std::abs(std::log(ratio)), form.layout != input.layout);
    };
    return std::ranges::min(first, last, {}, distortion);
}

ModelFacts ModelFacts::of(const Program& program, const ImageInput& input) {
    ModelFacts facts{program.model.get(), input};
    for (const Port& port : program.outputs) {
        // Open dimensions of the input are always at their largest, so only the rest can vary.
        const auto varies = [&](const Symbol& symbol) {
            const auto uses = [&](const Dim& dim) { return dim.dependsOn(symbol.id); };
            return std::ranges::any_of(port.type.shape, uses) &&
                   std::ranges::none_of(program.inputs.front().type.shape, uses);
        };
        facts.outputs.push_back(
            {.name = port.name,
             .tensor = {nullptr, port.type.dtype, shapePerImage(program, port)},
             .probabilities = holdsProbabilities(program.model->graph, port.name),
             .fixed = std::ranges::none_of(program.symbols, varies),
             .coding = PortCoding::of(*program.model, port.name)});
    }
    return facts;
}

Failure ModelFacts::misfit(std::string_view wanted) const {
    std::vector<std::string> shapes;
    shapes.reserve(outputs.size());
    for (const Output& output : outputs)
        shapes.push_back(toText(output.tensor.shape));
    return invalid("the recipe takes outputs of the shape {}, but the model's are {}", wanted,
                   shapes);
}

} // namespace arenascope
