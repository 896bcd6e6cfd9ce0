#include "tests/gpu/stand_in/descriptors.h"

#include <algorithm>
#include <array>

namespace arenascope::stand_in {
namespace {

using Algorithm = cudnnConvolutionFwdAlgo_t;

struct Convolution {
    DenseTensor x;
    DenseTensor w;
    DenseTensor y;
    std::array<int, 2> padding{};
    std::array<int, 2> strides{};
    std::array<int, 2> dilations{};
    int groups = 1;
    cudnnConvolutionMode_t mode{};
    cudnnMathType_t math{};

    static Convolution of(cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
                          cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc) {
        Convolution found{DenseTensor::of(xDesc, 4), {{}, {0, 0, 0, 0}}, DenseTensor::of(yDesc, 4)};
        cudnnDataType_t type{};
        cudnnTensorFormat_t format{};
        int count = 0;
        requireSuccess(cudnnGetFilterNdDescriptor(live(wDesc), 4, &type, &format, &count,
                                                  found.w.extents.data()));
        found.w.type = realTypeOf(type);
        requireSuccess(cudnnGetConvolutionNdDescriptor(live(convDesc), 2, &count,
                                                       found.padding.data(), found.strides.data(),
                                                       found.dilations.data(), &found.mode, &type));
        requireSuccess(cudnnGetConvolutionGroupCount(convDesc, &found.groups));
        requireSuccess(cudnnGetConvolutionMathType(convDesc, &found.math));
        require(format == CUDNN_TENSOR_NCHW && type == CUDNN_DATA_FLOAT,
                "the stand-in has only NCHW filters and float32 sums");
        require(found.x.type == found.w.type && found.x.type == found.y.type, "the types differ");

        std::vector<int> output(4);
        requireSuccess(callRealCudnn("cudnnGetConvolutionNdForwardOutputDim", convDesc, xDesc,
                                     wDesc, 4, output.data()));
        require(output == found.y.extents, "y has the wrong shape");
        require(output[1] % found.groups == 0, "the groups do not divide the channels");
        return found;
    }

    /// None if the algorithm cannot do it. As in cuDNN, a smaller batch may need more.
    std::optional<std::size_t> workspaceBytes(Algorithm algorithm, cudnnMathType_t under) const {
        const std::size_t reordered = under == CUDNN_FMA_MATH ? 0 : w.bytes();
        switch (algorithm) {
        case CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: return 0;
        case CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM:
            return reordered + y.elements(2) * (x.extents[0] % 2 == 0 ? 4 : 12);
        case CUDNN_CONVOLUTION_FWD_ALGO_GEMM: return y.bytes() / y.extents[1] * w.elements(1);
        case CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED:
            if (w.extents[2] == 3 && w.extents[3] == 3 && groups == 1 &&
                strides == std::array{1, 1} && dilations == strides)
                return reordered + 4 * w.bytes() + 2 * (x.bytes() + y.bytes());
            [[fallthrough]];
        default: return std::nullopt;
        }
    }

    std::size_t requireWorkspaceBytes(Algorithm algorithm) const {
        if (const std::optional<std::size_t> bytes = workspaceBytes(algorithm, math))
            return *bytes;
        throw Refusal{cudaErrorNotSupported};
    }

    /// The input's position under a tap, which may be in the padding.
    int sourceOf(int axis, int position, int tap) const {
        if (mode == CUDNN_CONVOLUTION)
            tap = w.extents[2 + axis] - 1 - tap;
        return position * strides[axis] - padding[axis] + tap * dilations[axis];
    }

    /// One line for each weight of a filter, with what it meets in some rows of the output.
    void unfold(const float* planes, int firstRow, int rows, std::vector<float>& patches) const {
        const int taps = static_cast<int>(w.elements(2));
        patches.resize(w.elements(1) * rows * y.extents[3]);
        float* next = patches.data();
        for (int weight = 0; weight < w.extents[1] * taps; ++weight) {
            const float* plane = planes + weight / taps * x.elements(2);
            const int left = sourceOf(1, 0, weight % w.extents[3]);
            for (int row = firstRow; row < firstRow + rows; ++row) {
                const int i = sourceOf(0, row, weight % taps / w.extents[3]);
                const int width = i >= 0 && i < x.extents[2] ? x.extents[3] : 0;
                for (int column = 0, j = left; column < y.extents[3]; ++column, j += strides[1])
                    *next++ = j >= 0 && j < width ? plane[i * width + j] : 0;
            }
        }
    }

