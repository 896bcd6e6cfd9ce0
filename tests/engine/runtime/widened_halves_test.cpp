#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

Tensor asHalves(const Tensor& tensor) {
    return must(Tensor::convert(tensor, DataType::Float16));
}

TEST(WidenedHalves, ReachTheTunedKernelsAndKeepTheirTypeAtThePorts) {
    ModelWriter writer;
    const auto x = writer.input("x", {1, 3, 8, 8}, DataType::Float16);
    const auto conv =
        writer.node("Conv", {x, writer.constant(asHalves(randomTensor({4, 3, 3, 3})))});

    const auto program = must(compile(writer.finish({writer.node("Relu", {conv})})));

    EXPECT_EQ(program->outputs[0].type.dtype, DataType::Float16);
    EXPECT_THAT(program->steps, testing::Contains(testing::Field(
                                    &StepSummary::kernel, testing::HasSubstr("convolution"))));
}

TEST(WidenedHalves, AreStillRoundedByACast) {
    ModelWriter writer;
    const auto rounded = writer.node("Cast", {writer.input("x", {1})}, {{"to", Index{10}}});
    const auto y =
        writer.node("Sub", {rounded, writer.constant(asHalves(Tensor::scalar(2048.0F)))});

    // Above 2048, float16 holds only even numbers.
    const auto outputs =
        must(runOnce(writer.finish({y}), {{"x", Tensor::vector<float>({2050.5})}}));

    EXPECT_EQ(outputs[0].numberAt(0), 2);
}

TEST(WidenedHalves, FoldWhereAShapeDependsOnThem) {
    ModelWriter writer;
    const auto two = writer.constant(asHalves(Tensor::vector<float>({2})));
    const auto four = writer.node("Cast", {writer.node("Mul", {two, two})}, {{"to", Index{7}}});
    const auto y = writer.node("Reshape", {writer.input("x", {1, 2, 2}), four});

    EXPECT_EQ(toText(largest(must(compile(writer.finish({y})))->outputs[0].type.shape)), "4");
}

} // namespace
} // namespace arenascope::test
