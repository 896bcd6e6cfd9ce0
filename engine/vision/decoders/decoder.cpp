#include "engine/vision/decoders/decoder.h"

#include <cmath>
#include <limits>

namespace arenascope {
namespace {

Result<Decoder> decoderOfKind(const Recipe& recipe, const ModelFacts& facts) {
    switch (recipe.decoding.kind) {
    case ResultKind::Classes: return classDecoder(recipe.decoding, facts);
    case ResultKind::Boxes: return boxDecoder(recipe.decoding, facts);
    case ResultKind::Mask: return maskDecoder(facts);
    case ResultKind::KeyPoints: return keyPointDecoder(recipe.decoding, facts);
    case ResultKind::Embedding: return embeddingDecoder(facts);
    case ResultKind::Image: return pictureDecoder(recipe.preprocessing, facts);
    case ResultKind::Depth: return depthDecoder(facts);
    case ResultKind::Statistics: break;
    }
    return Decoder{[](Outputs, const Placement&) { return Prediction(); }};
}

template <class T>
OutputStatistics statisticsOver(const T* values, Index count) {
    constexpr T kInfinity = std::numeric_limits<T>::infinity();
    constexpr Index kStretch = 1024; // Short enough to be summed in T.
    T least = kInfinity;
    T most = -kInfinity;
    double sum = 0;
    for (Index begin = 0; begin < count; begin += kStretch) {
        T part = 0;
        const Index end = std::min(begin + kStretch, count);
#pragma omp simd reduction(min : least) reduction(max : most) reduction(+ : part)
        for (Index i = begin; i < end; ++i) {
            least = values[i] < least ? values[i] : least;
            most = values[i] > most ? values[i] : most;
            part += values[i];
        }
        sum += part;
    }
    return {.minimum = least, .maximum = most, .mean = sum / static_cast<double>(count)};
}

} // namespace

Result<Decoder> makeDecoder(const Recipe& recipe, const ModelFacts& facts) {
    const Decoding& decoding = recipe.decoding;
    if (decoding.kind != ResultKind::Statistics && facts.outputs.empty())
        return invalid("the model has no outputs");
    // The others choose their strides now, from the shapes.
    const bool takesAnyShape =
        decoding.kind == ResultKind::Statistics ||
        (decoding.kind == ResultKind::Boxes &&
         (decoding.format == BoxFormat::Ready || decoding.format == BoxFormat::Detr ||
          decoding.format == BoxFormat::Rtdetr));
    const std::size_t read = decoding.kind == ResultKind::Classes ? 1 : facts.outputs.size();
    for (std::size_t index = 0; !takesAnyShape && index < read; ++index)
        if (!facts.outputs[index].fixed)
            return invalid("the shape of output {} depends on the image, so the recipe can only "
                           "take ready-made boxes or statistics from it",
                           facts.outputs[index].name);
    return decoderOfKind(recipe, facts);
}

OutputStatistics statisticsOf(const Output& output) {
    OutputStatistics statistics{.mean = NAN};
    if (output.tensor.type == DataType::Float32)
        statistics = statisticsOver(output.values, output.elements());
    if (!std::isfinite(statistics.mean)) {
        std::vector<double> numbers(output.elements());
        convertElements(output.tensor, {numbers.data(), DataType::Float64, output.tensor.shape});
        std::erase_if(numbers, [](double number) { return !std::isfinite(number); });
        statistics = numbers.empty() ? OutputStatistics{.minimum = NAN, .maximum = NAN, .mean = NAN}
                                     : statisticsOver(numbers.data(), std::ssize(numbers));
        statistics.nonFinite = output.elements() - std::ssize(numbers);
    }
    statistics.name = output.name;
    statistics.dtype = output.tensor.type;
    statistics.shape = output.tensor.shape;
    return statistics;
}

} // namespace arenascope
