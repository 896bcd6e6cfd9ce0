#pragma once

#include "tests/support/model_writer.h"

namespace arenascope::test {

/// A QDQ convolution, a depthwise one and their sum, and then a convolution that stays in float.
inline std::shared_ptr<const Model> partlyQuantizedModel() {
    constexpr Index kChannels = 16;
    ModelWriter m;
    const auto scale = m.constant(Tensor::scalar(0.02F));
    const auto zeroPoint = m.constant(Tensor::scalar(std::uint8_t{128}));
    const auto rounded = [&](const std::string& x) {
        const auto codes = m.node("QuantizeLinear", {x, scale, zeroPoint});
        return m.node("DequantizeLinear", {codes, scale, zeroPoint});
    };
    const auto layer = [&](const std::string& x, Index inputs, Index groups) {
        const auto weights = rounded(m.weight({kChannels, inputs / groups, 3, 3}));
        return rounded(
            m.node("Conv", {x, weights}, {{"group", groups}, {"pads", Ints{1, 1, 1, 1}}}));
    };
    const auto stem = layer(rounded(m.input("x", {"N", 3, 12, 12})), 3, 1);
    const auto sum = rounded(m.node("Add", {stem, layer(stem, kChannels, kChannels)}));
    return m.finish({m.node("Conv", {sum, m.weight({4, kChannels, 1, 1})})});
}

} // namespace arenascope::test
