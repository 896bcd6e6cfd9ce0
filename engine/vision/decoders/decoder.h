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
};

/// Fails if the model's outputs are not of the recipe's kind.
Result<Decoder> makeDecoder(const Recipe& recipe, const ModelFacts& facts);

Result<Decoder> classDecoder(const Decoding& decoding, const ModelFacts& facts);
Result<Decoder> boxDecoder(const Decoding& decoding, const ModelFacts& facts);
Result<Decoder> maskDecoder(const ModelFacts& facts);
Result<Decoder> keyPointDecoder(const Decoding& decoding, const ModelFacts& facts);
Result<Decoder> embeddingDecoder(const ModelFacts& facts);
Result<Decoder> pictureDecoder(const Preprocessing& steps, const ModelFacts& facts);

OutputStatistics statisticsOf(const Output& output);

/// Null unless both have one length and neither is all zeros.
std::optional<float> cosineSimilarity(std::span<const float> a, std::span<const float> b);

} // namespace arenascope
