#include "engine/vision/crops.h"
#include "tests/engine/vision/predictors.h"

#include <numbers>

namespace arenascope::test {
namespace {

using namespace testing;

Affine cropFor(const Box& box, const SecondStage& second, Fit fit = Fit::Letterbox) {
    return cropOf(box, second, {{.fit = fit}, {ImageLayout::ChannelsFirst, 3, 112, 112}});
}

TEST(Crops, HaveAMarginAndGrowToTheModelsProportions) {
    const Box box{.area = {100, 100, 140, 180}};
    EXPECT_THAT(cropFor(box, {.margin = 0.25F}, Fit::Stretch).bounds({0, 0, 112, 112}),
                isNear({90, 80, 150, 200}));
    EXPECT_THAT(cropFor(box, {.margin = 0}).bounds({0, 0, 112, 112}), isNear({80, 100, 160, 180}));
}

TEST(Crops, TurnSoThatTheEyesLieLevel) {
    const Box lying{.area = {0, 0, 100, 100}, .landmarks = {{{70, 30}}, {{70, 70}}}};
    const Affine crop = cropFor(lying, {.margin = 0, .alignment = Alignment::Level});
    EXPECT_THAT(crop({0, 0}), isAt({100, 0}));
    EXPECT_THAT(crop({112, 0}), isAt({100, 100}));
}

TEST(Crops, TurnWithARotatedBox) {
    const Box upright{.area = {40, 0, 60, 100},
                      .rotated =
                          RotatedRectangle{{50, 50}, 100, 20, std::numbers::pi_v<float> / 2}};
    const Affine crop = cropFor(upright, {.margin = 0}, Fit::Stretch);
    EXPECT_THAT(crop({0, 0}), isAt({60, 0}));
    EXPECT_THAT(crop({112, 0}), isAt({60, 100}));
    EXPECT_THAT(crop({112, 112}), isAt({40, 100}));
}

TEST(Crops, PutFiveLandmarksWhereArcFaceHasThem) {
    const Affine pose{0, -2, 500, 2, 0, 30};
    Box face;
    for (const Position at : {Position{38.2946F, 51.6963F},
                              {73.5318F, 51.5014F},
                              {56.0252F, 71.7366F},
                              {41.5493F, 92.3655F},
                              {70.7299F, 92.2041F}})
        face.landmarks.push_back({pose(at)});
    EXPECT_THAT(cropFor(face, {.alignment = Alignment::Face})({112, 0}),
                isAt(pose({112, 0}), 0.01F));
}

TEST(Crops, EachGoesThroughTheSecondModelHoweverManyThereAre) {
    constexpr Index kBoxes = 70;
    const auto pixels = std::make_shared<std::vector<std::uint8_t>>();
    for (int pixel = 0; pixel < 100 * 100; ++pixel) // Ten stripes: red, green, blue, red and so on.
        for (int channel = 0; channel < 3; ++channel)
            pixels->push_back(pixel % 100 / 10 % 3 == channel ? 255 : 0);
    std::vector<float> rows;
    for (int box = 0; box < kBoxes; ++box) {
        const auto left = static_cast<float>(box % 10 * 10);
        rows.insert(rows.end(), {left + 2, 10, left + 8, 90, 1, 0});
    }

    Predictor predictor = must(
        predictorFor(modelGiving({floats({1, kBoxes, 6}, rows)}),
                     {.decoding = {ResultKind::Boxes},
                      .then = SecondStage{sourcePath("tests/app/cli/data/colours.onnx"), "", 0}}));
    const PredictedBatch batch = must(
        predictor.predict(std::array{Frame{"", 0, Image{100, 100, {pixels, pixels->data()}}}}));
    EXPECT_EQ(batch.crops, kBoxes);
    for (int index = 0; const Box& box : must(batch.predictions[0]).boxes)
        EXPECT_EQ(box.second->top.at(0).index, index++ % 10 % 3);
}

TEST(Crops, NeedBoxesWithEnoughLandmarks) {
    const auto model = modelGiving({floats({1, 2, 6}, {})});
    EXPECT_THAT(errorOf(predictorFor(model, {.then = SecondStage{"sample:digits"}})),
                HasSubstr("the recipe gives none"));
    EXPECT_THAT(errorOf(predictorFor(
                    model, {.decoding = {ResultKind::Boxes},
                            .then = SecondStage{"sample:digits", "", 0, Alignment::Face}})),
                HasSubstr("takes 5 landmarks"));
}

} // namespace
} // namespace arenascope::test
