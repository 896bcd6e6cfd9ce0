#include "engine/vision/decoders/decoder.h"
#include "engine/vision/decoders/scores.h"

#include <numeric>

namespace arenascope {
namespace {

Result<Prediction> topClasses(const Output& output, Index count, ScoreActivation activation) {
    std::vector<float> scores(output.values, output.values + output.elements());
    if (!output.probabilities && activation == ScoreActivation::Sigmoid)
        std::ranges::transform(scores, scores.begin(), sigmoidOf);
    else if (!output.probabilities)
        makeDistribution(scores);
    if (std::ranges::any_of(scores, [](float score) { return std::isnan(score); }))
        return invalid("the model's scores for this image are not finite numbers");

    // Ranked by the model's own numbers, which differ where small probabilities round to 0.
    std::vector<Index> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    count = std::min(count, std::ssize(order));
    std::ranges::partial_sort(order, order.begin() + count, {},
                              [&](Index index) { return std::pair(-output.values[index], index); });
    Prediction prediction;
    for (const Index index : std::span(order).first(count))
        prediction.top.push_back({index, {}, scores[index]});
    return prediction;
}

} // namespace

void makeDistribution(std::span<float> scores) {
    // Wide enough for a softmax that was rounded to half precision or to eight bits.
    constexpr double kTolerance = 0.02;
    const auto [worst, best] = std::ranges::minmax(scores);
    if (worst >= 0 && std::abs(std::reduce(scores.begin(), scores.end(), 0.0) - 1) < kTolerance)
        return;
    double total = 0;
    for (float& score : scores) {
        score = std::exp(score - best);
        total += score;
    }
    for (float& score : scores)
        score = static_cast<float>(score / total);
}

Result<Decoder> classDecoder(const Decoding& decoding, const ModelFacts& facts) {
    if (!facts.outputs.front().isVector())
        return invalid("the recipe is for a classifier, but the model's first output is not one "
                       "score for each class");
    return Decoder{
        [top = decoding.top, activation = decoding.activation](Outputs outputs, const Placement&) {
            return topClasses(outputs[0], top, activation);
        },
        facts.outputs.front().elements()};
}

Result<Decoder> embeddingDecoder(const ModelFacts& facts) {
    // A transformer gives its tokens first, and the pooled vector after them.
    const auto found = std::ranges::find_if(facts.outputs, &Output::isVector);
    if (found == facts.outputs.end())
        return facts.misfit("1×length");
    return Decoder{[index = found - facts.outputs.begin()](Outputs outputs, const Placement&) {
        const std::span<const float> values = outputs[index].span();
        return Prediction{.embedding = {values.begin(), values.end()}};
    }};
}

std::optional<float> cosineSimilarity(std::span<const float> a, std::span<const float> b) {
    if (a.size() != b.size())
        return std::nullopt;
    const auto dot = [](std::span<const float> x, std::span<const float> y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    const double cosine = dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
    return std::isfinite(cosine) ? std::optional(static_cast<float>(cosine)) : std::nullopt;
}

} // namespace arenascope
