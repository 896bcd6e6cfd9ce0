#include "tests/gpu/stand_in/descriptors.h"

// The real cuDNN does the work of these. They are here to be counted, and to fail on order.

namespace arenascope::stand_in {
namespace {

template <class Descriptor>
cudnnStatus_t createDescriptor(const char* function, Descriptor* descriptor) {
    return serveOnHost<cudnnStatus_t>(function, [&] {
        countAllocation();
        requireSuccess(callRealCudnn(function, descriptor));
        keep(*descriptor, *descriptor);
    });
}

template <class Descriptor>
cudnnStatus_t destroyDescriptor(const char* function, Descriptor descriptor) {
    return serveBare<cudnnStatus_t>(function, [&] {
        destroy<Descriptor>(descriptor);
        requireSuccess(callRealCudnn(function, descriptor));
        failIfOrdered();
    });
}

template <class Descriptor, class... Arguments>
cudnnStatus_t passOn(const char* function, Descriptor descriptor, Arguments... arguments) {
    cudnnStatus_t answer = CUDNN_STATUS_SUCCESS;
    const auto status = serveOnHost<cudnnStatus_t>(
        function, [&] { answer = callRealCudnn(function, live(descriptor), arguments...); });
    return status == CUDNN_STATUS_SUCCESS ? answer : status;
}

} // namespace

extern "C" {

// NOLINTBEGIN(bugprone-macro-parentheses)
#define COUNT_DESCRIPTORS(Kind, name)                                                              \
    cudnnStatus_t cudnnCreate##Kind##Descriptor(cudnn##Kind##Descriptor_t* name) {                 \
        return createDescriptor(__func__, name);                                                   \
    }                                                                                              \
    cudnnStatus_t cudnnDestroy##Kind##Descriptor(cudnn##Kind##Descriptor_t name) {                 \
        return destroyDescriptor(__func__, name);                                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)

COUNT_DESCRIPTORS(Tensor, tensorDesc)
COUNT_DESCRIPTORS(Dropout, dropoutDesc)
COUNT_DESCRIPTORS(RNN, rnnDesc)
COUNT_DESCRIPTORS(RNNData, rnnDataDesc)

cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t tensorDesc,
                                         cudnnTensorFormat_t format, cudnnDataType_t dataType,
                                         int n, int c, int h, int w) {
    return passOn(__func__, tensorDesc, format, dataType, n, c, h, w);
}

cudnnStatus_t cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t tensorDesc,
                                         cudnnDataType_t dataType, int nbDims, const int* dimA,
                                         const int* strideA) {
    return passOn(__func__, tensorDesc, dataType, nbDims, dimA, strideA);
}

cudnnStatus_t cudnnGetTensorSizeInBytes(cudnnTensorDescriptor_t tensorDesc, size_t* size) {
    return passOn(__func__, tensorDesc, size);
}

cudnnStatus_t cudnnSetRNNDescriptor_v8(cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t algo,
                                       cudnnRNNMode_t cellMode, cudnnRNNBiasMode_t biasMode,
                                       cudnnDirectionMode_t dirMode, cudnnRNNInputMode_t inputMode,
                                       cudnnDataType_t dataType, cudnnDataType_t mathPrec,
                                       cudnnMathType_t mathType, int32_t inputSize,
                                       int32_t hiddenSize, int32_t projSize, int32_t numLayers,
                                       cudnnDropoutDescriptor_t dropoutDesc, uint32_t auxFlags) {
    return passOn(__func__, rnnDesc, algo, cellMode, biasMode, dirMode, inputMode, dataType,
                  mathPrec, mathType, inputSize, hiddenSize, projSize, numLayers, dropoutDesc,
                  auxFlags);
}

cudnnStatus_t cudnnSetRNNDataDescriptor(cudnnRNNDataDescriptor_t rnnDataDesc,
                                        cudnnDataType_t dataType, cudnnRNNDataLayout_t layout,
                                        int maxSeqLength, int batchSize, int vectorSize,
                                        const int* seqLengthArray, void* paddingFill) {
    if (maxSeqLength > UINT16_MAX)
        return CUDNN_STATUS_NOT_SUPPORTED;
    return passOn(__func__, rnnDataDesc, dataType, layout, maxSeqLength, batchSize, vectorSize,
                  seqLengthArray, paddingFill);
}

} // extern "C"
} // namespace arenascope::stand_in
