#include "engine/backends/cuda/kernels/walk.h"

#include <gtest/gtest.h>

namespace arenascope::cuda {
namespace {

TEST(Divisor, IsExactUpToTheLargestPosition) {
    for (const int value : {1, 2, 3, 7, 768, 65'537, (1 << 30) + 1, INT32_MAX})
        for (const int position :
             {0, 1, value - 1, value, INT32_MAX / value * value - 1, INT32_MAX}) {
            EXPECT_EQ(position / Divisor(value), position / value);
            EXPECT_EQ(position % Divisor(value), position % value);
        }
}

} // namespace
} // namespace arenascope::cuda
