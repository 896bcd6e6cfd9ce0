#pragma once

#include "engine/vision/predictor.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/recipes/recipe_json.h"
#include "tests/engine/vision/fixtures.h"
#include "tests/support/model_writer.h"

namespace arenascope::test {

/// Its classes are red, green and blue.
inline std::shared_ptr<Model> colourClassifier(const DeclaredDim& batch) {
    return chainModel({batch, 3, 4, 4}, {"GlobalAveragePool", "Flatten"});
}

/// It takes an image of 100×100, and gives `outputs` whatever is in it.
inline std::shared_ptr<const Model> modelGiving(const std::vector<Tensor>& outputs) {
    ModelWriter writer;
    writer.input("image", {1, 3, 100, 100});
    std::vector<std::string> names;
    names.reserve(outputs.size());
    for (const Tensor& output : outputs)
        names.push_back(writer.node("Identity", {writer.constant(output)}));
    return writer.finish(names);
}

inline Tensor floats(const Shape& shape, const std::vector<float>& values) {
    Tensor tensor = must(Tensor::zeros(DataType::Float32, shape));
    std::ranges::copy(values, tensor.as<float>());
    return tensor;
}

inline Result<Predictor> predictorFor(std::shared_ptr<const Model> model, Index maxBatch,
                                      std::string_view choice = {}) {
    const auto program = must(compile(std::move(model), {.threads = 1, .maxBatch = maxBatch}));
    return Predictor::create(program, TRY(chooseRecipe(*program, choice)));
}

inline Result<Predictor> predictorFor(std::shared_ptr<const Model> model, Recipe recipe) {
    return Predictor::create(must(compile(std::move(model), {.threads = 1})), std::move(recipe));
}

inline Prediction predictionOf(Predictor& predictor, const Image& image) {
    return must(must(predictor.predict(std::array{Frame{"image", 0, image}})).predictions.at(0));
}

inline Image blankImage(int width, int height) {
    const auto pixels =
        std::make_shared<std::vector<std::uint8_t>>(width * height * Image::kChannels);
    return {width, height, {pixels, pixels->data()}};
}

inline auto isNear(const Rectangle& area, float tolerance = 1e-3F) {
    using testing::FloatNear;
    return testing::FieldsAre(FloatNear(area.left, tolerance), FloatNear(area.top, tolerance),
                              FloatNear(area.right, tolerance), FloatNear(area.bottom, tolerance));
}

inline auto isAt(Position at, float tolerance = 1e-3F) {
    using testing::FloatNear;
    return testing::FieldsAre(FloatNear(at.x, tolerance), FloatNear(at.y, tolerance));
}

} // namespace arenascope::test