    std::vector<float> compute(const void* input, const void* weights, float scale) const {
        constexpr int kMostPatchElements = 1 << 19;
        const bool tf32 = usesTf32(math != CUDNN_FMA_MATH);
        const Reals images(input, x.type, x.elements(), tf32);
        const Reals filters(weights, w.type, w.elements(), tf32);
        const int depth = static_cast<int>(w.elements(1));
        const int outputs = y.extents[1] / groups;
        const int width = y.extents[3];
        const int band = std::max(kMostPatchElements / depth / width, 1);

        std::vector<float> sums(y.elements());
        std::vector<float> patches;
        for (int part = 0; part < x.extents[0] * groups; ++part) {
            for (int row = 0; row < y.extents[2]; row += band) {
                const int rows = std::min(band, y.extents[2] - row);
                unfold(images.data() + part * x.elements(2) * w.extents[1], row, rows, patches);
                addProduct(outputs, rows * width, depth, scale,
                           {filters.data() + part % groups * w.elements(1) * outputs, depth},
                           {patches.data(), rows * width},
                           &sums[part * y.elements(2) * outputs + row * width],
                           static_cast<int>(y.elements(2)));
            }
        }
        return sums;
    }
};

/// y = activation(scale·(x ⋆ w) + zScale·z + bias).
struct ConvolutionCall {
    Convolution shape;
    float scale = 1;
    const void* x = nullptr;
    const void* w = nullptr;
    void* y = nullptr;
    float zScale = 0;
    const void* z = nullptr;
    const void* bias = nullptr;
    bool rectifies = false;
    bool keepsNan = false;

    void operator()() const {
        std::vector<float> sums = shape.compute(x, w, scale);
        if (zScale != 0) {
            const Reals addend(z, shape.y.type, sums.size());
            for (std::size_t i = 0; i < sums.size(); ++i)
                sums[i] += zScale * addend[i];
        }
        if (bias != nullptr) {
            const Reals shifts(bias, shape.y.type, shape.y.extents[1]);
            const std::size_t area = shape.y.elements(2);
            for (std::size_t plane = 0; plane < sums.size() / area; ++plane)
                for (float& sum : std::span(sums).subspan(plane * area, area))
                    sum += shifts[plane % shape.y.extents[1]];
        }
        if (rectifies)
            for (float& sum : sums)
                sum = keepsNan ? std::max(sum, 0.0F) : std::max(0.0F, sum);
        storeReals(sums, y, shape.y.type);
    }

    void submit(cudnnHandle_t handle, Algorithm algorithm, void* workspace,
                std::size_t workspaceBytes) const {
        Work work{.run = *this};
        work.usesWorkspace(workspace, workspaceBytes, shape.requireWorkspaceBytes(algorithm));
        work.reads("x", x, shape.x.bytes(), kVectorAlignment);
        work.reads("w", w, shape.w.bytes(), kVectorAlignment);
        work.writes("y", y, shape.y.bytes(), kVectorAlignment);
        if (z != y)
            work.reads("z", z, shape.y.bytes(), kVectorAlignment);
        if (bias != nullptr)
            work.reads("the bias", bias, shape.y.extents[1] * byteSize(shape.y.type),
                       kVectorAlignment);
        work.requireApart();

        std::vector<std::int64_t> sizes{algorithm, shape.math, bias != nullptr, rectifies,
                                        static_cast<int>(shape.x.type)};
        for (const std::span<const int> part : std::initializer_list<std::span<const int>>{
                 shape.x.extents, shape.w.extents, shape.padding, shape.strides, shape.dilations})
            sizes.insert(sizes.end(), part.begin(), part.end());
        find<CudnnHandle>(handle).binding.submit(sizes, std::move(work));
    }
};

/// Tensor cores come first whatever the descriptor allows, and what cannot run comes last.
std::vector<cudnnConvolutionFwdAlgoPerf_t> rankAlgorithms(const Convolution& convolution) {
    constexpr std::array<std::pair<Algorithm, cudnnMathType_t>, 6> kRanks{
        {{CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED, CUDNN_TENSOR_OP_MATH},
         {CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED, CUDNN_FMA_MATH},
         {CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, CUDNN_FMA_MATH},
         {CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, CUDNN_FMA_MATH},
         {CUDNN_CONVOLUTION_FWD_ALGO_GEMM, CUDNN_FMA_MATH},
         {CUDNN_CONVOLUTION_FWD_ALGO_DIRECT, CUDNN_FMA_MATH}}};
    std::vector<cudnnConvolutionFwdAlgoPerf_t> ranking;
    for (const bool runs : {true, false})
        for (const auto& [algorithm, math] : kRanks)
            if (const auto bytes = convolution.workspaceBytes(algorithm, math);
                bytes.has_value() == runs)
                ranking.push_back(
                    {.algo = algorithm,
                     .status = runs ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_NOT_SUPPORTED,
                     .time = -1,
                     .memory = bytes.value_or(0),
                     .mathType = math});
    return ranking;
}

} // namespace

extern "C" {

cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
    cudnnHandle_t handle, cudnnTensorDescriptor_t srcDesc, cudnnFilterDescriptor_t filterDesc,
    cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t destDesc, int requestedAlgoCount,
    int* returnedAlgoCount, cudnnConvolutionFwdAlgoPerf_t* perfResults) {
    return serve<cudnnStatus_t>(__func__, [&] {
        find<CudnnHandle>(handle);
        require(requestedAlgoCount > 0, "no algorithm is requested");
        ++ledger().preparations;
        const auto ranking =
            rankAlgorithms(Convolution::of(srcDesc, filterDesc, convDesc, destDesc));
        *returnedAlgoCount = std::min(requestedAlgoCount, static_cast<int>(ranking.size()));
        std::ranges::copy_n(ranking.begin(), *returnedAlgoCount, perfResults);
    });
}

cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
    cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
    cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc,
    cudnnConvolutionFwdAlgo_t algo, size_t* sizeInBytes) {
    return serve<cudnnStatus_t>(__func__, [&] {
        find<CudnnHandle>(handle);
        ++ledger().preparations;
        *sizeInBytes = Convolution::of(xDesc, wDesc, convDesc, yDesc).requireWorkspaceBytes(algo);
    });
}

