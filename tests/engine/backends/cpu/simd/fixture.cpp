#include "tests/engine/backends/cpu/simd/fixture.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cmath>
#include <numbers>

namespace arenascope::simd {
namespace {

constexpr Index kGuardFloats = 64;
// So large that it also ruins any result that reads it.
constexpr float kGuardValue = -3e33F;

} // namespace

Guarded::Guarded(Index count) {
    const Index page = sysconf(_SC_PAGESIZE) / Index{sizeof(float)};
    const Index readable = roundUp(count + kGuardFloats, page);
    void* pages = mmap(nullptr, (readable + page) * sizeof(float), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        throw std::bad_alloc();
    mapping_ = std::span(static_cast<float*>(pages), readable + page);
    values_ = mapping_.subspan(readable - count, count);
    EXPECT_EQ(mprotect(&mapping_[readable], page * sizeof(float), PROT_NONE), 0);
    std::fill_n(data() - kGuardFloats, kGuardFloats, kGuardValue);
    std::ranges::fill(values_, NAN);
}

Guarded::Guarded(Index count, Random& random, float reach) : Guarded(count) {
    for (float& value : values_)
        value = random.uniform(-reach, reach);
}

Guarded::Guarded(std::span<const float> values) : Guarded(std::ssize(values)) {
    std::ranges::copy(values, data());
}

Guarded::~Guarded() {
    EXPECT_EQ(std::count(data() - kGuardFloats, data(), kGuardValue), kGuardFloats)
        << "written before the start of a buffer";
    munmap(mapping_.data(), mapping_.size_bytes());
}

testing::AssertionResult isClose(const Guarded& actual, const std::vector<double>& expected,
                                 double tolerance, double floor) {
    if (actual.size() != std::ssize(expected))
        return testing::AssertionFailure() << actual.size() << " values, not " << expected.size();
    for (Index i = 0; i < actual.size(); ++i) {
        const auto wanted = static_cast<float>(expected[i]);
        const double allowed = tolerance * std::max(std::abs(expected[i]), floor);
        const bool close = std::isnan(wanted)   ? std::isnan(actual[i])
                           : std::isinf(wanted) ? actual[i] == wanted
                                                : std::abs(actual[i] - expected[i]) <= allowed;
        if (!close)
            return testing::AssertionFailure() << "value " << i << " of " << actual.size() << " is "
                                               << actual[i] << ", not " << expected[i];
    }
    return testing::AssertionSuccess();
}

std::vector<Activation> everyActivation(const float* slopes) {
    using enum Activation::Kind;
    return {{None},
            Activation::relu(),
            Activation::clamp(-0.25F, 0.5F),
            {LeakyRelu, 0.1F},
            {.kind = PRelu, .slopes = slopes},
            {Sigmoid},
            {Silu},
            {HardSigmoid, 0.2F, 0.5F},
            {HardSwish},
            {Tanh},
            {Gelu}};
}

double plainActivation(const Activation& activation, double x, Index channel) {
    using enum Activation::Kind;
    switch (activation.kind) {
    case None: break;
    case Clamp: return std::clamp<double>(x, activation.alpha, activation.beta);
    case LeakyRelu: return x < 0 ? activation.alpha * x : x;
    case PRelu: return x < 0 ? activation.slopes[channel] * x : x;
    case Sigmoid: return 1 / (1 + std::exp(-x));
    case Silu: return x / (1 + std::exp(-x));
    case HardSigmoid: return std::clamp(activation.alpha * x + activation.beta, 0.0, 1.0);
    case HardSwish: return x * std::clamp(x / 6 + 0.5, 0.0, 1.0);
    case Tanh: return std::tanh(x);
    case Gelu: return x * (1 + std::erf(x / std::numbers::sqrt2)) / 2;
    }
    return x;
}

RandomOutput::RandomOutput(Index rows, Index columns, Random& random)
    : columns_(columns), stride_(columns + 3 * random.integer(0, 1)),
      values_(rows > 0 ? (rows - 1) * stride_ + columns : 0, random),
      residual_(rows * columns, random), slopes_(columns, random), before_(values_.copy()) {
    const auto activations = everyActivation(slopes_.data());
    output_ = {.data = values_.data(),
               .stride = stride_ == columns ? 0 : stride_,
               .activation = activations[random.integer(0, std::ssize(activations) - 1)]};
    const Index residual = random.integer(0, 2);
    if (residual == 1) {
        output_.residual = residual_.data();
    } else if (residual == 2) {
        output_.residual = output_.data;
        output_.residualStride = output_.stride;
    }
}

testing::AssertionResult RandomOutput::holds(const std::vector<double>& sums,
                                             double tolerance) const {
    std::vector<double> expected = before_;
    for (Index i = 0; i < std::ssize(sums); ++i) {
        double& value = expected[i / columns_ * stride_ + i % columns_];
        const double residual = output_.residual == nullptr        ? 0
                                : output_.residual == output_.data ? value
                                                                   : residual_[i];
        value = plainActivation(output_.activation, sums[i] + residual, i % columns_);
    }
    return isClose(values_, expected, tolerance);
}

} // namespace arenascope::simd
