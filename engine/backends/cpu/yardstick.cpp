#include "engine/backends/cpu/yardstick.h"

#include "engine/backends/cpu/portable/product.h"

namespace arenascope::cpu {
namespace {

constexpr Index kYardstickSide = 192;
constexpr Index kYardstickArea = kYardstickSide * kYardstickSide;

} // namespace

Yardstick::Yardstick(int threads) : pool_(threads), matrices_(3 * kYardstickArea * threads, 1) {
    run();
}

void Yardstick::run() noexcept {
    constexpr Index kProductsForEach = 16;
    constexpr Index kSide = kYardstickSide;
    pool_.forEach(kProductsForEach * pool_.threads(), [this](Index, int thread) {
        float* const a = matrices_.data() + 3 * kYardstickArea * thread;
        float* const b = a + kYardstickArea;
        multiply(
            Product<float>{kSide, kSide, kSide, {a, kSide}, {b, kSide}, b + kYardstickArea, kSide},
            ProductLibrary::OpenBlas);
    });
}

} // namespace arenascope::cpu
