#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/fourier.h"

#include <numbers>

namespace arenascope::onnx {
namespace {

Outputs lowerDft(Call& call) {
    if (call.opset < 20) {
        const auto axis = call.take<Index>("axis", 1);
        call.setInput(ops::Dft::Axis, call.constant(Tensor::scalar(axis)));
    }
    return call.emit();
}

Outputs lowerStft(Call& call) {
    TRY(call.requireInputs(2, 4));
    Expression signal = call.input(0);
    if (signal.rank() == 2) // As PyTorch exports a real signal.
        signal = signal.unsqueeze({2});
    const Expression window = call.input(2);
    const Expression step = call.input(1).cast(DataType::Int64);
    const Expression length = call.hasInput(3)     ? call.input(3).cast(DataType::Int64)
                              : window.isPresent() ? window.extent(0)
                                                   : signal.extent(1);
    const Expression starts =
        call.apply(ops::Range{}, {step.constant(0), signal.extent(1) - length + 1, step});
    Expression frames = signal.gather(1, starts.unsqueeze({1}) + arange(length));
    if (window.isPresent())
        frames = frames * window.alongAxis(0, 2);
    return call.finish({frames.apply(ops::Dft{.oneSided = call.takeFlag("onesided", true)})});
}

Expression asFloat64(const Expression& x) {
    return x.cast(DataType::Float64);
}

/// The sum over k of weights[k]·cos(2πk·n/N).
Outputs lowerCosineWindow(Call& call, std::initializer_list<double> weights) {
    TRY(call.requireInputs(1, 1));
    const Expression period = asFloat64(call.input(0)) - (call.takeFlag("periodic", true) ? 0 : 1);
    const Expression phase = asFloat64(arange(call.input(0))) / period;
    Expression sum = phase.constant(0);
    for (int k = 0; const double weight : weights)
        sum = sum + (phase * (2 * std::numbers::pi * k++)).apply(Unary::Kind::Cos) * weight;
    return call.finish({sum.cast(call.takeType("output_datatype", DataType::Float32))});
}

Outputs lowerHammingWindow(Call& call) {
    if (call.opset < 29)
        return lowerCosineWindow(call, {25.0 / 46, -21.0 / 46});
    const auto alpha = call.take<float>("alpha", 0.54F);
    const auto beta = call.take<float>("beta", 0.46F);
    return lowerCosineWindow(call, {alpha, -beta});
}

/// Each column is a triangle over the bins of a spectrum. The corners are evenly spaced in mels.
Outputs lowerMelWeightMatrix(Call& call) {
    using enum Unary::Kind;
    constexpr double kBreakHertz = 700; // Mels are proportional to log(1 + hertz / kBreakHertz).
    TRY(call.requireInputs(5, 5));
    const Expression bands = call.input(0);
    const Expression dftLength = call.input(1);
    const auto melsOf = [&](const Expression& hertz) {
        return (asFloat64(hertz) / kBreakHertz).apply(Log1p);
    };
    const Expression lowest = melsOf(call.input(3));
    const Expression step = (melsOf(call.input(4)) - lowest) / (asFloat64(bands) + 2);
    const Expression binsPerHertz = (asFloat64(dftLength) + 1) / asFloat64(call.input(2));
    const auto corners = [&](Index corner) {
        const Expression mels = lowest + (asFloat64(arange(bands)) + corner) * step;
        return (mels.apply(Expm1) * kBreakHertz * binsPerHertz).apply(Floor);
    };

    const Expression bins =
        asFloat64(arange(dftLength.cast(DataType::Int64) / 2 + 1)).unsqueeze({1});
    const Expression peaks = corners(1);
    const Expression feet = where(bins < peaks, corners(0), corners(2));
    const Expression drop = (bins - peaks).apply(Abs) / (peaks - feet).apply(Abs).atLeast(1);
    const Expression weights = (drop.constant(1) - drop).apply(Relu);
    return call.finish({weights.cast(call.takeType("output_datatype", DataType::Float32))});
}

} // namespace

void addSignalRules(Rules& rules) {
    rules["BlackmanWindow"] = [](Call& call) {
        return lowerCosineWindow(call, {0.42, -0.5, 0.08});
    };
    rules["DFT"] = lowerDft;
    rules["HammingWindow"] = lowerHammingWindow;
    rules["HannWindow"] = [](Call& call) { return lowerCosineWindow(call, {0.5, -0.5}); };
    rules["MelWeightMatrix"] = lowerMelWeightMatrix;
    rules["STFT"] = lowerStft;
}

} // namespace arenascope::onnx
