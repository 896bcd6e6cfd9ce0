#include "tests/engine/backends/cpu/tuned.h"
#include "tests/support/low_bit_layer.h"

// What the recorded cases of MatMulNBits leave out.

namespace arenascope::test {
namespace {

using testing::HasSubstr;

class LowBitProduct : public Tuned {
protected:
    std::string multiply() { return m.node("com.microsoft.MatMulNBits", operands, attributes); }
    Error refusal() {
        const auto program = compile(m.finish({multiply()}), {.fallback = false});
        return program ? Error() : program.error();
    }

    static constexpr Index kDepth = 256;
    static constexpr Index kColumns = 128;
    Names operands{m.input("rows", {"N", kDepth}), m.constant(randomBytes({kColumns, 8, 16})),
                   m.weight({kColumns, 8})};
    Attributes attributes = inBlocksOf32(kDepth, kColumns);
};

TEST_F(LowBitProduct, KeepsItsWeightsPacked) {
    const std::string y = multiply();
    expectPathsAgree({y});
    const auto program = must(compile(m.finish({y}), {.fallback = false}));
    EXPECT_THAT(program->steps.at(0).kernel, HasSubstr("4-bit product"));
    EXPECT_LT(program->weightBytes, kDepth * kColumns * 2 / 3);
}

TEST_F(LowBitProduct, TakesScalesThatARunComputes) {
    operands[2] = m.input("scales", {kColumns, 8});
    expectPathsAgree({multiply()});
}

TEST_F(LowBitProduct, RefusesWeightsOfTheWrongSize) {
    operands.push_back(m.constant(randomBytes({kColumns, 3})));
    EXPECT_THAT(refusal().text(), HasSubstr("zero points have 384 elements, but must have 512"));
    operands[2] = m.weight({kColumns, 7});
    EXPECT_THAT(refusal().text(), HasSubstr("there are 896 scales for 1024 blocks"));
    attributes["bits"] = Index{8};
    EXPECT_THAT(refusal().text(), HasSubstr("the codes take 16384 bytes, but must take 32768"));
    attributes["N"] = Index{INT64_MAX};
    EXPECT_THAT(refusal().text(), HasSubstr("a matrix of codes cannot have 256 rows"));
    attributes["block_size"] = Index{0};
    EXPECT_THAT(refusal().text(), HasSubstr("a block of 0 codes"));
}

TEST_F(LowBitProduct, LeavesWhatItDoesNotTakeToTheFallback) {
    const auto expectUnsupported = [&](const std::string& name) {
        EXPECT_THAT(refusal().text(), HasSubstr(name));
        EXPECT_EQ(refusal().kind, ErrorKind::Unsupported);
    };
    operands.insert(operands.end(),
                    {"", m.constant(Tensor::vector(std::vector<std::int32_t>(kDepth)))});
    expectUnsupported("g_idx");
    attributes["weight_prepacked"] = Index{1};
    expectUnsupported("weight_prepacked");
}

} // namespace
} // namespace arenascope::test
