#include "engine/backends/cpu/portable/product.h"

#include "engine/backends/cpu/simd/matrix_product.h"

#include <cblas.h>

#include <mutex>
#include <sstream>

namespace arenascope::cpu {

void multiply(const Product<float>& p, ProductLibrary library) noexcept {
    const Index longest = std::max({p.m, p.n, p.k, p.a.stride, p.b.stride, p.cStride});
    const bool suitsBlas = p.m * p.n * p.k > 0 && longest <= std::numeric_limits<blasint>::max();
    if (library == ProductLibrary::Simd || !suitsBlas) {
        simd::gemm(p.m, p.n, p.k, p.alpha, {p.a.data, p.a.stride, p.a.transposed},
                   {p.b.data, p.b.stride, p.b.transposed}, p.beta, p.c, p.cStride);
        return;
    }
    // Our own pool shares the work out, and keeps to the cores that the process may use.
    static std::once_flag singleThreaded;
    std::call_once(singleThreaded, openblas_set_num_threads, 1);
    const auto order = [](const Matrix<float>& m) {
        return m.transposed ? CblasTrans : CblasNoTrans;
    };
    cblas_sgemm(CblasRowMajor, order(p.a), order(p.b), p.m, p.n, p.k, p.alpha, p.a.data, p.a.stride,
                p.b.data, p.b.stride, p.beta, p.c, p.cStride);
}

std::string productKernelName(std::string_view method, const Site& site) {
    const bool isFloat32 = site.input(0).dtype == DataType::Float32;
    return std::string(method) + (!isFloat32                                 ? ", loops"
                                  : site.library == ProductLibrary::OpenBlas ? ", OpenBLAS"
                                                                             : ", unpacked SIMD");
}

std::string openBlasVersion() {
    std::istringstream words(openblas_get_config()); // "OpenBLAS 0.3.21 DYNAMIC_ARCH …"
    std::string version;
    words >> version >> version;
    return version;
}

} // namespace arenascope::cpu
