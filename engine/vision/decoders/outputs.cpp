#include "engine/vision/decoders/outputs.h"

#include <cctype>
#include <cmath>

namespace arenascope {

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
        const bool sigmoid =
            std::ranges::any_of(program.model->graph.nodes, [&](const WrittenNode& node) {
                return node.op == "Sigmoid" && std::ranges::count(node.outputs, port.name) != 0;
            });
        // Open dimensions of the input are always at their largest, so only the rest can vary.
        const auto varies = [&](const Symbol& symbol) {
            const auto uses = [&](const Dim& dim) { return dim.dependsOn(symbol.id); };
            return std::ranges::any_of(port.type.shape, uses) &&
                   std::ranges::none_of(program.inputs.front().type.shape, uses);
        };
        facts.outputs.push_back({.name = port.name,
                                 .tensor = {nullptr, port.type.dtype, shapePerImage(program, port)},
                                 .probabilities = sigmoid,
                                 .fixed = std::ranges::none_of(program.symbols, varies)});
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
