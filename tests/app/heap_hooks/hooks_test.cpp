#include "engine/core/buffer.h"
#include "engine/core/resource_scope.h"
#include "engine/core/tag_relay.h"
#include "tests/app/heap_hooks/tracked.h"
#include "tests/support/results.h"

#include <malloc.h>

#include <barrier>
#include <cstring>
#include <functional>
#include <thread>

namespace arenascope::test {
namespace {

TEST(HeapHooks, AreInEffectUnlessSanitised) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    EXPECT_EQ(HeapMeter().use(), std::nullopt);
#else
    EXPECT_EQ(HeapMeter().use(), HeapUse());
#endif
}

using HeapCalls = Tracked;

TEST_F(HeapCalls, OfEveryKindAreCountedOnce) {
    const std::string text(127, 'a');
    // NOLINTBEGIN(concurrency-mt-unsafe): one thread.
    const std::vector<std::function<void*()>> ways{[] { return std::malloc(128); },
                                                   [] { return std::calloc(2, 64); },
                                                   [] { return std::realloc(nullptr, 128); },
                                                   [] { return reallocarray(nullptr, 2, 64); },
                                                   [] { return std::aligned_alloc(64, 128); },
                                                   [] { return memalign(64, 128); },
                                                   [] { return valloc(128); },
                                                   [] { return pvalloc(128); },
                                                   [&] { return strdup(text.c_str()); },
                                                   [] {
                                                       void* memory = nullptr;
                                                       return posix_memalign(&memory, 64, 128) == 0
                                                                  ? memory
                                                                  : nullptr;
                                                   }};
    // NOLINTEND(concurrency-mt-unsafe)
    for (std::size_t i = 0; i < ways.size(); ++i) {
        const HeapMeter meter;
        std::free(ways[i]());
        EXPECT_EQ(meter.use(), (HeapUse{1, 128})) << "way " << i;
    }
}

TEST_F(HeapCalls, IncludeNewAndMappedBuffers) {
    constexpr std::size_t kLarge = 1 << 20;
    const ResourceScope scope("buffers");
    const HeapMeter meter;
    const std::vector<char> chars(100);
    const Buffer small = must(Buffer::allocate(64));
    const Buffer mapped = must(Buffer::allocate(kLarge));
    EXPECT_EQ(meter.use(), (HeapUse{3, 164 + kLarge}));
}

TEST_F(HeapCalls, OfAnInnerMeterAlsoCountForTheOuter) {
    const HeapMeter outer;
    plantAllocation(10);
    {
        const HeapMeter inner;
        plantAllocation(5);
        EXPECT_EQ(inner.use(), (HeapUse{1, 5}));
    }
    EXPECT_EQ(outer.use(), (HeapUse{2, 15}));
}

TEST_F(HeapCalls, LeaveOutOtherThreadsAndTheBooksThemselves) {
    std::atomic<bool> go = false;
    std::jthread window([&] {
        go.wait(false);
        plantAllocation(100);
    });
    const HeapMeter meter;
    go = true;
    go.notify_one();
    window.join();
    {
        const ResourceScope scope("a name that is too long to be stored in place");
        whoHoldsMemory();
    }
    EXPECT_EQ(meter.use(), HeapUse());
}

TEST_F(HeapCalls, OfAnotherLibrarysThreadCountWhileATagIsLent) {
    TagRelay relay;
    std::barrier turn(2);
    const std::jthread foreign([&] {
        relay.adoptThisThread();
        for (const std::size_t bytes : {30, 500}) {
            turn.arrive_and_wait();
            plantAllocation(bytes);
            turn.arrive_and_wait();
        }
    });
    const auto letItAllocate = [&] {
        turn.arrive_and_wait();
        turn.arrive_and_wait();
    };
    const HeapMeter meter;
    {
        const TagRelay::Loan loan(relay);
        letItAllocate();
    }
    letItAllocate();
    EXPECT_EQ(meter.use(), (HeapUse{1, 30}));
}

} // namespace
} // namespace arenascope::test
