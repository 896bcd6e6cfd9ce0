#include "engine/core/system.h"
#include "engine/vision/pipeline.h"
#include "tests/engine/vision/paced_capture.h"
#include "tests/engine/vision/predictors.h"

#include <latch>

namespace arenascope::test {
namespace {

using namespace testing;

class PipelineTest : public Test {
protected:
    /// Frame N has the colour of class N % 3.
    void startCamera(PacedCapture::Script script) {
        script.framesPerSecond = 1000;
        source =
            must(pacedCamera({plainImage(255, 0, 0), plainImage(0, 255, 0), plainImage(0, 0, 255)},
                             std::move(script)));
        pipeline = must(Pipeline::start(*source, predictor, {}));
    }

    void startDigits(const PipelineOptions& options) {
        predictor = must(predictorFor(must(openModel("sample:digits")), options.batch));
        source = must(openFrameSource(resourceFolder() / "samples/digits"));
        pipeline = must(Pipeline::start(*source, predictor, options));
    }

    /// The labels of the next batch.
    std::string nextDigits(Index most) {
        std::string digits;
        for (const auto& prediction : must(pipeline->next(most)).predictions)
            digits += must(prediction).top.at(0).label;
        return digits;
    }

    Predictor predictor = must(predictorFor(colourClassifier("N"), 1));
    std::unique_ptr<FrameSource> source;
    std::unique_ptr<Pipeline> pipeline;
};

TEST_F(PipelineTest, AFolderComesWholeAndInOrderFromSeveralThreads) {
    startDigits({.batch = 4, .loaders = 3, .keepImages = false});
    for (const char* expected : {"0123", "4567", "89", "", ""})
        EXPECT_EQ(nextDigits(4), expected);
    EXPECT_EQ(pipeline->dropped(), 0);
}

TEST_F(PipelineTest, ANewRecipeAppliesToFramesThatWereAlreadyPrepared) {
    startDigits({.batch = 4, .loaders = 2, .keepImages = false});
    EXPECT_EQ(nextDigits(1), "0");
    Recipe blinding = predictor.recipe();
    blinding.preprocessing.scale = 1e-20F;
    must(predictor.setRecipe(blinding));
    const std::string digits = nextDigits(4);
    EXPECT_EQ(digits, std::string(4, digits.at(0)));
}

TEST_F(PipelineTest, ACameraGivesItsNewestFrameAndCountsTheRest) {
    constexpr Index kLast = 20;
    std::latch firstTaken(1);
    std::latch allGiven(1);
    startCamera({.stallsAfter = kLast + 1, .beforeFrame = [&](Index frame) {
                     if (frame == 1)
                         firstTaken.wait();
                     if (frame == kLast + 1)
                         allGiven.count_down();
                 }});
    EXPECT_EQ(must(pipeline->next(1)).frames.at(0).index, 0);
    firstTaken.count_down();
    allGiven.wait();

    Index shown = 0;
    for (Index index = 0; index != kLast; ++shown) {
        const PredictedBatch batch = must(pipeline->next(1));
        index = batch.frames.at(0).index;
        EXPECT_EQ(must(batch.predictions[0]).top.at(0).index, index % 3);
    }
    EXPECT_LE(shown, 3) << "one may be ready, and one on its way";
    EXPECT_EQ(pipeline->dropped(), kLast - shown);
    pipeline.reset();
    source.reset();
}

TEST_F(PipelineTest, AnUnpluggedCameraEndsInItsError) {
    startCamera({.unpluggedAfter = 5});
    Result<PredictedBatch> batch;
    while ((batch = pipeline->next(1)))
        ASSERT_LT(batch->frames.at(0).index, 5);
    EXPECT_THAT(errorOf(batch), HasSubstr("unplugged"));
}

TEST_F(PipelineTest, TheWaitForAStalledCameraCanBeCancelled) {
    std::stop_source stop;
    std::latch firstTaken(1);
    startCamera({.stallsAfter = 1, .beforeFrame = [&](Index frame) {
                     if (frame == 1) {
                         firstTaken.wait();
                         stop.request_stop();
                     }
                 }});
    must(pipeline->next(1));
    firstTaken.count_down();
    const auto batch = pipeline->next(1, {.stop = stop.get_token()});
    ASSERT_FALSE(batch);
    EXPECT_EQ(batch.error().kind, ErrorKind::Cancelled);
    pipeline.reset();
    source.reset();
}

} // namespace
} // namespace arenascope::test
