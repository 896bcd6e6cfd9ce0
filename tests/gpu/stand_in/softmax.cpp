#include "tests/gpu/stand_in/descriptors.h"

#include <cmath>

namespace arenascope::stand_in {
namespace {

struct Softmax {
    DenseTensor shape;
    cudnnSoftmaxAlgorithm_t algorithm{};
    std::size_t inner = 1; ///< From one element of a line to the next.
    const void* x = nullptr;
    void* y = nullptr;

    void operator()() const {
        const Reals input(x, shape.type, shape.elements());
        std::vector<float> output(shape.elements());
        const std::size_t image = shape.elements(1);
        for (std::size_t start = 0; start < output.size(); start += image)
            for (std::size_t place = start; place < start + inner; ++place)
                normalize(input.data() + place, &output[place], image);
        storeReals(output, y, shape.type);
    }

    void normalize(const float* input, float* output, std::size_t end) const {
        float shift = algorithm == CUDNN_SOFTMAX_FAST ? 0 : -INFINITY;
        for (std::size_t i = 0; i < end && algorithm != CUDNN_SOFTMAX_FAST; i += inner)
            shift = std::max(shift, input[i]);
        double sum = 0;
        for (std::size_t i = 0; i < end; i += inner)
            sum += std::exp(input[i] - shift);
        for (std::size_t i = 0; i < end; i += inner)
            output[i] = static_cast<float>(algorithm == CUDNN_SOFTMAX_LOG
                                               ? input[i] - shift - std::log(sum)
                                               : std::exp(input[i] - shift) / sum);
    }
};

} // namespace

extern "C" cudnnStatus_t cudnnSoftmaxForward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo,
                                             cudnnSoftmaxMode_t mode, const void* alpha,
                                             cudnnTensorDescriptor_t xDesc, const void* x,
                                             const void* beta, cudnnTensorDescriptor_t yDesc,
                                             void* y) {
    return serve<cudnnStatus_t>(__func__, [&] {
        const DenseTensor shape = DenseTensor::of(xDesc, 4);
        require(shape == DenseTensor::of(yDesc, 4), "x and y differ in shape or type");
        require(hostFactor(alpha) == 1 && hostFactor(beta) == 0,
                "the stand-in lacks a blended softmax");
        const std::size_t inner = mode == CUDNN_SOFTMAX_MODE_CHANNEL ? shape.elements(2) : 1;
        Work work{.run = Softmax{shape, algo, inner, x, y}};
        work.reads("x", x, shape.bytes(), byteSize(shape.type));
        work.writes("y", y, shape.bytes(), byteSize(shape.type));
        work.requireApart();
        const std::vector<int>& extents = shape.extents;
        find<CudnnHandle>(handle).binding.submit({algo, mode, static_cast<int>(shape.type),
                                                  extents[0], extents[1], extents[2], extents[3]},
                                                 std::move(work));
    });
}

} // namespace arenascope::stand_in
