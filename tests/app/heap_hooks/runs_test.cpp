#include "engine/backends/cpu/simd/isa.h"
#include "engine/core/resource_scope.h"
#include "engine/execute/bindings.h"
#include "engine/formats/samples/samples.h"
#include "engine/load/open_model.h"
#include "engine/measure/replay.h"
#include "engine/measure/sweep.h"
#include "tests/app/heap_hooks/tracked.h"
#include "tests/support/files.h"
#include "tests/support/low_bit_layer.h"
#include "tests/support/model_writer.h"
#include "tests/support/quantized_model.h"
#include "tests/support/results.h"
#include "tests/support/test_backend.h"

#include <latch>

namespace arenascope::test {
namespace {

using testing::ElementsAre;

constexpr int kPlantedThreads = 3;

using Planted = void (*)(ThreadPool&);

/// Its steps do nothing, but for that of a Sin, which calls `planted`.
class PlantingBackend : public Backend {
public:
    explicit PlantingBackend(Planted planted) : planted_(planted) {}

    std::string_view name() const override { return "planting"; }
    Status supports(const Graph&, const Node&) const override { return {}; }
    Result<std::vector<Step>> prepare(Graph& partition, const PrepareContext&) const override {
        std::vector<Step> steps;
        for (const Node& node : partition.nodes) {
            const auto run = [planted = node.op.name() == "Sin" ? planted_ : nullptr](
                                 const RunContext& context) {
                if (planted != nullptr)
                    planted(context.pool);
                return RunStatus();
            };
            steps.push_back({node, {run}, "planting"});
        }
        return steps;
    }

private:
    Planted planted_;
};

/// What each of three steps is charged for a run, with `planted` in the second.
std::vector<HeapUse> chargesWith(Planted planted) {
    ModelWriter m;
    const auto model =
        m.finish({m.node("Cos", {m.node("Sin", {m.node("Abs", {m.input("x", {"N"})})})})});
    const auto program = must(
        compile(model, {.backend = registerTestBackend(std::make_shared<PlantingBackend>(planted)),
                        .threads = kPlantedThreads}));
    const auto executor = must(Executor::create(program));
    std::array<HeapCounter, 3> steps;
    must(must(Bindings::create(program)).runOn(*executor, {.stepHeap = steps}));
    return {*steps[0].use(), *steps[1].use(), *steps[2].use()};
}

using PlantedAllocation = Tracked;

TEST_F(PlantedAllocation, IsChargedToItsStep) {
    const auto planted = [](ThreadPool&) { plantAllocation(40); };
    EXPECT_THAT(chargesWith(planted), ElementsAre(HeapUse(), HeapUse{1, 40}, HeapUse()));
}

TEST_F(PlantedAllocation, OnWorkersIsChargedToItsStepAndScope) {
    const auto planted = [](ThreadPool& pool) {
        std::latch everyThread(kPlantedThreads);
        pool.forEach(kPlantedThreads, [&](Index, int thread) {
            everyThread.arrive_and_wait();
            if (thread != 0)
                plantAllocation(40);
        });
    };
    const ResourceScope scope("planted");
    EXPECT_THAT(chargesWith(planted), ElementsAre(HeapUse(), HeapUse{2, 80}, HeapUse()));
    const MemoryHolder all = whoHoldsMemory();
    EXPECT_EQ(all.part("planted")->running, (HeapUse{2, 80}));
    EXPECT_GT(all.part("planted")->loading->calls, 0);
}

using Measurements = Tracked;

TEST_F(Measurements, CountRunsAndNotTheirOwnBooks) {
    const auto model = must(openModel("sample:digits"));
    const SweepResult swept = must(sweep(model, {.batches = {3}, .minSeconds = 0.01}));
    EXPECT_EQ(swept.points.at(0).heapCallsPerRun, 0);

    const auto callsOf = [&](Strategy strategy, std::vector<Index> batches) {
        return must(replay(model, {.batches = std::move(batches), .strategy = strategy}))
            .heap->calls;
    };
    EXPECT_EQ(callsOf(Strategy::Buckets, {3, 1, 7}), 0);
    EXPECT_EQ(callsOf(Strategy::Padded, {3, 1, 7}), 0);
    EXPECT_EQ(callsOf(Strategy::Rebind, {7, 7, 7}), 0);
    EXPECT_GT(callsOf(Strategy::Rebind, {7, 1}), 0);
}

TEST_F(Measurements, ShowTheCallsOfOnnxRuntime) {
    if (std::ranges::count(usableBackends(), "onnxruntime") == 0)
        GTEST_SKIP() << "ONNX Runtime is absent";
    const ReplayOptions options{.compile = {.backend = "onnxruntime", .threads = 2},
                                .batches = {4}};
    EXPECT_GT(must(replay(must(openModel("sample:digits")), options)).heap->calls, 0);
}

class RunsInFewerBits : public Tracked {
protected:
    ~RunsInFewerBits() override { simd::restrictIsa(std::nullopt); }
};

TEST_F(RunsInFewerBits, MakeNoHeapCallInInt8) {
    const ReplayOptions options{.compile = {.threads = 2}, .batches = {2, 1, 37}};
    EXPECT_EQ(must(replay(partlyQuantizedModel(), options)).heap, HeapUse());
}

TEST_F(RunsInFewerBits, MakeNoHeapCallInALayerOfFourBits) {
    const ReplayOptions options{.compile = {.threads = 2, .fallback = false},
                                .batches = {2, 1, 37}};
    for (const Index tokens : {1, 5})
        EXPECT_EQ(must(replay(lowBitLayer(tokens), options)).heap, HeapUse());
}

TEST_F(RunsInFewerBits, MakeNoHeapCallInBf16) {
    simd::restrictIsa(simd::Isa::Portable);
    const ReplayOptions options{
        .compile = {.threads = 2, .backendOptions = {{"precision", "bf16"}}},
        .batches = {2, 1, 37}};
    EXPECT_EQ(must(replay(must(openModel("sample:digits")), options)).heap, HeapUse());
}

std::vector<std::string> everyModel() {
    std::vector<std::string> sources = sampleNames();
    std::error_code absent;
    for (const char* format : {"onnx", "mxnet"})
        for (const auto& entry : std::filesystem::directory_iterator(corpusPath(format), absent))
            if (entry.path().extension() == ".onnx" ||
                entry.path().string().ends_with("-symbol.json"))
                sources.push_back(entry.path());
    std::ranges::sort(sources);
    return sources;
}

class Runs : public Tracked, public testing::WithParamInterface<std::string> {};

TEST_P(Runs, MakeNoHeapCallFromTheFirstOn) {
    const auto played = openModel(GetParam()).and_then([](const auto& model) {
        return replay(model, {.compile = {.threads = 2, .fallback = false}, .batches = {2, 1, 3}});
    });
    if (!played && !GetParam().starts_with("sample:"))
        GTEST_SKIP() << played.error().text();
    EXPECT_EQ(must(played).heap, HeapUse());
}

std::string modelName(const testing::TestParamInfo<std::string>& info) {
    std::string name = std::filesystem::path(info.param).stem();
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Models, Runs, testing::ValuesIn(everyModel()), modelName);

} // namespace
} // namespace arenascope::test
