#pragma once

#include "engine/backends/cpu/simd/activation.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/core/random.h"
#include "engine/core/thread_pool.h"

#include <gtest/gtest.h>

#include <span>
#include <vector>

namespace arenascope::simd {

/// Floats that end where readable memory does, so that even a read past them faults. Guard values
/// come before them. Their alignment varies with their number.
class Guarded {
public:
    /// Filled with NaN, which shows wherever a kernel skips an output.
    explicit Guarded(Index count);
    Guarded(Index count, Random& random, float reach = 1);
    explicit Guarded(std::span<const float> values);
    Guarded(const Guarded&) = delete;
    Guarded& operator=(const Guarded&) = delete;
    ~Guarded();

    float* data() const { return values_.data(); }
    Index size() const { return std::ssize(values_); }
    float& operator[](Index position) const { return values_[position]; }
    std::vector<double> copy() const { return {values_.begin(), values_.end()}; }

private:
    std::span<float> mapping_;
    std::span<float> values_;
};

/// Within `tolerance`·max(|expected|, floor), with the same NaNs and infinities.
testing::AssertionResult isClose(const Guarded& actual, const std::vector<double>& expected,
                                 double tolerance, double floor = 1);

/// One of each kind.
std::vector<Activation> everyActivation(const float* slopes);
double plainActivation(const Activation& activation, double x, Index channel);

/// An output whose stride, residual and activation are drawn at random.
class RandomOutput {
public:
    RandomOutput(Index rows, Index columns, Random& random);

    const Output& output() const { return output_; }
    /// `sums` are the dense results before the residual and the activation.
    testing::AssertionResult holds(const std::vector<double>& sums, double tolerance) const;

private:
    Index columns_;
    Index stride_;
    Guarded values_;
    Guarded residual_;
    Guarded slopes_;
    std::vector<double> before_;
    Output output_;
};

/// Runs a test on each instruction set that the machine has.
class OnEachIsa : public testing::TestWithParam<Isa> {
protected:
    OnEachIsa() { restrictIsa(GetParam()); }
    ~OnEachIsa() override { restrictIsa(std::nullopt); }

    Index pick(std::initializer_list<Index> choices) {
        return choices.begin()[random.integer(0, std::ssize(choices) - 1)];
    }

    Random random{1};
    ThreadPool oneThread{1};
    ThreadPool threeThreads{3};
    std::array<ThreadPool*, 2> pools{&oneThread, &threeThreads};
};

} // namespace arenascope::simd

#define INSTANTIATE_FOR_EACH_ISA(Suite)                                                            \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(availableIsas()),                          \
                             [](const auto& test) { return std::string(isaName(test.param)); })
