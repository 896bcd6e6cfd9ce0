#include "engine/backends/cpu/simd/bf16_kernels.h"
#include "engine/verify/probe.h"
#include "tests/engine/backends/cpu/tuned.h"

#include <numeric>

namespace arenascope::test {
namespace {

const CompileOptions kInBf16{.threads = 3, .backendOptions = {{"precision", "bf16"}}};

class Bf16 : public Tuned {
protected:
    ~Bf16() override { simd::restrictIsa(std::nullopt); }

    std::string pointwise(const std::string& input, Index from, Index to) {
        return m.node("Conv", {input, m.weight({to, from, 1, 1}), m.weight({to})});
    }

    /// On each instruction set that has bf16, and so at least on the portable one. It gives each
    /// product's precision and the type that it stores.
    Names expectNearFloat32(const std::string& output, const NamedTensors& inputs) {
        const auto model = m.finish({output});
        const auto plain = must(runOnce(model, inputs, {.backend = "cpu-plain"}));
        Names products;
        for (const simd::Isa isa : simd::availableIsas()) {
            simd::restrictIsa(isa);
            if (simd::activeBf16Kernels() == nullptr)
                continue;
            products.clear();
            const auto rounded = must(runOnce(model, inputs, kInBf16, [&](const Program& program) {
                for (const StepSummary& step : program.steps)
                    if (step.macs != 0)
                        products.push_back(toText(*step.precision) + " " +
                                           toText(step.outputs[0].dtype));
            }));
            EXPECT_LT(relativeError(rounded[0], plain[0]), 1e-2) << simd::isaName(isa);
        }
        return products;
    }

    NamedTensors image{{"x", randomTensor({2, 3, 9, 8})}};
};

TEST_F(Bf16, TensorsBetweenProductsAreStoredInItAndTheLastLayerIsNot) {
    const auto stem = m.node("Relu", {conv(x, 3, 34)});
    const auto wide = m.node("HardSwish", {pointwise(stem, 34, 130)});
    const auto sum = m.node("Sigmoid", {m.node("Add", {pointwise(wide, 130, 34), stem})});
    EXPECT_EQ(
        expectNearFloat32(pointwise(pointwise(sum, 34, 17), 17, 4), image),
        (Names{"bf16 bfloat16", "bf16 bfloat16", "bf16 bfloat16", "bf16 float32", "fp32 float32"}));
}

TEST_F(Bf16, PreparedRowsAndMatrixProductsMultiplyInIt) {
    const auto joined = m.node("Concat", {conv(x, 3, 10), conv(x, 3, 11)}, {{"axis", 1}});
    auto y = m.node("Flatten", {pointwise(m.node("Relu", {batchNorm(joined, 21)}), 21, 2)});
    y = m.node("Gemm", {y, m.weight({40, 144}), m.weight({40})}, {{"transB", 1}});
    y = m.node("MatMul",
               {m.node("MatMul", {m.node("Relu", {y}), m.weight({40, 18})}), m.weight({18, 9})});
    EXPECT_EQ(expectNearFloat32(y, image),
              (Names{"bf16 float32", "bf16 float32", "bf16 float32", "bf16 bfloat16",
                     "bf16 float32", "fp32 float32"}));
}

TEST_F(Bf16, DesignedWeightsAndWhatReachesARootStayInFloat32) {
    std::vector<float> positions(32);
    std::iota(positions.begin(), positions.end(), 0);
    const auto stem = conv(x, 3, 16);
    const auto expected = m.node("Conv", {stem, m.constant(Tensor::of(positions, {2, 16, 1, 1}))});
    const auto root = m.node("Sqrt", {m.node("Abs", {pointwise(stem, 16, 2)})});
    EXPECT_EQ(expectNearFloat32(conv(m.node("Add", {expected, root}), 2, 2), image),
              (Names{"bf16 float32", "fp32 float32", "fp32 float32", "fp32 float32"}));
}

TEST_F(Bf16, ALookInsideShowsTheRoundingOfTheRealRun) {
    simd::restrictIsa(simd::Isa::Portable);
    const auto hidden = conv(x, 3, 16);
    const auto result = pointwise(hidden, 16, 4);
    const auto model = m.finish({result});
    const auto seen = must(Probe{model, kInBf16, image}.tensorsAt(Names{hidden, result}));
    const auto exact = must(Probe{model, {}, image}.tensorsAt(Names{hidden}));
    EXPECT_GT(relativeError(seen[0], exact[0]), 1e-4);
    EXPECT_LT(relativeError(seen[1], must(runOnce(model, image, kInBf16))[0]), 1e-6);
}

TEST_F(Bf16, IsRefusedWithoutTheInstructions) {
    simd::restrictIsa(simd::Isa::Avx2);
    if (simd::activeIsa() != simd::Isa::Avx2)
        GTEST_SKIP() << "this is no x86 processor";
    EXPECT_THAT(errorOf(compile(m.finish({conv(x, 3, 16)}), kInBf16)),
                testing::HasSubstr("bf16 needs AVX-512 BF16"));
}

} // namespace
} // namespace arenascope::test
