#pragma once

#include "engine/graph/ops/quantized.h"

#include <functional>

namespace arenascope::quantize {

/// Counts numbers by their nearest bfloat16. So it needs no range beforehand, and has a fixed size.
class Histogram {
public:
    /// They must be finite.
    void add(std::span<const float> numbers);

    /// Both include 0.
    float least() const { return least_; }
    float most() const { return most_; }

    /// The uint8 coding with the least squared error in what `reader` makes of the numbers. Before
    /// a SiLU, for one, that spends no codes on the far negative side.
    ops::Coding bestCoding(const std::function<float(float)>& reader) const;

private:
    std::vector<std::uint32_t> counts_ = std::vector<std::uint32_t>(1 << 16);
    float least_ = 0;
    float most_ = 0;
};

} // namespace arenascope::quantize
