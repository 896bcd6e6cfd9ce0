#include "engine/core/resource_scope.h"
#include "engine/core/tensor.h"
#include "tests/support/leak_listener.h"
#include "tests/support/results.h"

#include <gtest/gtest-spi.h>

#include <thread>

namespace arenascope::test {
namespace {

Tensor bytesTensor(Index count) {
    return must(Tensor::zeros(DataType::UInt8, {count}));
}

/// "engine 30 (a 20, b 10)".
std::string treeText(const MemoryHolder& holder = whoHoldsMemory()) {
    std::string parts;
    for (const MemoryHolder& part : holder.parts)
        parts += (parts.empty() ? " (" : ", ") + treeText(part);
    return holder.name.text() + ' ' + toText(holder.bytes) + parts + (parts.empty() ? "" : ")");
}

TEST(ResourceScope, NestsAndListsTheLargestFirst) {
    const ResourceScope outer("outer");
    const Tensor own = Tensor::vector<float>({1, 2});
    const auto partOf = [](const Message& part, Index count) {
        const ResourceScope scope("model", part);
        return bytesTensor(count);
    };
    const std::array parts{partOf(Message("small"), 10), partOf(Message("large"), 50),
                           partOf(Message("small"), 20)};
    EXPECT_EQ(treeText(), "engine 88 (outer 88 (model 80 (large 50, small 30)))");
}

TEST(ResourceScope, FreesWhatItOwnsOnAnErrorToo) {
    const auto work = []() -> Status {
        ResourceScope scope("work");
        const TensorView view = scope.own(bytesTensor(100));
        view.raw()[99] = std::byte{1};
        scope.own(std::make_unique<Tensor>(bytesTensor(20)));
        EXPECT_EQ(treeText(), "engine 120 (work 120)");
        return invalid("it went wrong");
    };
    EXPECT_FALSE(work());
    EXPECT_EQ(treeText(), "engine 0");
}

TEST(ResourceScope, HandsAResultToItsParent) {
    {
        const ResourceScope video("video");
        {
            ResourceScope frame("frame");
            frame.own(bytesTensor(100));
            frame.handToParent(bytesTensor(7));
        }
        EXPECT_EQ(treeText(), "engine 7 (video 7)");
    }
    EXPECT_EQ(treeText(), "engine 0");
}

TEST(ResourceScope, AHandleThatOutlivesItKeepsItsElements) {
    Tensor survivor;
    {
        ResourceScope scope("short");
        survivor = scope.own(Tensor::vector<std::uint8_t>({4, 5, 6}));
    }
    EXPECT_EQ(survivor.integerAt(2), 6);
    EXPECT_EQ(treeText(), "engine 3");
}

TEST(ResourceScope, IsCurrentOnItsOwnThreadAlone) {
    const ResourceScope scope("here");
    Tensor fromHere = bytesTensor(5);
    Tensor fromThere;
    std::jthread([&] {
        fromThere = bytesTensor(9);
        fromHere = {};
    }).join();
    EXPECT_EQ(treeText(), "engine 9 (here 0)");
}

TEST(HeapTracker, SaysUnknownInAProgramWithoutTheHooks) {
    const ResourceScope scope("untracked");
    EXPECT_EQ(HeapMeter().use(), std::nullopt);
    EXPECT_EQ(whoHoldsMemory().loading, std::nullopt);
}

TEST(LeakListener, FailsATestThatLeavesMemoryAlive) {
    const testing::TestInfo& self = *testing::UnitTest::GetInstance()->current_test_info();
    LeakListener listener;
    listener.OnTestStart(self);
    const ResourceScope scope("cache");
    const Tensor left = bytesTensor(12);
    EXPECT_NONFATAL_FAILURE(listener.OnTestEnd(self), "cache: 12 B");
}

} // namespace
} // namespace arenascope::test