cudnnStatus_t cudnnConvolutionForward(cudnnHandle_t handle, const void* alpha,
                                      cudnnTensorDescriptor_t xDesc, const void* x,
                                      cudnnFilterDescriptor_t wDesc, const void* w,
                                      cudnnConvolutionDescriptor_t convDesc,
                                      cudnnConvolutionFwdAlgo_t algo, void* workSpace,
                                      size_t workSpaceSizeInBytes, const void* beta,
                                      cudnnTensorDescriptor_t yDesc, void* y) {
    return serve<cudnnStatus_t>(__func__, [&] {
        const Convolution shape = Convolution::of(xDesc, wDesc, convDesc, yDesc);
        const ConvolutionCall call{shape, hostFactor(alpha), x, w, y, hostFactor(beta), y};
        call.submit(handle, algo, workSpace, workSpaceSizeInBytes);
    });
}

cudnnStatus_t cudnnConvolutionBiasActivationForward(
    cudnnHandle_t handle, const void* alpha1, cudnnTensorDescriptor_t xDesc, const void* x,
    cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
    cudnnConvolutionFwdAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes,
    const void* alpha2, cudnnTensorDescriptor_t zDesc, const void* z,
    cudnnTensorDescriptor_t biasDesc, const void* bias, cudnnActivationDescriptor_t activationDesc,
    cudnnTensorDescriptor_t yDesc, void* y) {
    return serve<cudnnStatus_t>(__func__, [&] {
        const Convolution shape = Convolution::of(xDesc, wDesc, convDesc, yDesc);
        require(DenseTensor::of(zDesc, 4) == shape.y, "z differs from y in shape or type");
        require(bias != nullptr && DenseTensor::of(biasDesc, 4) ==
                                       DenseTensor{shape.y.type, {1, shape.y.extents[1], 1, 1}},
                "the bias does not have one element for each channel");
        cudnnActivationMode_t activation{};
        cudnnNanPropagation_t nan{};
        double coefficient = 0;
        requireSuccess(
            cudnnGetActivationDescriptor(live(activationDesc), &activation, &nan, &coefficient));
        const bool rectifies = activation == CUDNN_ACTIVATION_RELU;
        if (!rectifies && (activation != CUDNN_ACTIVATION_IDENTITY ||
                           algo != CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM))
            throw Refusal{cudaErrorNotSupported};

        ConvolutionCall call{shape, hostFactor(alpha1), x, w, y, hostFactor(alpha2), z, bias};
        call.rectifies = rectifies;
        call.keepsNan = nan == CUDNN_PROPAGATE_NAN;
        call.submit(handle, algo, workSpace, workSpaceSizeInBytes);
    });
}

} // extern "C"
} // namespace arenascope::stand_in
