#pragma once

#include "engine/backends/cuda/driver.h"
#include "tests/gpu/stand_in/stand_in.h"
#include "tests/support/results.h"

#include <gmock/gmock.h>

namespace arenascope::cuda {

using test::errorOf;
using test::must;
using Floats = std::vector<float>;

/// The module over a fresh stand-in. A test fails if it leaves a violation or an object behind.
class Bench : public testing::Test {
protected:
    void SetUp() override { open({}); }
    void TearDown() override;

    /// Starts again on another machine.
    void open(const stand_in::Machine& machine);
    void close();

    /// These last until the test ends.
    std::byte* room(std::size_t bytes);
    float* pinned(const Floats& values);
    void* onCard(const Floats& values, DataType type = DataType::Float32);

    Floats fetch(const void* place, std::size_t count, DataType type = DataType::Float32);

    /// That there is at least one, and that all have these words.
    static void expectViolation(const std::string& words);

    Driver& driver = *arenascopeCuda3();
    std::unique_ptr<Stream> stream;
    std::unique_ptr<Libraries> libraries;

private:
    std::vector<std::unique_ptr<Memory>> memories_;
};

inline Elements floatsAt(void* data) {
    return {data, DataType::Float32};
}

inline Map negation(int count, void* input, void* output) {
    return {.count = count,
            .kind = ops::Unary::Kind::Neg,
            .input = floatsAt(input),
            .output = floatsAt(output)};
}

/// One 3×3 image and one 2×2 filter.
inline constexpr ConvolutionShape kSmallConvolution{
    .sweep =
        {{{{}, {.input = 3, .output = 2, .kernel = 2}, {.input = 3, .output = 2, .kernel = 2}}}},
    .workspaceBytes = 256};

} // namespace arenascope::cuda
