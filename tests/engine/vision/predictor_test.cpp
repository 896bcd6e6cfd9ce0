#include "engine/core/system.h"
#include "engine/vision/predictor.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {
namespace {

using namespace testing;

Result<Predictor> predictorFor(std::shared_ptr<const Model> model, Index maxBatch,
                               const PredictorOptions& options = {}) {
    return Predictor::create(must(compile(std::move(model), {.threads = 1, .maxBatch = maxBatch})),
                             options);
}

/// Its classes are red, green and blue.
std::shared_ptr<Model> colourClassifier(const DeclaredDim& batch) {
    return chainModel({batch, 3, 4, 4}, {"GlobalAveragePool", "Flatten"});
}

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
        return predictorFor(colourClassifier("N"), 1,
                            {.labelsFile = folder.write("names.txt", text), .topClasses = 1});
    };
    const auto batch = must(must(labelled("red\ngreen\nblue\n")).predict(primaryColours()));
    EXPECT_THAT(must(batch.predictions[0]).top, ElementsAre(Field(&ScoredClass::label, "blue")));
    EXPECT_THAT(errorOf(labelled("red\ngreen\n")),
                EndsWith("names.txt: there are 2 labels, but the model has 3 classes"));
}

TEST(Predictor, RefusesAClassifiersRecipeForAnotherModel) {
    EXPECT_THAT(
        errorOf(predictorFor(chainModel({1, 3, 4, 4}, {"Relu"}), 1, {.recipe = "imagenet"})),
        HasSubstr("not one score for each class"));
}

TEST(Predictor, WarnsOfUntrainedWeights) {
    const auto model = colourClassifier("N");
    model->untrained = true;
    EXPECT_THAT(must(predictorFor(model, 1)).notices().at(0).text(), HasSubstr("untrained"));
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
