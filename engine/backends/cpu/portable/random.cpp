#include "engine/core/random.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/graph/ops/random.h"

#include <atomic>
#include <bit>
#include <cmath>
#include <numbers>

namespace arenascope::cpu {
namespace {

using ops::RandomLike;

/// Two nodes with no seed must not draw the same numbers.
std::uint64_t seedOf(const RandomLike& op, const Site& site) {
    if (op.seed)
        return std::bit_cast<std::uint32_t>(*op.seed);
    std::uint64_t seed = site.node.output();
    for (const char letter : site.node.name)
        seed = Random(seed + static_cast<unsigned char>(letter)).next();
    return seed;
}

float draw(const RandomLike& op, Random& random) {
    if (op.kind == RandomLike::Kind::Uniform)
        return random.uniform(op.low, op.high);
    // Box and Muller's transform.
    const float radius = std::sqrt(-2 * std::log(1 - random.uniform(0, 1)));
    const float angle = random.uniform(0, 2 * std::numbers::pi_v<float>);
    return op.mean + op.deviation * radius * std::cos(angle);
}

void fillRandomly(const RandomLike& op, std::uint64_t seed, const RunContext& context) {
    constexpr Index kBlock = 4096; // Each has its own generator, whichever thread takes it.
    const std::span<float> values = context.output().values<float>();
    context.pool.forEach(ceilDivide(std::ssize(values), kBlock), [&](Index block, int) {
        Random random(Random(seed + block).next());
        const Index first = block * kBlock;
        for (float& value : values.subspan(first, std::min(kBlock, std::ssize(values) - first)))
            value = draw(op, random);
    });
}

Result<Kernel> makeRandomLike(const RandomLike& op, const Site& site) {
    // Unlike other kernels, this one has a state. It is atomic, so executors may still share it.
    const auto runs = std::make_shared<std::atomic<std::uint64_t>>(Random(seedOf(op, site)).next());
    const auto run = [op, runs](const RunContext& context) -> RunStatus {
        fillRandomly(op, Random(runs->fetch_add(1, std::memory_order_relaxed)).next(), context);
        return {};
    };
    return Kernel{.run = run, .unreadInputs = {0}};
}

} // namespace

void addRandomKernels(KernelTable& table) {
    table.add(makeRandomLike);
}

} // namespace arenascope::cpu
