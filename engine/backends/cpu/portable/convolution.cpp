#include "engine/graph/ops/convolution.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/product.h"
#include "engine/backends/cpu/portable/windows.h"

namespace arenascope::cpu {
namespace {

/// Output positions that are unrolled at a time, so that scratch does not grow with the image.
constexpr Index kUnrolledPositions = 128;

template <class T>
std::size_t unrolledBytes(const Shape& weights) {
    return scratchFor<T>(weights.elements(1, weights.rank()) * kUnrolledPositions);
}

/// Writes a matrix with a row for each channel and tap, and a column for each output position.
template <class T>
void unrollWindows(const ops::WindowGeometry& geometry, const T* planes, Index channels,
                   Index firstPosition, Index positions, T* matrix) {
    const Index taps = geometry.kernel.elements();
    const Index plane = geometry.input.elements();
    std::array<Index, kUnrolledPositions> offsets{};
    for (Index tap = 0; tap < taps; ++tap) {
        tapOffsets(geometry, tap, firstPosition, std::span(offsets).first(positions));
        for (Index channel = 0; channel < channels; ++channel) {
            T* row = matrix + (channel * taps + tap) * positions;
            for (Index column = 0; column < positions; ++column)
                row[column] =
                    offsets[column] < 0 ? T{0} : planes[channel * plane + offsets[column]];
        }
    }
}

template <class T>
RunStatus runConv(const ops::Conv& op, const RunContext& context, ProductLibrary library) {
    const TensorView& x = context.input(0);
    const TensorView& w = context.input(1);
    const TensorView& y = context.output();
    const T* bias = context.input(2).as<T>();
    const ops::WindowGeometry geometry = op.window.at(spatialOf(x), spatialOf(y), spatialOf(w));
    const Index channels = w.shape[1];
    const Index filters = w.shape[0] / op.group;
    const Index depth = w.shape.elements(1, w.rank());
    const Index area = geometry.output.elements();
    const Index tiles = ceilDivide(area, kUnrolledPositions);

    context.pool.forEach(y.shape[0] * op.group * tiles, [&](Index task, int thread) {
        const Index slab = task / tiles; // One group of one image.
        const Index firstFilter = slab % op.group * filters;
        const Index first = task % tiles * kUnrolledPositions;
        const Index positions = std::min(kUnrolledPositions, area - first);
        T* unrolled = reinterpret_cast<T*>(context.scratch + thread * unrolledBytes<T>(w.shape));
        unrollWindows(geometry, x.as<T>() + slab * channels * geometry.input.elements(), channels,
                      first, positions, unrolled);

        T* results = y.as<T>() + slab * filters * area + first;
        for (Index filter = 0; filter < filters; ++filter)
            std::fill_n(results + filter * area, positions,
                        bias ? bias[firstFilter + filter] : T{0});
        multiply(Product<T>{filters,
                            positions,
                            depth,
                            {w.as<T>() + firstFilter * depth, depth},
                            {unrolled, positions},
                            results,
                            area,
                            1,
                            1},
                 library);
    });
    return {};
}

Result<Kernel> makeConv(const ops::Conv& op, const Site& site) {
    return site.forType<FloatTypes::With<std::int32_t>>(0, [&]<class T> {
        return Kernel{
            .run = [op, library = site.library](
                       const RunContext& context) { return runConv<T>(op, context, library); },
            .name = productKernelName("im2col", site),
            .scratchBytes = site.threads * unrolledBytes<T>(largest(site.input(1).shape))};
    });
}

} // namespace

void addConvolutionKernels(KernelTable& table) {
    table.add(makeConv);
}

} // namespace arenascope::cpu
