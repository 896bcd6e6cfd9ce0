#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/fourier.h"
#include "engine/graph/ops/movement.h"

#include <numbers>

namespace arenascope::onnx {
namespace {

Outputs lowerDft(Call& call) {
    if (call.opset < 20) {
        const Index axis = TRY(call.take<Index>("axis")).value_or(1);
        call.setInput(ops::Dft::Axis, call.builder().literal(Tensor::scalar(axis)));
    }
    return call.emit();
}

Outputs lowerStft(Call& call) {
    TRY(call.requireInputs(2, 4));
    const bool oneSided = TRY(call.take<Index>("onesided")) != 0;
    Formula f(call);
    ValueId signal = call.input(0);
    if (call.builder().type(signal).rank() == 2) // As PyTorch exports a real signal.
        signal = f.unsqueeze(signal, {2});
    const ValueId window = call.input(2);
    const ValueId step = f.cast(call.input(1), DataType::Int64);
    const ValueId length = call.input(3) != kAbsent ? f.cast(call.input(3), DataType::Int64)
                           : window != kAbsent      ? f.extentOf(window, 0)
                                                    : f.extentOf(signal, 1);
    const ValueId limit = f.add(f.subtract(f.extentOf(signal, 1), length), f.scalar(1));
    const ValueId starts = f.apply(ops::Range{}, {f.scalar(0), limit, step});
    ValueId frames =
        f.apply(ops::Gather{1}, {signal, f.add(f.along(starts, 0, 2), f.positions(length))});
    if (window != kAbsent)
        frames = f.multiply(frames, f.along(window, 0, 2));
    return f.finish({f.apply(ops::Dft{.oneSided = oneSided}, {frames})});
}

/// The sum over k of weights[k]·cos(2πk·n/N).
Outputs lowerCosineWindow(Call& call, std::initializer_list<double> weights) {
    TRY(call.requireInputs(1, 1));
    const bool periodic = TRY(call.take<Index>("periodic")) != 0;
    Formula f(call);
    const DataType type = f.takeType("output_datatype", DataType::Float32);
    const auto real = [&](double number) { return f.scalar(number, DataType::Float64); };
    const ValueId period =
        f.subtract(f.cast(call.input(0), DataType::Float64), real(periodic ? 0 : 1));
    const ValueId turns = f.divide(f.cast(f.positions(call.input(0)), DataType::Float64), period);
    ValueId sum = real(0);
    for (int k = 0; const double weight : weights) {
        const ValueId angles = f.multiply(turns, real(2 * std::numbers::pi * k++));
        sum = f.add(sum, f.multiply(real(weight), f.apply(ops::Unary::Kind::Cos, angles)));
    }
    return f.finish({f.cast(sum, type)});
}

Outputs lowerHammingWindow(Call& call) {
    if (call.opset < 29)
        return lowerCosineWindow(call, {25.0 / 46, -21.0 / 46});
    const float alpha = TRY(call.take<float>("alpha")).value_or(0.54F);
    const float beta = TRY(call.take<float>("beta")).value_or(0.46F);
    return lowerCosineWindow(call, {alpha, -beta});
}

/// Each column is a triangle over the bins of a spectrum. The corners are evenly spaced in mels.
Outputs lowerMelWeightMatrix(Call& call) {
    using ops::Unary;
    TRY(call.requireInputs(5, 5));
    Formula f(call);
    const DataType type = f.takeType("output_datatype", DataType::Float32);
    const auto real = [&](double number) { return f.scalar(number, DataType::Float64); };
    const auto asReal = [&](ValueId value) { return f.cast(value, DataType::Float64); };
    const ValueId knee = real(700); // In hertz. Mels are proportional to log(1 + hertz / knee).
    const auto pitchOf = [&](ValueId hertz) {
        return f.apply(Unary::Kind::Log1p, f.divide(asReal(hertz), knee));
    };
    const ValueId lowest = pitchOf(call.input(3));
    const ValueId step =
        f.divide(f.subtract(pitchOf(call.input(4)), lowest), f.add(asReal(call.input(0)), real(2)));
    const ValueId binsPerHertz =
        f.divide(f.add(asReal(call.input(1)), real(1)), asReal(call.input(2)));
    const auto corners = [&](double corner) {
        const ValueId steps = f.add(asReal(f.positions(call.input(0))), real(corner));
        const ValueId hertz =
            f.multiply(knee, f.apply(Unary::Kind::Expm1, f.add(lowest, f.multiply(steps, step))));
        return f.apply(Unary::Kind::Floor, f.multiply(hertz, binsPerHertz));
    };

    const ValueId half = f.divide(f.cast(call.input(1), DataType::Int64), f.scalar(2));
    const ValueId bins = f.along(asReal(f.positions(f.add(half, f.scalar(1)))), 0, 2);
    const ValueId peaks = corners(1);
    const ValueId feet = f.where(f.less(bins, peaks), corners(0), corners(2));
    const ValueId width = f.apply(Unary::Kind::Abs, f.subtract(peaks, feet));
    const ValueId drop = f.divide(f.apply(Unary::Kind::Abs, f.subtract(bins, peaks)),
                                  f.apply(ops::Binary::Kind::Max, width, real(1)));
    return f.finish({f.cast(f.apply(Unary::Kind::Relu, f.subtract(real(1), drop)), type)});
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
