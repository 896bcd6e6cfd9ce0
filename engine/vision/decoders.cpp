#include "engine/vision/decoders.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace arenascope {
namespace {

std::vector<double> numbersOf(const TensorView& view) {
    std::vector<double> numbers(view.elements());
    convertElements(view, {numbers.data(), DataType::Float64, view.shape});
    return numbers;
}

bool isDistribution(std::span<const double> scores) {
    // Wide enough for a softmax that was rounded to half precision or to eight bits.
    constexpr double kTolerance = 0.02;
    return std::ranges::min(scores) >= 0 &&
           std::abs(std::reduce(scores.begin(), scores.end()) - 1) < kTolerance;
}

void applySoftmax(std::span<double> scores) {
    const double best = std::ranges::max(scores);
    double total = 0;
    for (double& score : scores) {
        score = std::exp(score - best);
        total += score;
    }
    for (double& score : scores)
        score /= total;
}

} // namespace

bool endsInSigmoid(const Model& model, std::string_view output) {
    return std::ranges::any_of(model.graph.nodes, [&](const WrittenNode& node) {
        return node.op == "Sigmoid" && std::ranges::count(node.outputs, output) != 0;
    });
}

Result<std::vector<ScoredClass>> topClasses(const TensorView& scores, bool independent,
                                            const Labels& labels, int count) {
    std::vector<double> probabilities = numbersOf(scores);
    if (!independent && !isDistribution(probabilities))
        applySoftmax(probabilities);
    if (std::ranges::any_of(probabilities, [](double score) { return std::isnan(score); }))
        return invalid("the model's scores for this image are not finite numbers");

    std::vector<Index> order(probabilities.size());
    std::iota(order.begin(), order.end(), 0);
    const Index kept = std::min<Index>(count, std::ssize(order));
    std::ranges::partial_sort(order, order.begin() + kept, {},
                              [&](Index index) { return std::pair(-probabilities[index], index); });

    std::vector<ScoredClass> top;
    for (const Index index : std::span(order).first(kept))
        top.push_back({index, labels.empty() ? std::string() : labels[index].name,
                       static_cast<float>(probabilities[index])});
    return top;
}

OutputStatistics statisticsOf(std::string name, const TensorView& output) {
    std::vector<double> numbers = numbersOf(output);
    const auto nonFinite = static_cast<Index>(
        std::erase_if(numbers, [](double number) { return !std::isfinite(number); }));
    if (numbers.empty())
        numbers.push_back(std::numeric_limits<double>::quiet_NaN());

    const auto [minimum, maximum] = std::ranges::minmax(numbers);
    const double mean =
        std::reduce(numbers.begin(), numbers.end()) / static_cast<double>(numbers.size());
    return {std::move(name), output.type, output.shape, minimum, maximum, mean, nonFinite};
}

} // namespace arenascope
