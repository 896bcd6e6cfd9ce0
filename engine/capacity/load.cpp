#include "engine/capacity/load.h"

#include <cmath>

namespace arenascope {

Load Load::faster(double times) const {
    return isStreams() ? Load{amount, *framesPerSecond * times} : Load{amount * times};
}

double Load::roundedDown(double other) const {
    if (isStreams() || other <= 0)
        return std::floor(other);
    const double scale = std::pow(10, 2 - std::floor(std::log10(other)));
    return std::round(std::floor(other * scale) / scale * 1e9) / 1e9;
}

Message Load::described() const {
    if (!isStreams())
        return {"{} arrivals a second", amount};
    return amount == 1 ? Message("1 stream") : Message("{} streams", amount);
}

Arrivals::Arrivals(const Load& load) : isRandom_(!load.isStreams()) {
    if (isRandom_) {
        due_.emplace(0, 1000 / load.rate());
        return;
    }
    // Cameras' clocks drift apart, so over hours their frames meet in every order. Rates that
    // differ by up to 2% from their mean bring that about within one run.
    constexpr double kSpread = 0.04;
    for (int stream = 0; stream < std::lround(load.amount); ++stream) {
        const double offset = kSpread * ((stream + 0.5) / load.amount - 0.5);
        const double gapMs = 1000 / (*load.framesPerSecond * (1 + offset));
        due_.emplace(uniform() * gapMs, gapMs);
    }
}

double Arrivals::uniform() {
    return static_cast<double>(random_.next() >> 11) * 0x1p-53;
}

void Arrivals::pop() {
    const auto [ms, gapMs] = due_.top();
    due_.pop();
    due_.emplace(ms + (isRandom_ ? -std::log1p(-uniform()) * gapMs : gapMs), gapMs);
}

} // namespace arenascope
