#include "engine/core/heap_tracker.h"
#include "tests/gpu/module/bench.h"

#include <cmath>

namespace arenascope::cuda {
namespace {

using MemoryChecks = Bench;
using enum Stream::Direction;

TEST_F(MemoryChecks, ACopyStaysWithinOneAllocation) {
    std::byte* place = room(16);
    EXPECT_TRUE(stream->copy(place + 4, room(16), 12, OnCard));
    EXPECT_FALSE(stream->copy(place + 4, room(16), 13, OnCard));
    expectViolation("cudaMemcpyAsync: the destination is out of bounds: 13 bytes at 4");
    EXPECT_FALSE(stream->zero(place - 1, 1));
    expectViolation("out of bounds");
    EXPECT_FALSE(stream->copy(place, pinned({1}), 5, ToCard));
    expectViolation("the source is out of bounds");
    EXPECT_FALSE(stream->copy(place + 4, place, 8, OnCard));
    expectViolation("the destination overlaps the source");
}

TEST_F(MemoryChecks, ACopyGoesBetweenTheSidesThatItNames) {
    EXPECT_FALSE(stream->copy(room(4), room(4), 4, ToCard));
    expectViolation("the source is not on the host");
    EXPECT_FALSE(stream->copy(pinned({1}), room(4), 4, OnCard));
    expectViolation("the destination is not on the card");
}

TEST_F(MemoryChecks, AKernelReachesPinnedMemoryButNoOtherOfTheHost) {
    float* shared = pinned({1});
    must(stream->launch(negation(1, shared, shared)));
    must(stream->finish());
    EXPECT_EQ(*shared, -1);

    float pageable = 1;
    EXPECT_FALSE(stream->launch(negation(1, &pageable, shared)));
    expectViolation("the input is in no live allocation");
    void* freed = must(driver.allocate(4))->data();
    EXPECT_FALSE(stream->launch(negation(1, shared, freed)));
    expectViolation("the output is in no live allocation");
    EXPECT_FALSE(stream->launch(negation(1, room(8) + 2, shared)));
    expectViolation("the input is not aligned to 4 bytes");
}

TEST_F(MemoryChecks, EachKernelsReachIsKnownToTheElement) {
    const Elements wide = floatsAt(onCard(Floats(64)));
    const Elements indices{onCard({0, 0, 0}, DataType::Int32), DataType::Int32};
    auto* fault = reinterpret_cast<IndexFault*>(pinned(Floats(4)));
    const Sweep sweep{.axes = {{{}, {}, {.input = 3, .output = 2, .kernel = 2}}}};
    const Walk<2> backwards{2, {{2, 3}}, {{{{3, -1}}, {{3, 1}}}}};

    // Each reads all of six elements.
    const auto kernelsOn = [&](std::byte* place) -> std::vector<Launch> {
        const Elements six = floatsAt(place);
        return {Finish{12, 1, {.channels = 6, .shift = six}, wide, wide},
                negation(6, place, wide.data),
                Combine{.count = 12,
                        .walk = {2, {{2, 6}}, {{{{6, 1}}, {{0, 1}}}}},
                        .left = wide,
                        .right = six,
                        .output = wide},
                Recode{.count = 6, .input = six, .scales = wide, .output = wide},
                Choose{2, {1, {{2}}, {{{{1}}, {{1}}, {{5}}}}}, indices, wide, six, wide},
                Copy{6, backwards, floatsAt(place + 8), wide},
                Fill{.count = 6, .output = six},
                Gather{2, 3, 1, 1, six, indices, wide, fault},
                Pad{.count = 8, .rank = 1, .axes = {{{8, 1, 6, 1}}}, .input = six, .output = wide},
                Blend{6, 3, 3, 1, 1, indices, wide, 0, six, wide},
                Pool{4, 1, 1, Pool::Kind::Max, sweep, six, wide},
                Depthwise{4, 1, 1, {}, sweep.axes[2], {}, six, wide, wide},
                Convolve{2, 1, 3, 1, sweep, wide, six, wide},
                LocalResponse{.count = 6, .channels = 3, .inner = 2, .input = six, .output = wide},
                Reduce{2, 3, {}, {1, {{2}}, {{{{1}}}}}, {1, {{3}}, {{{{2}}}}}, six, wide},
                Standardize{.count = 2, .length = 3, .input = six, .scale = wide, .output = wide},
                Normalize{2, 3, 2, true, six, wide},
                Rotate{6, 6, 3, false, {}, 1, {}, wide, wide, six, wide, fault},
                Attend{.count = 1,
                       .queryCount = 2,
                       .keyCount = 1,
                       .keySize = 3,
                       .valueSize = 1,
                       .queries = {six, {}, 3, 1},
                       .keys = {wide},
                       .values = {wide},
                       .results = {wide}}};
    };
    std::byte* place = room(6 * sizeof(float));
    ASSERT_EQ(kernelsOn(place).size(), std::variant_size_v<Launch>);
    for (const Launch& kernel : kernelsOn(place))
        EXPECT_TRUE(stream->launch(kernel)) << kernel.index();
    for (const int shift : {-4, 4}) {
        for (const Launch& kernel : kernelsOn(place + shift)) {
            EXPECT_FALSE(stream->launch(kernel)) << kernel.index();
            expectViolation("out of bounds");
        }
    }
}

TEST_F(MemoryChecks, AKernelThatShiftsInPlaceGoesWrongInBothDirections) {
    for (const int from : {0, 1}) {
        auto* line = static_cast<float*>(onCard({1, 2, 3, 4, 5}));
        must(stream->launch(negation(4, line + from, line + 1 - from)));
        EXPECT_THAT(fetch(line + 1 - from, 4), testing::Contains(testing::Gt(0)));
    }
}

TEST_F(MemoryChecks, AConvolutionsOperandsAreAlignedWholeAndApart) {
    std::byte* arena = room(1024);
    const ConvolutionOperands right{arena, arena + 48, arena + 64, arena + 256};
    const auto expectRefused = [&](const ConvolutionOperands& operands, const std::string& words) {
        EXPECT_FALSE(libraries->convolve(kSmallConvolution, operands));
        expectViolation("cudnnBackendExecute: " + words);
    };
    EXPECT_TRUE(libraries->convolve(kSmallConvolution, right));
    expectRefused({arena + 4, right.weights, right.output, right.workspace}, "x is not aligned");
    expectRefused({right.input, room(12), right.output, right.workspace}, "w is out of bounds");
    expectRefused({right.input, right.weights, arena + 32, right.workspace}, "y overlaps x");
    expectRefused({right.input, right.weights, right.output, arena + 128},
                  "the workspace is not aligned to 256");
    expectRefused({right.input, right.weights, right.output, arena}, "the workspace overlaps x");
    expectRefused({right.input, right.weights, right.output, room(31)},
                  "the workspace is out of bounds");
}

TEST_F(MemoryChecks, ProductsAndSoftmaxesStayInBounds) {
    Product product{.rows = 2,
                    .columns = 2,
                    .depth = 1,
                    .count = 2,
                    .left = {room(8)},
                    .right = {.data = room(16), .stride = 3},
                    .output = room(32),
                    .workspace = room(4 << 20)};
    EXPECT_FALSE(libraries->multiply(product));
    expectViolation("cublasLtMatmul: A is out of bounds");
    product.right.stride = 2;
    EXPECT_TRUE(libraries->multiply(product));
    product.workspace = room(1 << 20);
    EXPECT_FALSE(libraries->multiply(product));
    expectViolation("cublasLtMatmul: the workspace is out of bounds");
    EXPECT_FALSE(libraries->softmax({DataType::Float32, false, 1, 3, 1, room(12), room(8)}));
    expectViolation("cudnnSoftmaxForward: y is out of bounds");
}

TEST_F(MemoryChecks, ASequencesLengthsAreReadOnTheCard) {
    const float weight = 1;
    const auto cell =
        must(libraries->load({CellShape::Kind::Tanh, Rounding::None, 1, 1}, {&weight, &weight}));
    const auto plan = must(libraries->plan(*cell, 2, 1));
    must(libraries->recur(*plan, {.input = static_cast<float*>(onCard({1, 2})),
                                  .output = static_cast<float*>(onCard({0, 0})),
                                  .lengths = static_cast<int*>(onCard({1}, DataType::Int32)),
                                  .workspace = room(plan->workspaceBytes())}));
    must(stream->finish());
    expectViolation("cudnnRNNForward: the lengths on the card differ");
}

TEST_F(MemoryChecks, FreshMemoryAndWorkspacesAreDirty) {
    EXPECT_TRUE(std::isnan(fetch(room(4), 1)[0]));
    void* workspace = onCard(Floats(64));
    must(libraries->convolve(kSmallConvolution, {room(36), room(16), room(16), workspace}));
    EXPECT_TRUE(std::isnan(fetch(workspace, 1)[0]));
}

TEST_F(MemoryChecks, CardsDoNotShareMemoryOrStreams) {
    open({.cards = 2});
    std::byte* first = room(4);
    must(driver.select(1));
    EXPECT_FALSE(stream->zero(room(4), 4));
    expectViolation("on another card");
    EXPECT_FALSE(stream->launch(negation(1, first, first)));
    expectViolation("not of the current card");
    EXPECT_FALSE(libraries->softmax({DataType::Float32, false, 1, 1, 1, first, room(4)}));
    expectViolation("the current card do not agree");
}

TEST_F(MemoryChecks, TheHostCannotTouchTheCard) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const volatile float* place = static_cast<float*>(onCard({1}));
    EXPECT_DEATH(std::ignore = *place + 1, "");
}

TEST_F(MemoryChecks, NoCallUsesItsCallersHeap) {
    if (!heapIsTracked())
        GTEST_SKIP() << "heap calls cannot be counted in this build";
    const ConvolutionOperands operands{room(36), room(16), room(16), room(256)};
    must(libraries->convolve(kSmallConvolution, operands));
    const HeapMeter meter;
    must(libraries->convolve(kSmallConvolution, operands));
    must(libraries->softmax({DataType::Float32, false, 1, 1, 1, operands.input, operands.output}));
    must(stream->finish());
    EXPECT_EQ(meter.use(), HeapUse());
}

} // namespace
} // namespace arenascope::cuda
