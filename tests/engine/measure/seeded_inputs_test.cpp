#include "engine/execute/seeded_inputs.h"
#include "engine/measure/workload.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

#include <set>

namespace arenascope {
namespace {

std::vector<double> seededValues(DataType type, Index count, std::uint64_t seed) {
    const Tensor tensor = test::must(Tensor::zeros(type, {count}));
    fillSeeded(tensor, seed);
    std::vector<double> values(count);
    for (Index i = 0; i < count; ++i)
        values[i] = tensor.numberAt(i);
    return values;
}

std::set<double> distinctSeeded(DataType type) {
    const std::vector<double> values = seededValues(type, 10'000, 1);
    return {values.begin(), values.end()};
}

TEST(SeededInputs, AreValidForTheirType) {
    using enum DataType;
    for (const DataType type : {Float16, BFloat16, Float32, Float64}) {
        const std::set<double> values = distinctSeeded(type);
        EXPECT_GT(values.size(), 100);
        EXPECT_THAT(values, testing::Each(testing::DoubleNear(0.5, 0.5)));
    }
    EXPECT_EQ(distinctSeeded(UInt8).size(), 256);
    EXPECT_THAT(distinctSeeded(Int64), testing::ElementsAre(0, 1));
    EXPECT_THAT(distinctSeeded(Bool), testing::ElementsAre(1));
}

TEST(SeededInputs, DependOnTheSeedAndNotOnTheSize) {
    std::vector<double> longer = seededValues(DataType::Float32, 20, 1);
    longer.resize(10);
    EXPECT_EQ(seededValues(DataType::Float32, 10, 1), longer);
    EXPECT_NE(seededValues(DataType::Float32, 10, 2), longer);
}

TEST(SeededInputs, SpeakAtTheUsualSpeedWithNoNoise) {
    test::ModelWriter m;
    const auto model =
        m.finish({m.input("input", {1, 8}, DataType::Int64), m.input("scales", {3}),
                  m.input("speed", {1}), m.input("noise_scale", {1}), m.input("style", {1, 64})});
    const MeasureControl control;
    const Workload workload = test::must(Workload::loadAt(model, {}, 1, control, {}));
    const auto inputs = workload.bindings().inputs();
    EXPECT_THAT(inputs[1].values<float>(), testing::ElementsAre(0, 1, 0));
    EXPECT_THAT(inputs[2].values<float>(), testing::ElementsAre(1));
    EXPECT_THAT(inputs[3].values<float>(), testing::ElementsAre(0));
    EXPECT_THAT(inputs[4].values<float>(), testing::Each(testing::FloatNear(0, 0.25F)));
}

TEST(GivenInputs, AreRepeatedAlongTheBatchAxis) {
    test::ModelWriter m;
    const auto model = m.finish({m.node("Relu", {m.input("x", {"time", "batch"})})});
    const MeasureControl control;
    const Workload workload = test::must(
        Workload::loadAt(model, {}, 3, control, {{"x", Tensor::of<float>({1, 2, 3, 4}, {2, 2})}}));
    EXPECT_THAT(workload.bindings().inputs()[0].values<float>(),
                testing::ElementsAre(1, 2, 1, 3, 4, 3));
}

} // namespace
} // namespace arenascope
