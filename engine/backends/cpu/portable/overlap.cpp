#include "engine/graph/ops/overlap.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/product.h"
#include "engine/backends/cpu/portable/windows.h"

namespace arenascope::cpu {
namespace {

/// Windows that are added up at a time, so that scratch does not grow with the image.
constexpr Index kFoldedWindows = 128;

/// Adds to `planes` a matrix with a row for each channel and tap, and a column for each window.
template <class T>
void foldWindows(const ops::WindowGeometry& geometry, Matrix<T> matrix, Index channels,
                 Index firstWindow, Index windows, T* planes) {
    const Index taps = geometry.kernel.elements();
    const Index plane = geometry.input.elements();
    std::array<Index, kFoldedWindows> offsets{};
    for (Index tap = 0; tap < taps; ++tap) {
        tapOffsets(geometry, tap, firstWindow, std::span(offsets).first(windows));
        for (Index channel = 0; channel < channels; ++channel) {
            const T* row = matrix.at(channel * taps + tap, 0);
            for (Index column = 0; column < windows; ++column)
                if (offsets[column] >= 0)
                    planes[channel * plane + offsets[column]] += row[column];
        }
    }
}

/// A task owns whole output planes, so that no two threads add to the same place.
Index filtersPerTask(const Shape& weights, int threads) {
    constexpr Index kMostFilters = 32;
    return std::clamp<Index>(ceilDivide(weights[1], threads), 1, kMostFilters);
}

template <class T>
std::size_t columnBytes(const Shape& weights, int threads) {
    return scratchFor<T>(filtersPerTask(weights, threads) * weights.elements(2, weights.rank()) *
                         kFoldedWindows);
}

template <class T>
RunStatus runConvTranspose(const ops::ConvTranspose& op, const RunContext& context,
                           ProductLibrary library) {
    const TensorView& x = context.input(0);
    const TensorView& w = context.input(1);
    const TensorView& y = context.output();
    const T* bias = context.input(2).as<T>();
    const ops::WindowGeometry geometry = op.at(spatialOf(x), spatialOf(y), spatialOf(w));
    const Index channels = w.shape[0] / op.group;
    const Index filters = w.shape[1];
    const Index taps = geometry.kernel.elements();
    const Index area = geometry.output.elements();
    const Index plane = geometry.input.elements();
    const int threads = context.pool.threads();
    const Index share = filtersPerTask(w.shape, threads);
    const Index shares = ceilDivide(filters, share);

    context.pool.forEach(y.shape[0] * op.group * shares, [&](Index task, int thread) {
        const Index slab = task / shares; // One group of one image.
        const Index group = slab % op.group;
        const Index first = task % shares * share;
        const Index count = std::min(share, filters - first);
        T* planes = y.as<T>() + (slab * filters + first) * plane;
        for (Index filter = 0; filter < count; ++filter)
            std::fill_n(planes + filter * plane, plane,
                        bias ? bias[group * filters + first + filter] : T{0});

        T* columns =
            reinterpret_cast<T*>(context.scratch + thread * columnBytes<T>(w.shape, threads));
        const Matrix<T> weights{w.as<T>() + (group * channels * filters + first) * taps,
                                filters * taps, true};
        for (Index at = 0; at < area; at += kFoldedWindows) {
            const Index windows = std::min(kFoldedWindows, area - at);
            const Matrix<T> data{x.as<T>() + slab * channels * area + at, area};
            multiply(Product<T>{count * taps, windows, channels, weights, data, columns, windows},
                     library);
            foldWindows(geometry, {columns, windows}, count, at, windows, planes);
        }
    });
    return {};
}

Result<Kernel> makeConvTranspose(const ops::ConvTranspose& op, const Site& site) {
    return site.forType<FloatTypes>(0, [&]<class T> {
        return Kernel{.run =
                          [op, library = site.library](const RunContext& context) {
                              return runConvTranspose<T>(op, context, library);
                          },
                      .name = productKernelName("col2im", site),
                      .scratchBytes = site.threads *
                                      columnBytes<T>(largest(site.input(1).shape), site.threads)};
    });
}

template <class T>
RunStatus runCol2Im(const ops::Col2Im& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& y = context.output();
    const Shape image = spatialOf(y);
    ops::WindowGeometry geometry = op.window.at(image, image, image);
    for (int axis = 0; axis < image.rank(); ++axis) {
        geometry.kernel[axis] = context.input(2).integerAt(axis);
        const Index lastTap = tapPosition(geometry, axis, 0, geometry.kernel[axis] - 1);
        geometry.output[axis] =
            (image[axis] + geometry.padsAfter[axis] - 1 - lastTap) / geometry.strides[axis] + 1;
    }
    const Index area = x.shape[2];
    context.pool.forEach(y.shape[0] * y.shape[1], [&](Index plane, int) {
        T* sums = y.as<T>() + plane * image.elements();
        std::fill_n(sums, image.elements(), T{0});
        const Matrix<T> columns{x.as<T>() + plane * geometry.kernel.elements() * area, area};
        for (Index at = 0; at < area; at += kFoldedWindows)
            foldWindows(geometry, columns.from(0, at), 1, at, std::min(kFoldedWindows, area - at),
                        sums);
    });
    return {};
}

Result<Kernel> makeCol2Im(const ops::Col2Im& op, const Site& site) {
    return site.forType<FloatTypes>(0, [&]<class T> { return kernelOf(op, runCol2Im<T>); });
}

} // namespace

void addOverlapKernels(KernelTable& table) {
    table.add(makeConvTranspose);
    table.add(makeCol2Im);
}

} // namespace arenascope::cpu
