#include "engine/backends/cpu/peak.h"

#include "engine/backends/cpu/simd/bf16_kernels.h"
#include "engine/backends/cpu/simd/code_kernels.h"
#include "engine/core/buffer.h"
#include "engine/core/system.h"
#include "engine/core/thread_pool.h"

#include <chrono>

namespace arenascope::cpu {
namespace {

/// The highest rate at which `work` got through `amount`, in thousand millions a second.
template <class Work>
double bestRate(double amount, const Work& work) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kTrialsTime{400};
    double best = 0;
    const Clock::time_point deadline = Clock::now() + kTrialsTime;
    for (Clock::time_point start; (start = Clock::now()) < deadline;) {
        work();
        const std::chrono::duration<double, std::nano> time = Clock::now() - start;
        best = std::max(best, amount / time.count());
    }
    return best;
}

} // namespace

Result<Peak> measurePeak(int threads) try {
    const simd::Kernels& kernels = simd::activeKernels();
    ThreadPool pool(threads);
    const Index tasks = Index{16} * threads;

    const auto arithmeticRate = [&](auto multiplyInRegisters, Index lanesInWord) {
        constexpr Index kRounds = 1 << 16;
        const Index flops = 2 * kRounds * simd::kPeakChains * kernels.lanes * lanesInWord * tasks;
        return bestRate(static_cast<double>(flops), [&] {
            pool.forEach(tasks, [&](Index, int) { multiplyInRegisters(kRounds, 0.5F); });
        });
    };
    const auto dotRate = [&](const simd::DotKernel& dot) {
        return arithmeticRate(dot.multiplyInRegisters, lanesInWord(dot.format));
    };
    std::map<Precision, double> gflops{
        {Precision::Float32, arithmeticRate(kernels.multiplyInRegisters, 1)},
        {Precision::Int8, dotRate(simd::fastestCodeDot())}};
    if (const simd::Bf16Kernels* bf16 = simd::activeBf16Kernels())
        gflops[Precision::BFloat16] = dotRate(bf16->dot);

    constexpr std::size_t kPastEveryCache = std::size_t{512} << 20;
    const Buffer memory = TRY(Buffer::allocate(std::min(kPastEveryCache, availableMemory() / 4)));
    const Index half = static_cast<Index>(memory.size() / sizeof(float)) / tasks / 2;
    const double bandwidth = bestRate(static_cast<double>(memory.size()), [&] {
        pool.forEach(tasks, [&](Index task, int) {
            const float* first = memory.as<float>() + 2 * task * half;
            kernels.dot(first, first + half, half);
        });
    });
    return Peak{gflops, bandwidth};
} catch (const std::system_error& error) {
    return systemFailure("cannot start the threads: {}", error.code());
}

} // namespace arenascope::cpu
