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

} // namespace

void addMatrixKernels(KernelTable& table) {
    table.add(makeMatMul);
    table.add(makeGemm);
}

} // namespace arenascope::cpu
