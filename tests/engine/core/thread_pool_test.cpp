#include "engine/core/system.h"
#include "engine/core/thread_pool.h"

#include <gtest/gtest.h>
#include <sched.h>

namespace arenascope {
namespace {

TEST(ThreadPool, RunsEachIndexOnce) {
    for (const int threads : {1, 2, 5}) {
        ThreadPool pool(threads);
        for (Index count = 0; count < 200; ++count) {
            std::vector<int> calls(count);
            pool.forEach(count, [&](Index index, int) { ++calls[index]; });
            ASSERT_EQ(calls, std::vector(count, 1)) << threads << " threads";
        }
    }
}

TEST(ThreadPool, GivesEachThreadItsOwnNumber) {
    ThreadPool pool(3);
    std::array<Index, 3> sums{};
    pool.forEach(10000, [&](Index index, int thread) { sums.at(thread) += index; });
    EXPECT_EQ(sums[0] + sums[1] + sums[2], 10000 * 9999 / 2);
}

TEST(ThreadPool, WakesWorkersThatHaveGoneToSleep) {
    ThreadPool pool(2);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    std::atomic<int> arrived = 0;
    pool.forEach(2, [&](Index, int) { // Neither task ends unless both run at once.
        for (++arrived; arrived < 2;)
            std::this_thread::yield();
    });
    EXPECT_EQ(arrived, 2);
}

TEST(ThreadPool, CoversACountWithRanges) {
    ThreadPool pool(3);
    std::vector<int> calls(1001);
    pool.forRanges(1001, 10, [&](Index begin, Index end) {
        std::for_each(calls.begin() + begin, calls.begin() + end, [](int& n) { ++n; });
    });
    EXPECT_EQ(calls, std::vector(1001, 1));
}

TEST(UsableCores, KeepsToTheAffinityMask) {
    int cores = 0;
    std::jthread([&] {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET(sched_getcpu(), &one);
        ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
        cores = usableCores();
    }).join();
    EXPECT_EQ(cores, 1);
}

} // namespace
} // namespace arenascope
