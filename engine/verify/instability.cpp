#include "engine/verify/instability.h"

#include "engine/core/random.h"

#include <cmath>

namespace arenascope {

void nudge(const TensorView& input) noexcept {
    constexpr float kStep = 0x1p-20F;
    if (input.type != DataType::Float32)
        return;
    Random random(1);
    for (float& value : input.values<float>())
        if (value != std::round(value))
            value *= random.uniform(1 - kStep, 1 + kStep);
}

std::optional<Message> whyUnstable(const std::string& output, double error, double drift,
                                   double tolerance) {
    constexpr double kMargin = 10; // An engine rounds in every layer, and a nudge acts only once.
    if (error > tolerance && drift > tolerance && std::isfinite(drift) && error <= kMargin * drift)
        return Message("the output {} is not checked, since the model amplifies rounding: a change "
                       "of a millionth in its inputs gives a relative error of {}",
                       output, static_cast<float>(drift));
    return std::nullopt;
}

} // namespace arenascope
