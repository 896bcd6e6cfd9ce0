#include "engine/graph/ops/fourier.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

#include <complex>
#include <numbers>

namespace arenascope::cpu {
namespace {

using ops::Dft;
using Complex = std::complex<double>;

/// Cooley and Tukey's transform for any length. Each element costs the sum of its prime factors.
struct FourierTransform {
    std::span<const Complex> roots; ///< Of unity, as many as the whole signal is long.
    Complex* spare;                 ///< As long.

    /// Of the `length` elements that are evenly spread over the signal from `x` on.
    void run(const Complex* x, Index length, Complex* y) const {
        const Index step = std::ssize(roots) / length;
        Index radix = 2;
        while (length % radix != 0 && radix * radix < length)
            ++radix;
        radix = length % radix == 0 ? radix : length;
        const Index part = length / radix;
        for (Index r = 0; r < radix; ++r) {
            if (part == 1)
                y[r] = x[r * step];
            else
                run(x + r * step, part, y + r * part);
        }
        for (Index first = 0; first < part; ++first) {
            for (Index r = 0; r < radix; ++r)
                spare[r] = y[r * part + first];
            for (Index k = first; k < length; k += part) {
                y[k] = spare[0];
                for (Index r = 1; r < radix; ++r)
                    y[k] += spare[r] * roots[r * k % length * step];
            }
        }
    }
};

/// The roots, and for each thread a signal, its spectrum and spare room.
Index fourierArrays(int threads) {
    return 1 + 3 * Index{threads};
}

template <class T>
RunStatus runDft(const Dft& op, const RunContext& context) {
    const TensorView& x = context.input(Dft::Signal);
    const TensorView& y = context.output();
    const TensorView& givenAxis = context.input(Dft::Axis);
    const TensorView& givenLength = context.input(Dft::Length);
    const int axis = wrapAxis(givenAxis.present() ? givenAxis.integerAt(0) : -2, x.rank());
    const AxisSplit from(x.shape.slice(0, x.rank() - 1), axis);
    const AxisSplit to(y.shape.slice(0, y.rank() - 1), axis);
    const Index length =
        givenLength.present() ? givenLength.integerAt(0) : std::max(from.extent, to.extent);

    auto* roots = reinterpret_cast<Complex*>(context.scratch);
    const double turn = (op.inverse ? 2 : -2) * std::numbers::pi / static_cast<double>(length);
    for (Index i = 0; i < length; ++i)
        roots[i] = std::polar(1.0, turn * static_cast<double>(i));
    const double scale = op.inverse ? 1 / static_cast<double>(length) : 1;

    context.pool.forEach(to.lines(), [&](Index line, int thread) {
        Complex* signal = roots + fourierArrays(thread) * length;
        Complex* spectrum = signal + length;
        std::fill_n(signal, length, Complex());
        for (Index i = 0; i < std::min(length, from.extent); ++i) {
            const T* parts = x.as<T>() + (from.lineStart(line) + i * from.inner) * x.shape.back();
            signal[i] = Complex(parts[0], x.shape.back() == 2 ? parts[1] : 0);
        }
        if (op.inverse && op.oneSided)
            for (Index i = length / 2 + 1; i < length; ++i)
                signal[i] = std::conj(signal[length - i]);
        FourierTransform{{roots, roots + length}, spectrum + length}.run(signal, length, spectrum);
        for (Index i = 0; i < to.extent; ++i) {
            T* parts = y.as<T>() + (to.lineStart(line) + i * to.inner) * y.shape.back();
            parts[0] = static_cast<T>(scale * spectrum[i].real());
            if (y.shape.back() == 2)
                parts[1] = static_cast<T>(scale * spectrum[i].imag());
        }
    });
    return {};
}

Result<Kernel> makeDft(const Dft& op, const Site& site) {
    // The axis may be unknown here. A one-sided spectrum has over half of the signal's length.
    const Index longest = std::ranges::max(largest(site.output().shape)) * (op.oneSided ? 2 : 1);
    return site.forType<FloatTypes>(0, [&]<class T> {
        Kernel kernel = kernelOf(op, runDft<T>);
        kernel.scratchBytes = scratchFor<Complex>(fourierArrays(site.threads) * longest);
        return kernel;
    });
}

} // namespace

void addFourierKernels(KernelTable& table) {
    table.add(makeDft);
}

} // namespace arenascope::cpu
