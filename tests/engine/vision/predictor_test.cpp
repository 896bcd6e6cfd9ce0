#include "engine/core/system.h"
#include "engine/vision/sources/writers.h"
#include "tests/engine/vision/predictors.h"

namespace arenascope::test {
namespace {

using namespace testing;

std::vector<Frame> primaryColours() {
    return {{"blue", 0, plainImage(0, 0, 255)},
            {"broken", 1, invalid("broken")},
            {"red", 2, plainImage(255, 0, 0)},
            {"green", 3, plainImage(0, 255, 0)}};
}

TEST(Predictor, ReadsTheSampleDigitsWithTheModelsOwnRecipe) {
    Predictor predictor = must(predictorFor(must(openModel("sample:digits")), 4));
    EXPECT_TRUE(predictor.notices().empty());

    const PredictedBatch batch =
        must(predictor.predict(allFrames(resourceFolder() / "samples/digits")));
    std::string digits;
    for (const auto& prediction : batch.predictions)
        digits += must(prediction).top.at(0).label;
    EXPECT_EQ(digits, "0123456789");
    EXPECT_GT(batch.seconds.decode, 0);
    EXPECT_GT(batch.seconds.infer, 0);
}

TEST(Predictor, KeepsEachResultWithItsFrameWhateverTheModelsBatch) {
    const std::vector<std::pair<DeclaredDim, Index>> batches{{"N", 1}, {"N", 2}, {"N", 8},
                                                             {1, 1},   {1, 2},   {2, 2}};
    for (const auto& [declared, maxBatch] : batches) {
        const PredictedBatch batch = must(
            must(predictorFor(colourClassifier(declared), maxBatch)).predict(primaryColours()));
        EXPECT_EQ(batch.images, 3);
        ASSERT_EQ(batch.predictions.size(), 4U);
        EXPECT_EQ(must(batch.predictions[0]).top.at(0).index, 2);
        EXPECT_EQ(errorOf(batch.predictions[1]), "broken");
        EXPECT_EQ(must(batch.predictions[2]).top.at(0).index, 0);
        EXPECT_EQ(must(batch.predictions[3]).top.at(0).index, 1);
    }
}

TEST(Predictor, LeavesASigmoidsScoresAlone) {
    const auto model = chainModel({"N", 3, 4, 4}, {"GlobalAveragePool", "Sigmoid"});
    const auto batch = must(must(predictorFor(model, 1)).predict(primaryColours()));
    EXPECT_NEAR(must(batch.predictions[0]).top.at(0).score, 0.73106, 1e-4);
}

TEST(Predictor, GivesShapesAndRangesForAnyOtherModel) {
    Predictor predictor = must(predictorFor(chainModel({"N", 1, 4, 5}, {"Relu"}), 4));
    const Prediction green = must(must(predictor.predict(primaryColours())).predictions[3]);

    EXPECT_TRUE(green.top.empty());
    ASSERT_EQ(green.outputs.size(), 1U);
    EXPECT_EQ(toText(green.outputs[0].shape), "1×1×4×5");
    EXPECT_NEAR(green.outputs[0].minimum, 0.587, 0.005);
    EXPECT_NEAR(green.outputs[0].maximum, 0.587, 0.005);
}

TEST(Predictor, TakesALabelFileOnlyIfItFits) {
    const TemporaryFolder folder;
    const auto labelled = [&](std::string_view text) {
        return predictorFor(colourClassifier("N"), {.decoding = {ResultKind::Classes, 1},
                                                    .labels = folder.write("names.txt", text)});
    };
    const auto batch = must(must(labelled("red\ngreen\nblue\n")).predict(primaryColours()));
    EXPECT_THAT(must(batch.predictions[0]).top, ElementsAre(Field(&ScoredClass::label, "blue")));
    EXPECT_THAT(errorOf(labelled("red\ngreen\n")),
                EndsWith("names.txt: there are 2 labels, but the model has 3 classes"));
}

TEST(Predictor, RefusesAClassifiersRecipeForAnotherModel) {
    EXPECT_THAT(errorOf(predictorFor(chainModel({1, 3, 4, 4}, {"Relu"}), 1, "imagenet")),
                HasSubstr("not one score for each class"));
}

TEST(Predictor, WarnsOfUntrainedWeights) {
    const auto model = colourClassifier("N");
    model->untrained = true;
    EXPECT_THAT(must(predictorFor(model, 1)).notices().at(0).text(), HasSubstr("untrained"));
}

TEST(Predictor, KeepsItsRecipeWhenANewOneFails) {
    Predictor predictor = must(predictorFor(colourClassifier("N"), 1));
    Recipe recipe = predictor.recipe();
    recipe.preprocessing.order = ChannelOrder::Bgr;
    must(predictor.setRecipe(recipe));
    EXPECT_FALSE(predictor.setRecipe(must(builtInRecipe("yunet"))));
    EXPECT_EQ(predictionOf(predictor, plainImage(0, 0, 255)).top.at(0).index, 0);
}

TEST(Predictor, ShowsWhatTheModelSaw) {
    Recipe recipe = must(builtInRecipe("imagenet"));
    recipe.preprocessing.fit = Fit::Pad;
    recipe.preprocessing.padding = 114;
    recipe.preprocessing.order = ChannelOrder::Bgr;
    Predictor predictor =
        must(predictorFor(chainModel({1, 3, 4, 8}, {"GlobalAveragePool"}), recipe));
    predictionOf(predictor, plainImage(10, 20, 250));
    EXPECT_THAT(pixelAt(predictor.lastInput(), 3, 0), ElementsAre(10, 20, 250));
    EXPECT_THAT(pixelAt(predictor.lastInput(), 4, 0), Each(114));
}

TEST(Predictor, ComparesEmbeddingsWithAReferencePhoto) {
    const TemporaryFolder folder;
    const auto photo = folder.path() / "yellow.png";
    must(writePng(photo, plainImage(255, 255, 0)));
    Predictor predictor = must(predictorFor(
        colourClassifier("N"), {.decoding = {ResultKind::Embedding}, .reference = photo}));
    EXPECT_THAT(predictionOf(predictor, plainImage(255, 0, 0)).similarity,
                Optional(FloatNear(std::sqrt(0.5F), 1e-5F)));
    EXPECT_EQ(predictionOf(predictor, plainImage(0, 0, 0)).similarity, std::nullopt);
}

TEST(Predictor, CanBeCancelled) {
    const std::stop_source stop;
    stop.request_stop();
    const auto batch = must(predictorFor(colourClassifier("N"), 1))
                           .predict(primaryColours(), {.stop = stop.get_token()});
    ASSERT_FALSE(batch);
    EXPECT_EQ(batch.error().kind, ErrorKind::Cancelled);
}

} // namespace
} // namespace arenascope::test
