#include "tests/gpu/module/bench.h"

#include <set>

namespace arenascope::cuda {
namespace {

using stand_in::Fault;
using testing::HasSubstr;

class Failures : public Bench {
protected:
    /// Makes one of each object, and uses it.
    RunStatus useEverything() {
        const auto memory = TRY(driver.allocate(8 << 20));
        const auto host = TRY(driver.allocatePinned(4));
        const auto own = TRY(driver.makeStream());
        const auto calls = TRY(driver.makeLibraries(*own));
        const auto event = TRY(driver.makeEvent());
        const Floats weights(8);
        const auto cell = TRY(calls->load({CellShape::Kind::Lstm, Rounding::None, 1, 1},
                                          {weights.data(), weights.data(), weights.data()}));
        const auto sequence = TRY(calls->plan(*cell, 1, 1));

        std::byte* arena = memory->data();
        const RunStatus began = own->beginCapture();
        const RunStatus noted = began.and_then([&] { return own->zero(arena, 4); });
        TRY(began);
        const auto recording = TRY(own->endCapture());
        TRY(noted);
        const RunStatus queued = [&]() -> RunStatus {
            TRY(own->replay(*recording));
            TRY(calls->convolve(kSmallConvolution, {arena, arena + 256, arena + 512, arena + 768}));
            TRY(calls->multiply(productIn(arena)));
            TRY(own->copy(host->data(), arena, 4, Stream::Direction::ToHost));
            return own->mark(*event);
        }();
        TRY(own->finish());
        return queued;
    }

    static Product productIn(std::byte* arena) {
        return {.rows = 1,
                .columns = 1,
                .depth = 1,
                .left = {arena},
                .right = {arena},
                .output = arena + 256,
                .workspace = arena + 512};
    }

    /// Gives how many of the failures that `order(spared)` asks for could happen.
    template <class Order>
    int failEachInTurn(const Order& order) {
        close();
        for (int spared = 0;; ++spared) {
            stand_in::reset();
            order(spared);
            const RunStatus status = useEverything();
            EXPECT_THAT(stand_in::takeViolations(), testing::IsEmpty()) << errorOf(status);
            EXPECT_EQ(stand_in::liveObjects(), 0) << errorOf(status);
            if (stand_in::failurePending()) {
                EXPECT_TRUE(status) << errorOf(status);
                return spared;
            }
            if (!status)
                kinds.insert(status.error().kind);
        }
    }

    std::set<ErrorKind> kinds;
};

TEST_F(Failures, EachAllocationMayFailAndNothingLeaks) {
    const int failures = failEachInTurn(stand_in::failAllocation);
    EXPECT_EQ(failures, stand_in::allocations());
    EXPECT_GT(failures, 20);
    EXPECT_EQ(kinds, std::set{ErrorKind::OverLimit});
}

TEST_F(Failures, EachCallMayFailAndNothingLeaks) {
    for (const Fault fault : {Fault::Internal, Fault::IllegalAddress})
        EXPECT_GT(failEachInTurn([&](int spared) { stand_in::failCall("", fault, spared); }), 100);
    EXPECT_EQ(kinds, std::set{ErrorKind::System});
}

TEST_F(Failures, AnErrorHasTheKindOfItsCauseAndNamesItsCall) {
    for (const char* call : {"cudaGraphLaunch", "cudnnBackendCreateDescriptor", "cublasLtMatmul"}) {
        for (const auto& [fault, kind] : {std::pair(Fault::OutOfMemory, ErrorKind::OverLimit),
                                          std::pair(Fault::NotSupported, ErrorKind::Unsupported),
                                          std::pair(Fault::Internal, ErrorKind::System)}) {
            stand_in::failCall(call, fault);
            const RunStatus status = useEverything();
            ASSERT_THAT(errorOf(status), testing::StartsWith(std::string(call) + " failed: "));
            EXPECT_EQ(status.error().kind, kind) << call;
            EXPECT_FALSE(driver.poison());
        }
    }
    EXPECT_TRUE(useEverything());
}

TEST_F(Failures, AnIllegalAddressPoisonsWhicheverLibraryMeetsIt) {
    for (const char* call : {"cudaGraphLaunch", "cudnnBackendExecute", "cublasLtMatmul"}) {
        open({});
        stand_in::failCall(call, Fault::IllegalAddress);
        EXPECT_FALSE(useEverything());
        EXPECT_THAT(errorOf(driver.allocate(1)), HasSubstr("illegal memory access"));
        ASSERT_TRUE(driver.poison());
        EXPECT_EQ(Error(*driver.poison()).text(),
                  std::string(call) + " failed: an illegal memory access was encountered");
    }
}

TEST_F(Failures, WhatCudnnDeclinesIsNotTriedAgain) {
    const ConvolutionOperands bare{room(36), room(16), room(16), room(256)};
    ConvolutionOperands fused = bare;
    fused.tail = {room(4)};
    stand_in::failCall("cudnnBackendExecute", Fault::NotSupported);
    EXPECT_TRUE(declined(libraries->convolve(kSmallConvolution, fused)));
    EXPECT_TRUE(declined(libraries->convolve(kSmallConvolution, fused)));
    EXPECT_EQ(stand_in::callsOf("cudnnBackendExecute"), 1);
    EXPECT_TRUE(libraries->convolve(kSmallConvolution, bare));
}

TEST_F(Failures, AnEngineThatFailsOrIsTooHungryGivesWayToTheNext) {
    ConvolutionShape shape = kSmallConvolution;
    EXPECT_EQ(must(libraries->workspaceBytesOf(shape)), 32U);
    shape.workspaceBytes = 31;
    EXPECT_EQ(must(libraries->workspaceBytesOf(shape)), 0U);

    for (const Fault fault : {Fault::NotSupported, Fault::Internal}) {
        open({});
        void* output = room(16);
        stand_in::failCall("cudnnBackendExecute", fault);
        must(libraries->convolve(kSmallConvolution,
                                 {onCard(Floats(9, 1)), onCard(Floats(4, 2)), output, room(256)}));
        EXPECT_EQ(stand_in::callsOf("cudnnBackendExecute"), 2);
        EXPECT_EQ(fetch(output, 4), Floats(4, 8));
    }
}

TEST_F(Failures, AFullCardRecovers) {
    open({.cardBytes = 1000});
    auto first = must(driver.allocate(600));
    EXPECT_EQ(must(driver.memory()).freeBytes, 400U);
    EXPECT_EQ(stand_in::bytesOnCard(), 600U);
    EXPECT_EQ(errorOf(driver.allocate(600)), "cudaMalloc failed: out of memory");
    first.reset();
    EXPECT_TRUE(driver.allocate(600));
}

TEST_F(Failures, NoCardIsNoErrorButNoDriverIs) {
    open({.cards = 2, .capability = 90});
    const std::vector<Card> cards = must(driver.cards());
    ASSERT_EQ(cards.size(), 2U);
    EXPECT_EQ(cards[1].name, "Stand-in");
    EXPECT_EQ(cards[1].capability, 90);
    EXPECT_EQ(cards[1].workspaceBytes, 32U << 20);
    EXPECT_FALSE(driver.select(2));
    close();

    stand_in::reset({.cards = 0});
    EXPECT_THAT(must(driver.cards()), testing::IsEmpty());
    stand_in::reset({.driver = 0});
    EXPECT_EQ(driver.versions().driver, 0);
    EXPECT_THAT(errorOf(driver.cards()), HasSubstr("driver version is insufficient"));
}

} // namespace
} // namespace arenascope::cuda
