#pragma once

#include <cstdint>

namespace arenascope {

/// SplitMix64. The standard library's distributions differ between implementations, and a seed
/// must give the same weights and inputs everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() noexcept {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    float uniform(float low, float high) noexcept {
        return low + (high - low) * static_cast<float>(next() >> 40) * 0x1p-24F;
    }

    /// From `low` to `high`, both included.
    std::int64_t integer(std::int64_t low, std::int64_t high) noexcept {
        return low + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(high - low + 1));
    }

private:
    std::uint64_t state_;
};

} // namespace arenascope
