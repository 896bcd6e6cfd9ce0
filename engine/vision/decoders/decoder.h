#pragma once

#include "engine/vision/decoders/outputs.h"
#include "engine/vision/prediction.h"
#include "engine/vision/preprocess.h"

namespace arenascope {

/// Turns one image's outputs into a Prediction whose classes have no labels yet.
struct Decoder {
    std::function<Result<Prediction>(Outputs, const Placement&)> decode;
    /// How many classes it tells apart: 0 for none, and null where the outputs do not say.
    std::optional<Index> classes = 0;
    Index landmarks = 0; ///< On each box.
    /// Fails if the values cannot be what `decode` takes them for. It may be null.
    std::function<Status(Outputs)> check;
};

/// `input` at the size that one image was given, which a flexible fit changes.
inline ImageInput inputAsPlaced(ImageInput input, const Placement& placement) {
    input.width = placement.input[0];
    input.height = placement.input[1];
    return input;
}

/// Fails if the model's outputs are not of the recipe's kind.
Result<Decoder> makeDecoder(const Recipe& recipe, const ModelFacts& facts);

Result<Decoder> classDecoder(const Decoding& decoding, const ModelFacts& facts);
Result<Decoder> boxDecoder(const Decoding& decoding, const ModelFacts& facts);
Result<Decoder> maskDecoder(const ModelFacts& facts);
Result<Decoder> keyPointDecoder(const Decoding& decoding, const ModelFacts& facts);
Result<Decoder> embeddingDecoder(const ModelFacts& facts);
Result<Decoder> pictureDecoder(const Preprocessing& steps, const ModelFacts& facts);
Result<Decoder> depthDecoder(const ModelFacts& facts);

OutputStatistics statisticsOf(const Output& output);

/// Null unless both have one length and neither is all zeros.
std::optional<float> cosineSimilarity(std::span<const float> a, std::span<const float> b);

} // namespace arenascope
