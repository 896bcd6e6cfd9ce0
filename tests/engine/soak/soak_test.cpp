#include "engine/compile/compile.h"
#include "engine/core/random.h"
#include "engine/core/resource_scope.h"
#include "engine/core/system.h"
#include "engine/execute/seeded_inputs.h"
#include "engine/load/open_model.h"
#include "tests/support/results.h"

#include <cstdlib>

// ARENASCOPE_SOAK=1 runs the long form.

namespace arenascope::test {
namespace {

bool isLong() {
    return std::getenv("ARENASCOPE_SOAK") != nullptr; // NOLINT(concurrency-mt-unsafe)
}

void expectFlatSince(std::size_t resident, [[maybe_unused]] std::size_t slack) {
    const std::size_t now = residentMemory();
    std::cout << "resident memory went from " << resident << " to " << now << " bytes\n";
#ifndef __SANITIZE_ADDRESS__ // It holds freed memory back, and has a leak check of its own.
    EXPECT_LE(now, resident + slack);
#endif
}

void loadRunAndClose(const std::string& source) {
    const auto program = must(compile(must(openModel(source))));
    const auto executor = must(Executor::create(program));
    Bindings bindings = must(Bindings::create(program));
    seedInputs(bindings);
    must(bindings.runOn(*executor));
}

using Reloading = testing::TestWithParam<std::string>;

TEST_P(Reloading, LeavesMemoryFlat) {
    // malloc keeps some of what is freed, and where that lies differs from round to round.
    constexpr std::size_t kHeapSlack = 4 << 20;
    loadRunAndClose(GetParam());
    const std::size_t resident = residentMemory();
    for (int round = 0; round < (isLong() ? 200 : 2); ++round) {
        loadRunAndClose(GetParam());
        ASSERT_EQ(whoHoldsMemory().bytes, 0);
    }
    EXPECT_THAT(whoHoldsMemory().parts, testing::IsEmpty());
    expectFlatSince(resident, kHeapSlack);
}

INSTANTIATE_TEST_SUITE_P(Samples, Reloading, testing::Values("sample:resnet50", "sample:char-rnn"));

TEST(RandomBatches, LeaveMemoryFlat) {
    constexpr Index kLargest = 16;
    constexpr std::size_t kSlackForAsking = 256 << 10;
    const auto program = must(compile(must(openModel("sample:digits")), {.maxBatch = kLargest}));
    const auto executor = must(Executor::create(program));
    Bindings bindings = must(Bindings::create(program));
    const std::size_t held = whoHoldsMemory().bytes;
    const std::size_t resident = residentMemory();
    Random random(1);
    for (int run = 0; run < (isLong() ? 100'000 : 500); ++run) {
        must(bindings.setBatch(random.integer(0, kLargest)));
        must(bindings.runOn(*executor));
    }
    expectFlatSince(resident, kSlackForAsking);
    EXPECT_EQ(whoHoldsMemory().bytes, held);
}

} // namespace
} // namespace arenascope::test
