#pragma once

#include "engine/core/heap_tracker.h"

#include <gmock/gmock.h>

#include <cstdlib>

namespace arenascope::test {

/// For tests that need the hooks. HeapHooks.AreInEffectUnlessSanitised keeps skips from hiding a
/// fault.
class Tracked : public testing::Test {
protected:
    void SetUp() override {
        if (!heapIsTracked())
            GTEST_SKIP() << "heap calls cannot be seen in this build";
    }
};

/// One call that the compiler cannot remove.
inline void plantAllocation(std::size_t bytes) {
    void* volatile memory = std::malloc(bytes);
    std::free(memory);
}

} // namespace arenascope::test
