#include "engine/measure/sweep.h"
#include "engine/measure/workload.h"
#include "engine/verify/output_error.h"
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
    EXPECT_THAT(point.roundSizes, ElementsAre(60, 60, 60, 60, 60));
    EXPECT_EQ(point.latency.p90.ms, 2);
    EXPECT_EQ(point.latency.p99.ms, std::nullopt);
    EXPECT_EQ(point.shapes.at(0).second, Shape({4, 1, 16, 16}));
    EXPECT_EQ(point.batching, Batching::Native);
    EXPECT_GE(result.machine.cores, 1);
    EXPECT_FALSE(result.cancelled);
}

TEST(Sweep, AnnouncesEachProgramAndThenItsPoints) {
    std::vector<std::string> events;
    const auto onPoint = [&](const SweepPoint& point, auto) {
        events.push_back(toText(point.setting.batch));
    };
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

TEST(Sweep, GoesOnWithTheBatchesThatFit) {
    test::ModelWriter m;
    const auto model = m.finish({m.node("Relu", {m.input("x", {"N", 1024})})});
    const SweepResult result = must(sweep(
        model,
        {.compile = {.memoryLimit = 100 << 10}, .batches = {64, 1, 8, 16, 2}, .minSeconds = 0}));
    ASSERT_EQ(result.points.size(), 5);
    for (const SweepPoint& point : result.points) {
        if (point.setting.batch <= 8)
            EXPECT_EQ(point.verified, true) << point.setting.batch;
        else
            EXPECT_THAT(point.failure.value().text(),
                        HasSubstr("at batch " + toText(point.setting.batch)));
    }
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
    const SweepResult result = must(sweep(digits(), {.batches = {1, 2, 3}, .minSeconds = 0},
                                          [&](const SweepPoint&, auto) { stop.request_stop(); },
                                          {.stop = stop.get_token()}));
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
                   [&](const SweepPoint&, auto) { ++delivered; }));
    EXPECT_THAT(result.points.at(0).failure.value().text(), HasSubstr("abacus"));
    EXPECT_FALSE(result.points.at(1).failure);
    EXPECT_EQ(delivered, 2);
}

TEST(Sweep, FailsOnceIfNothingCanBeLoaded) {
    const auto onPoint = [](const SweepPoint&, auto) { ADD_FAILURE() << "a point was delivered"; };
    EXPECT_THAT(errorOf(sweep(digits(), {.backends = {"abacus"}, .batches = {1, 2}}, onPoint)),
                HasSubstr("abacus"));
    EXPECT_THAT(errorOf(sweep(digits(), {.batches = {1, 0}}, onPoint)), HasSubstr("batch of 0"));
    EXPECT_THAT(errorOf(sweep(digits(), {}, onPoint)), HasSubstr("no batch size"));
}

TEST(Sweep, AlternatesSettingsInRoundsAndSpreadsTrialsOverThem) {
    std::string order;
    const auto runTrial = [&](const CompileOptions& options, Index, double,
                              const auto&) -> Result<Trial> {
        order += 't';
        return Trial{{1}, static_cast<std::uint64_t>(options.threads) * 100};
    };
    const SweepResult result = must(sweep(
        digits(),
        {.threads = {1, 2}, .batches = {1}, .minSeconds = 0.2, .trials = 2, .runTrial = runTrial},
        [&](const SweepPoint& point, auto) { order += toText(point.setting.threads); },
        {.clock = test::steppingClock(2)}));
    EXPECT_EQ(order, "t1t2t1t2121212");
    EXPECT_EQ(result.points.at(1).memoryBytes, 200);
}

TEST(Sweep, TakesMoreTrialsOnlyWhileTheyAreNoisy) {
    const auto trialsAt = [](double noise) {
        const auto runTrial = [&](const auto&, Index, double, const auto&) -> Result<Trial> {
            return Trial{{10 + (noise = -noise)}, 100, {1}};
        };
        return must(sweep(digits(), {.batches = {1},
                                     .minSeconds = 0,
                                     .verify = false,
                                     .trials = 4,
                                     .runTrial = runTrial,
                                     .mostTrials = 30}))
            .points.at(0)
            .trials.size();
    };
    EXPECT_EQ(trialsAt(0.01), 4);
    EXPECT_THAT(trialsAt(0.3), testing::AllOf(testing::Gt(4), testing::Lt(30)));
    EXPECT_EQ(trialsAt(3), 30);
}

TEST(Sweep, RepeatsTheRowsOfAGivenInput) {
    test::ModelWriter m;
    const auto model = m.finish({m.node("Relu", {m.input("x", {"N", "W"})})});
    const MeasureControl control;
    const Workload workload = must(
        Workload::loadAt(model, {}, 3, control, {{"", Tensor::of<float>({1, 2, 3, 4}, {2, 2})}}));
    EXPECT_THAT(workload.bindings().inputs()[0].values<float>(), ElementsAre(1, 2, 3, 4, 1, 2));
    EXPECT_THAT(errorOf(Workload::loadAt(model, {}, 1, control,
                                         {{"x", Tensor::of<Index>({1, 2}, {1, 2})}})),
                HasSubstr("takes float32"));
}

TEST(Sweep, DetectionsCompareInAnyOrderButRowByRow) {
    const auto boxes = [](std::vector<float> values) {
        return Tensor::of<float>(std::move(values), {1, 2, 2});
    };
    EXPECT_EQ(errorInAnyOrder(boxes({1, 2, 3, 4}), boxes({3, 4, 1, 2})), 0);
    EXPECT_GT(errorInAnyOrder(boxes({1, 2, 3, 4}), boxes({1, 4, 3, 2})), 0.1);
    EXPECT_GT(errorInAnyOrder(boxes({1, 2, 3, 4}), boxes({1, 2, 1, 2})), 0.1);
}

} // namespace
} // namespace arenascope
