#include "tests/engine/vision/predictors.h"

#include <cmath>
#include <numbers>

namespace arenascope::test {
namespace {

using namespace testing;

/// The frame is 200×400, so x is doubled and y is four times the input's.
Result<Prediction> decoded(const std::vector<Tensor>& outputs, Decoding decoding) {
    Predictor predictor =
        TRY(predictorFor(modelGiving(outputs), {.decoding = std::move(decoding)}));
    return must(predictor.predict(std::array{Frame{"", 0, blankImage(200, 400)}})).predictions[0];
}

std::vector<Box> boxesIn(const std::vector<Tensor>& outputs, BoxFormat format) {
    return must(decoded(outputs, {.kind = ResultKind::Boxes, .format = format})).boxes;
}

auto isClass(Index index, float score) {
    return FieldsAre(index, _, FloatNear(score, 1e-5F));
}

auto isBox(Index index, float score, const Rectangle& area) {
    return AllOf(Field(&Box::scored, isClass(index, score)), Field(&Box::area, isNear(area)));
}

Result<Prediction> topTwo(const std::vector<float>& scores) {
    return decoded({floats({1, std::ssize(scores)}, scores)}, {ResultKind::Classes, 2});
}

TEST(Decoders, LogitsGoThroughASoftmaxAndProbabilitiesDoNot) {
    EXPECT_THAT(must(topTwo({1001, 1003, 1002})).top,
                ElementsAre(isClass(1, 0.66524F), isClass(2, 0.24473F)));
    EXPECT_THAT(must(topTwo({0.25F, 0.25F, 0.5F})).top,
                ElementsAre(isClass(2, 0.5), isClass(0, 0.25)));
}

TEST(Decoders, ScoresThatAreNotNumbersAreAnError) {
    EXPECT_THAT(errorOf(topTwo({1, NAN})), HasSubstr("not finite"));
}

TEST(Decoders, StatisticsLeaveOutWhatIsNotFinite) {
    EXPECT_THAT(must(decoded({floats({1, 4}, {-1, NAN, 5, INFINITY})}, {})).outputs,
                ElementsAre(FieldsAre(_, DataType::Float32, _, -1, 5, 2, 2)));
}

TEST(Decoders, ABoxHidesOnlyWorseOnesOfItsOwnClass) {
    const Tensor rows = floats({1, 5, 7}, {21,  20, 20, 20, 0.8F, 1, 0,    //
                                           20,  20, 20, 20, 0.9F, 1, 0,    //
                                           20,  20, 20, 20, 1,    0, 0.5F, //
                                           NAN, 70, 20, 20, 1,    1, 0,    //
                                           95,  70, 20, 20, 0.3F, 1, 0});
    EXPECT_THAT(boxesIn({rows}, BoxFormat::Yolov5),
                ElementsAre(isBox(0, 0.9F, {20, 40, 60, 120}), isBox(1, 0.5, {20, 40, 60, 120}),
                            isBox(0, 0.3F, {170, 240, 200, 320})));
}

TEST(Decoders, ReadyBoxesComeInOneTableOrSeveral) {
    const auto expected = ElementsAre(isBox(7, 0.5, {20, 80, 60, 160}));
    EXPECT_THAT(boxesIn({floats({1, 2, 6}, {10, 20, 30, 40, 0.5, 7})}, BoxFormat::Ready), expected);
    EXPECT_THAT(
        boxesIn({floats({1, 1, 2, 7}, {0, 7, 0.5, 0.1F, 0.2F, 0.3F, 0.4F})}, BoxFormat::Ready),
        expected);
    EXPECT_THAT(boxesIn({floats({1, 2, 1}, {7, -1}), floats({1, 2, 1}, {0.5, 1}),
                         floats({1, 2, 4}, {10, 20, 30, 40})},
                        BoxFormat::Ready),
                expected);
}

TEST(Decoders, SsdBoxesAreOffsetsFromTheirPriors) {
    const std::vector outputs{
        floats({1, 2, 2}, {0.9F, 0.1F, 0.2F, 0.8F}),
        floats({1, 2, 4}, {0, 0, 0, 0, 1, -1, 0, 5 * std::numbers::ln2_v<float>})};
    Decoding decoding{
        .kind = ResultKind::Boxes, .format = BoxFormat::Ssd, .priors = {{100, {10, 20}}}};
    EXPECT_THAT(must(decoded(outputs, decoding)).boxes,
                ElementsAre(isBox(1, 0.8F, {84, 112, 124, 272})));
    decoding.priors = {{50, {10}}};
    EXPECT_THAT(errorOf(decoded(outputs, decoding)), HasSubstr("4 priors, but the model has 2"));
}

TEST(Decoders, ARotatedBoxIsStretchedWithTheImage) {
    constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;
    const std::vector<Box> boxes =
        boxesIn({floats({1, 2, 7}, {50, 50, 40, 10, 0.5, 3, kQuarterTurn})}, BoxFormat::Yolov8Obb);
    ASSERT_THAT(boxes, ElementsAre(isBox(3, 0.5, {90, 120, 110, 280})));
    EXPECT_THAT(boxes[0].shape(),
                FieldsAre(isAt({100, 200}), FloatEq(160), FloatEq(20), FloatEq(kQuarterTurn)));
}

TEST(Decoders, RtdetrKeepsNoMoreBoxesThanItHasQueries) {
    EXPECT_THAT(
        boxesIn({floats({1, 2, 3}, {0, 9, 8, 1, 1, 1}), floats({1, 2, 4}, {})}, BoxFormat::Rtdetr),
        ElementsAre(isBox(1, 0.99988F, {}), isBox(2, 0.99966F, {})));
}

TEST(Decoders, AMaskHasTheBestClassOfEachCell) {
    const Prediction prediction = must(
        decoded({floats({1, 3, 2, 2}, {1, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2})}, {ResultKind::Mask}));
    ASSERT_TRUE(prediction.mask);
    EXPECT_THAT(prediction.mask->cells, ElementsAre(0, 2, 2, 2));
    EXPECT_THAT(prediction.mask->toFrame({2, 2}), isAt({200, 400}));
    EXPECT_THAT(prediction.shares, ElementsAre(isClass(2, 0.75), isClass(0, 0.25)));
}

TEST(Decoders, KeyPointsComeFromAListOrFromHeatMaps) {
    EXPECT_THAT(
        must(decoded({floats({1, 1, 3}, {0.5, 0.25, 0.75})}, {ResultKind::KeyPoints})).points,
        ElementsAre(FieldsAre(isAt({100, 100}), std::nullopt, 0.75F)));
    std::vector<float> heat(100);
    heat[32] = 0.5;
    heat[33] = 0.1F;
    EXPECT_THAT(must(decoded({floats({1, 1, 10, 10}, heat)}, {ResultKind::KeyPoints})).points,
                ElementsAre(FieldsAre(isAt({45, 120}), std::nullopt, 0.5F)));
}

TEST(Decoders, AnImageIsUnnormalisedAndADepthMapFillsTheRange) {
    const auto pictureIn = [](const Tensor& output) {
        return must(decoded({output}, {ResultKind::Image})).picture.value_or(Picture()).image;
    };
    EXPECT_THAT(pixelAt(pictureIn(floats({1, 3, 1, 1}, {-1, 0.2F, 2})), 0, 0),
                ElementsAre(0, 51, 255));
    const Image depth = pictureIn(floats({1, 1, 2, 2}, {10, 12, 20, 20}));
    EXPECT_THAT(pixelAt(depth, 0, 0), Each(0));
    EXPECT_THAT(pixelAt(depth, 1, 0), Each(51));
}

TEST(Decoders, OutputsOfAnotherKindAreRefused) {
    for (const BoxFormat format :
         {BoxFormat::Ready, BoxFormat::Ssd, BoxFormat::Yolov5, BoxFormat::Yolov8, BoxFormat::Yolox,
          BoxFormat::Yunet, BoxFormat::Yolov8Obb, BoxFormat::Detr, BoxFormat::Rtdetr,
          BoxFormat::UltralyticsRtdetr, BoxFormat::Blaze})
        EXPECT_THAT(
            errorOf(decoded({floats({1, 3}, {})}, {.kind = ResultKind::Boxes, .format = format})),
            HasSubstr("the recipe"));
}

} // namespace
} // namespace arenascope::test
