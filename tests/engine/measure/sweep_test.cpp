#include "engine/measure/sweep.h"
#include "tests/engine/measure/digits.h"
#include "tests/support/model_writer.h"

namespace arenascope {
namespace {

using test::digits;
using test::errorOf;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Sweep, MeasuresByTheGivenClock) {
    const SweepResult result = must(sweep(digits(), {.batches = {4}, .minSeconds = 0.6}, {},
                                          {.clock = test::steppingClock(2)}));
    const SweepPoint& point = result.points.at(0);
    EXPECT_EQ(point.firstMs, 2);
    EXPECT_EQ(point.latency.medianMs, 2);
    EXPECT_EQ(point.itemsPerSecond, 2000);
    EXPECT_EQ(point.samplesMs.size(), 100); // Each reads the clock three times.
    EXPECT_EQ(point.latency.p90Ms, 2);
    EXPECT_EQ(point.latency.p99Ms, std::nullopt);
    EXPECT_EQ(point.shapes.at(0).second, Shape({4, 1, 16, 16}));
    EXPECT_EQ(point.batching, Batching::Native);
    EXPECT_GE(result.machine.cores, 1);
    EXPECT_FALSE(result.cancelled);
}

TEST(Sweep, AnnouncesEachProgramAndThenItsPoints) {
    std::vector<std::string> events;
    const auto onPoint = [&](const SweepPoint& point) { events.push_back(toText(point.batch)); };
    const auto onProgram = [&](const auto& program) {
        events.push_back(program->backend + " up to " + toText(program->maxBatch));
    };
    must(sweep(digits(), {.backends = {"cpu-plain", "cpu"}, .batches = {3, 1}, .minSeconds = 0},
               onPoint, {.onProgram = onProgram}));
    EXPECT_THAT(events, ElementsAre("cpu-plain up to 3", "3", "1", "cpu up to 3", "3", "1"));
}

TEST(Sweep, MeasuresEveryCombinationOfDimensions) {
    test::ModelWriter m;
    const auto model = m.finish({m.node("Relu", {m.input("x", {"N", "H", "W"})})});
    const SweepResult result = must(
        sweep(model, {.batches = {2}, .dims = {{"H", {3, 4}}, {"W", {5, 6}}}, .minSeconds = 0}));
    std::vector<std::string> shapes;
    shapes.reserve(result.points.size());
    for (const SweepPoint& point : result.points)
        shapes.push_back(toText(point.shapes.at(0).second));
    EXPECT_THAT(shapes, ElementsAre("2×3×5", "2×3×6", "2×4×5", "2×4×6"));
}

TEST(Sweep, VerifiesOnlyWhatItComparedWithThePlainPath) {
    SweepOptions options{.backends = {"cpu", "cpu-plain"}, .batches = {5}, .minSeconds = 0};
    const SweepResult result = must(sweep(digits(), options));
    EXPECT_EQ(result.points.at(0).verified, true);
    EXPECT_LT(result.points.at(0).relativeError.value(), 1e-4);
    EXPECT_EQ(result.points.at(1).verified, std::nullopt);

    options.verify = false;
    EXPECT_EQ(must(sweep(digits(), options)).points.at(0).verified, std::nullopt);
}

TEST(Sweep, CancellingKeepsTheFinishedPoints) {
    std::stop_source stop;
    const SweepResult result =
        must(sweep(digits(), {.batches = {1, 2, 3}, .minSeconds = 0},
                   [&](const SweepPoint&) { stop.request_stop(); }, {.stop = stop.get_token()}));
    EXPECT_TRUE(result.cancelled);
    EXPECT_EQ(result.points.size(), 1);
}

TEST(Sweep, PassesTheStepCursorToTheExecutor) {
    std::atomic<int> step{1234};
    must(sweep(digits(), {.batches = {1}, .minSeconds = 0}, {}, {.currentStep = &step}));
    EXPECT_EQ(step, -1);
}

TEST(Sweep, MarksWhatFailsAndGoesOn) {
    int delivered = 0;
    const SweepResult result =
        must(sweep(digits(), {.backends = {"abacus", "cpu"}, .batches = {1}, .minSeconds = 0},
                   [&](const SweepPoint&) { ++delivered; }));
    EXPECT_THAT(result.points.at(0).failure.value().text(), HasSubstr("abacus"));
    EXPECT_FALSE(result.points.at(1).failure);
    EXPECT_EQ(delivered, 2);
}

TEST(Sweep, FailsOnceIfNothingCanBeLoaded) {
    const auto onPoint = [](const SweepPoint&) { ADD_FAILURE() << "a point was delivered"; };
    EXPECT_THAT(errorOf(sweep(digits(), {.backends = {"abacus"}, .batches = {1, 2}}, onPoint)),
                HasSubstr("abacus"));
    EXPECT_THAT(errorOf(sweep(digits(), {.batches = {1, 0}}, onPoint)), HasSubstr("batch of 0"));
    EXPECT_THAT(errorOf(sweep(digits(), {}, onPoint)), HasSubstr("no batch size"));
}

TEST(Sweep, NeverRecommendsAWrongOrFailedPoint) {
    const std::vector<SweepPoint> points{{.itemsPerSecond = 1, .verified = true},
                                         {.itemsPerSecond = 2},
                                         {.itemsPerSecond = 3, .verified = false},
                                         {.failure = Error(), .itemsPerSecond = 4}};
    EXPECT_EQ(highestThroughput(points), &points[1]);
    EXPECT_EQ(highestThroughput(std::span(points).subspan(2)), nullptr);
}

} // namespace
} // namespace arenascope
