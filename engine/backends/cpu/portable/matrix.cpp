#include "engine/graph/ops/matrix.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/product.h"

namespace arenascope::cpu {
namespace {

using MatrixTypes = FloatTypes::With<std::int32_t, std::int64_t, std::uint32_t, std::uint64_t>;

template <class T>
RunStatus runMatMul(const RunContext& context, ProductLibrary library) {
    const TensorView& a = context.input(0);
    const TensorView& b = context.input(1);
    const Index k = a.shape.back();
    const Index m = a.rank() > 1 ? a.shape[a.rank() - 2] : 1;
    const Index n = b.rank() > 1 ? b.shape.back() : 1;
    const Shape stackA = a.shape.slice(0, std::max(a.rank() - 2, 0));
    const Shape stackB = b.shape.slice(0, std::max(b.rank() - 2, 0));
    const Shape stack = context.output().shape.slice(0, std::max(stackA.rank(), stackB.rank()));

    const Product<T> first{m, n, k, {a.as<T>(), k}, {b.as<T>(), n}, context.output().as<T>(), n};
    if (stackB.elements() == 1) { // The left matrices are then the rows of one.
        Product<T> stacked = first;
        stacked.m *= stack.elements();
        multiply(stacked, library, context.pool);
        return {};
    }
    const Shape stridesA = broadcastStrides(stackA, stack.rank());
    const Shape stridesB = broadcastStrides(stackB, stack.rank());
    context.pool.forEach(stack.elements(), [&](Index index, int) {
        const Shape position = positionOf(index, stack);
        Product<T> product = first;
        product.a.data += offsetOf(position, stridesA) * m * k;
        product.b.data += offsetOf(position, stridesB) * k * n;
        product.c += index * m * n;
        multiply(product, library);
    });
    return {};
}

Result<Kernel> makeMatMul(const ops::MatMul&, const Site& site) {
    return site.forType<MatrixTypes>(0, [&]<class T> {
        return Kernel{[library = site.library](const RunContext& context) {
                          return runMatMul<T>(context, library);
                      },
                      productKernelName("product", site)};
    });
}

template <class T>
RunStatus runGemm(const ops::Gemm& op, const RunContext& context, ProductLibrary library) {
    const TensorView& a = context.input(0);
    const TensorView& b = context.input(1);
    const TensorView& c = context.input(2);
    const TensorView& y = context.output();
    if (c.present())
        copyStrided(c.raw(), broadcastStrides(c.shape, 2), y, context.pool);
    multiply(Product<T>{.m = y.shape[0],
                        .n = y.shape[1],
                        .k = a.shape[op.transposeA ? 0 : 1],
                        .a = {a.as<T>(), a.shape[1], op.transposeA},
                        .b = {b.as<T>(), b.shape[1], op.transposeB},
                        .c = y.as<T>(),
                        .cStride = y.shape[1],
                        .alpha = static_cast<T>(op.alpha),
                        .beta = static_cast<T>(c.present() ? op.beta : 0)},
             library, context.pool);
    return {};
}

Result<Kernel> makeGemm(const ops::Gemm& op, const Site& site) {
    if (isInteger(site.input(0).dtype) && (op.alpha != 1 || op.beta != 1))
        return unsupported("Gemm of integers is only supported with alpha and beta of 1");
    return site.forType<MatrixTypes>(0, [&]<class T> {
        return Kernel{[op, library = site.library](const RunContext& context) {
                          return runGemm<T>(op, context, library);
                      },
                      productKernelName("product", site)};
    });
}

/// By Gaussian elimination with row pivoting, which uses the matrix up.
double eliminateToDeterminant(double* matrix, Index size) {
    const auto row = [&](Index index) { return matrix + index * size; };
    double determinant = 1;
    for (Index k = 0; k < size; ++k) {
        Index pivot = k;
        for (Index i = k + 1; i < size; ++i)
            pivot = std::abs(row(i)[k]) > std::abs(row(pivot)[k]) ? i : pivot;
        if (row(pivot)[k] == 0)
            return 0;
        if (pivot != k)
            std::swap_ranges(row(k), row(k + 1), row(pivot));
        determinant *= pivot == k ? row(k)[k] : -row(k)[k];
        for (Index i = k + 1; i < size; ++i) {
            const double factor = row(i)[k] / row(k)[k];
            for (Index j = k + 1; j < size; ++j)
                row(i)[j] -= factor * row(k)[j];
        }
    }
    return determinant;
}

template <class T>
RunStatus runDet(const RunContext& context) {
    const Index size = context.input(0).shape.back();
    context.pool.forEach(context.output().elements(), [&](Index index, int thread) {
        double* matrix = reinterpret_cast<double*>(context.scratch) + thread * size * size;
        std::copy_n(context.input(0).as<T>() + index * size * size, size * size, matrix);
        context.output().as<T>()[index] = static_cast<T>(eliminateToDeterminant(matrix, size));
    });
    return {};
}

Result<Kernel> makeDet(const ops::Det&, const Site& site) {
    const Shape shape = largest(site.input(0).shape);
    const std::size_t bytes = scratchFor<double>(shape.elements(shape.rank() - 2, shape.rank()));
    return site.forType<FloatTypes>(
        0, [&]<class T> { return Kernel{.run = runDet<T>, .scratchBytes = site.threads * bytes}; });
}

} // namespace

void addMatrixKernels(KernelTable& table) {
    table.add(makeDet);
    table.add(makeMatMul);
    table.add(makeGemm);
}

} // namespace arenascope::cpu
