#include "tests/gpu/stand_in/descriptors.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace arenascope::stand_in {
namespace {

/// Its parts are cuDNN's linear layers: the input's for each gate, then the state's. The weight
/// space has all their matrices, and then all their biases.
struct Layer {
    cudnnRNNMode_t mode{};
    cudnnMathType_t math{};
    int inputs = 0;
    int hidden = 0;
    std::uint32_t flags = 0;

    static Layer of(cudnnRNNDescriptor_t descriptor) {
        Layer layer;
        cudnnRNNAlgo_t algorithm{};
        cudnnRNNBiasMode_t biases{};
        cudnnDirectionMode_t direction{};
        cudnnRNNInputMode_t input{};
        cudnnDataType_t type{};
        cudnnDataType_t precision{};
        int projection = 0;
        int layers = 0;
        cudnnDropoutDescriptor_t dropout = nullptr;
        requireSuccess(cudnnGetRNNDescriptor_v8(live(descriptor), &algorithm, &layer.mode, &biases,
                                                &direction, &input, &type, &precision, &layer.math,
                                                &layer.inputs, &layer.hidden, &projection, &layers,
                                                &dropout, &layer.flags));
        if (dropout != nullptr)
            live(dropout);
        require(algorithm == CUDNN_RNN_ALGO_STANDARD && biases == CUDNN_RNN_DOUBLE_BIAS &&
                    direction == CUDNN_UNIDIRECTIONAL && input == CUDNN_LINEAR_INPUT &&
                    type == CUDNN_DATA_FLOAT && precision == CUDNN_DATA_FLOAT &&
                    projection == layer.hidden && layers == 1,
                "the stand-in has only one plain forward layer of float32");
        return layer;
    }

    int gates() const { return mode == CUDNN_LSTM ? 4 : mode == CUDNN_GRU ? 3 : 1; }
    int widthOf(int part) const { return part < gates() ? inputs : hidden; }

    std::size_t matrixOffset(int part) const {
        const std::size_t ofInput = std::min(part, gates());
        return hidden * (ofInput * inputs + (part - ofInput) * hidden);
    }
    std::size_t biasOffset(int part) const { return matrixOffset(2 * gates()) + part * hidden; }
    std::size_t weights() const { return biasOffset(2 * gates()); }
    std::size_t weightBytes() const { return weights() * sizeof(float); }
};

struct Sequences {
    int steps = 0;
    int batch = 0;
    int width = 0;

    static Sequences of(cudnnRNNDataDescriptor_t descriptor, const Layer& layer) {
        Sequences found;
        cudnnDataType_t type{};
        cudnnRNNDataLayout_t layout{};
        double fill = 0;
        const auto get = [&](std::span<int> lengths) {
            requireSuccess(cudnnGetRNNDataDescriptor(
                live(descriptor), &type, &layout, &found.steps, &found.batch, &found.width,
                static_cast<int>(lengths.size()), lengths.data(), &fill));
        };
        get({});
        std::vector<int> lengths(found.batch);
        get(lengths);
        require(type == CUDNN_DATA_FLOAT && layout != CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED &&
                    std::ranges::count(lengths, found.steps) == found.batch,
                "the stand-in has only time-major float32 sequences of one length");
        require(layout == CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED ||
                    (layer.flags & CUDNN_RNN_PADDED_IO_ENABLED) != 0,
                "an unpacked layout needs padded input and output to be enabled");
        return found;
    }

    std::size_t bytes() const { return sizeof(float) * steps * batch * width; }

    std::size_t workspaceBytes(const Layer& layer) const {
        return sizeof(float) * (steps + 1) * batch * layer.gates() * layer.hidden;
    }

    friend bool operator==(const Sequences&, const Sequences&) = default;
};

float sigmoid(float x) {
    return 1 / (1 + std::exp(-x));
}

struct Recurrence {
    Layer layer;
    Sequences input;
    const std::int32_t* lengths = nullptr;
    const float* weights = nullptr;
    const float* x = nullptr;
    float* y = nullptr;
    std::array<const void*, 2> firstStates{}; ///< The hidden state, and the cell's. Null for zeros.
    std::array<void*, 2> lastStates{};

    void operator()() const {
        if (std::ranges::count(std::span(lengths, input.batch), input.steps) != input.batch)
            noteViolation("the lengths on the card differ from those in the descriptor");
        const std::size_t size = static_cast<std::size_t>(input.batch) * layer.hidden;
        std::array<std::vector<float>, 2> states;
        for (int which = 0; which < 2; ++which) {
            states[which].resize(size);
            if (const auto* first = static_cast<const float*>(firstStates[which]))
                states[which].assign(first, first + size);
        }
        auto& [hidden, cell] = states;
        const bool tf32 = usesTf32(layer.math != CUDNN_FMA_MATH);
        const Reals matrices(weights, DataType::Float32, layer.biasOffset(0), tf32);
        for (std::size_t step = 0; std::cmp_less(step, input.steps); ++step) {
            const std::vector<float> ofInput =
                applyParts(0, matrices, x + step * input.batch * layer.inputs, tf32);
            const std::vector<float> ofState =
                applyParts(layer.gates(), matrices, hidden.data(), tf32);
            for (std::size_t i = 0; i < size; ++i) {
                const std::size_t at =
                    i / layer.hidden * layer.gates() * layer.hidden + i % layer.hidden;
                hidden[i] = y[step * size + i] =
                    advance(&ofInput[at], &ofState[at], hidden[i], cell[i]);
            }
        }
        for (int which = 0; which < 2; ++which)
            if (lastStates[which] != nullptr)
                storeReals(states[which], lastStates[which], DataType::Float32);
    }

    /// Gives batch × gates × hidden.
    std::vector<float> applyParts(int first, const Reals& matrices, const float* rows,
                                  bool tf32) const {
        const int outputs = layer.gates() * layer.hidden;
        const int width = layer.widthOf(first);
        const float* biases = weights + layer.biasOffset(first);
        std::vector<float> sums;
        for (int row = 0; row < input.batch; ++row)
            sums.insert(sums.end(), biases, biases + outputs);
        const Reals operand(rows, DataType::Float32, std::int64_t{input.batch} * width, tf32);
        addProduct(input.batch, outputs, width, 1, {operand.data(), width},
                   {matrices.data() + layer.matrixOffset(first), width, true}, sums.data(),
                   outputs);
        return sums;
    }

    /// The equations of cudnnRNNMode_t, for one unit.
    float advance(const float* ofInput, const float* ofState, float hidden, float& cell) const {
        const auto gate = [&](int number) {
            return ofInput[number * layer.hidden] + ofState[number * layer.hidden];
        };
        switch (layer.mode) {
        case CUDNN_RNN_RELU: return std::max(gate(0), 0.0F);
        case CUDNN_RNN_TANH: return std::tanh(gate(0));
        case CUDNN_LSTM: // Input, forget, new, output.
            cell = sigmoid(gate(1)) * cell + sigmoid(gate(0)) * std::tanh(gate(2));
            return sigmoid(gate(3)) * std::tanh(cell);
        case CUDNN_GRU: break; // Reset, update, new.
        }
        const float fresh =
            std::tanh(ofInput[2 * layer.hidden] + sigmoid(gate(0)) * ofState[2 * layer.hidden]);
        return (1 - sigmoid(gate(1))) * fresh + sigmoid(gate(1)) * hidden;
    }

    void addState(Work& work, int which, cudnnTensorDescriptor_t descriptor) const {
        const DenseTensor state{DataType::Float32, {1, input.batch, layer.hidden}};
        require(DenseTensor::of(descriptor, 3) == state, "a state has the wrong shape or type");
        if (firstStates[which] != nullptr)
            work.reads(which == 0 ? "hx" : "cx", firstStates[which], state.bytes(),
                       kVectorAlignment);
        if (lastStates[which] != nullptr)
            work.writes(which == 0 ? "hy" : "cy", lastStates[which], state.bytes(),
                        kVectorAlignment);
    }
};

void describePart(cudnnTensorDescriptor_t descriptor, int rows, int columns) {
    const std::array extents{1, rows, columns};
    const std::array strides{rows * columns, columns, 1};
    if (descriptor != nullptr)
        requireSuccess(callRealCudnn("cudnnSetTensorNdDescriptor", live(descriptor),
                                     CUDNN_DATA_FLOAT, 3, extents.data(), strides.data()));
}

void requireInference(cudnnForwardMode_t mode) {
    require(mode == CUDNN_FWD_MODE_INFERENCE, "the stand-in lacks training");
}

} // namespace

extern "C" {

cudnnStatus_t cudnnSetDropoutDescriptor(cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle,
                                        float dropout, void* states, size_t /*stateSizeInBytes*/,
                                        unsigned long long /*seed*/) {
    return serve<cudnnStatus_t>(__func__, [&] {
        live(dropoutDesc);
        find<CudnnHandle>(handle);
        require(dropout == 0 && states == nullptr, "the stand-in lacks dropout");
    });
}

cudnnStatus_t cudnnGetRNNWeightSpaceSize(cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc,
                                         size_t* weightSpaceSize) {
    return serve<cudnnStatus_t>(__func__, [&] {
        find<CudnnHandle>(handle);
        *weightSpaceSize = Layer::of(rnnDesc).weightBytes();
    });
}

cudnnStatus_t cudnnGetRNNWeightParams(cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc,
                                      int32_t pseudoLayer, size_t weightSpaceSize,
                                      const void* weightSpace, int32_t linLayerID,
                                      cudnnTensorDescriptor_t mDesc, void** mAddr,
                                      cudnnTensorDescriptor_t bDesc, void** bAddr) {
    return serve<cudnnStatus_t>(__func__, [&] {
        find<CudnnHandle>(handle);
        const Layer layer = Layer::of(rnnDesc);
        require(pseudoLayer == 0 && linLayerID >= 0 && linLayerID < 2 * layer.gates(),
                "the layer has no such part");
        require(weightSpaceSize >= layer.weightBytes(), "the weight space is too small");
        Work().reads("the weight space", weightSpace, weightSpaceSize, kVectorAlignment);
        auto* weights = static_cast<float*>(const_cast<void*>(weightSpace));
        describePart(mDesc, layer.hidden, layer.widthOf(linLayerID));
        describePart(bDesc, layer.hidden, 1);
        *mAddr = weights + layer.matrixOffset(linLayerID);
        *bAddr = weights + layer.biasOffset(linLayerID);
    });
}

cudnnStatus_t cudnnGetRNNTempSpaceSizes(cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc,
                                        cudnnForwardMode_t fwdMode, cudnnRNNDataDescriptor_t xDesc,
                                        size_t* workSpaceSize, size_t* reserveSpaceSize) {
    return serve<cudnnStatus_t>(__func__, [&] {
        find<CudnnHandle>(handle);
        requireInference(fwdMode);
        const Layer layer = Layer::of(rnnDesc);
        *workSpaceSize = Sequences::of(xDesc, layer).workspaceBytes(layer);
        *reserveSpaceSize = 0;
    });
}

cudnnStatus_t
cudnnRNNForward(cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
                const int32_t* devSeqLengths, cudnnRNNDataDescriptor_t xDesc, const void* x,
                cudnnRNNDataDescriptor_t yDesc, void* y, cudnnTensorDescriptor_t hDesc,
                const void* hx, void* hy, cudnnTensorDescriptor_t cDesc, const void* cx, void* cy,
                size_t weightSpaceSize, const void* weightSpace, size_t workSpaceSize,
                void* workSpace, size_t /*reserveSpaceSize*/, void* /*reserveSpace*/) {
    return serve<cudnnStatus_t>(__func__, [&] {
        requireInference(fwdMode);
        const Layer layer = Layer::of(rnnDesc);
        const Sequences input = Sequences::of(xDesc, layer);
        const Sequences output{input.steps, input.batch, layer.hidden};
        require(input.width == layer.inputs && Sequences::of(yDesc, layer) == output,
                "x or y has the wrong shape");
        require(weightSpaceSize >= layer.weightBytes(), "the weight space is too small");

        const bool hasCell = layer.mode == CUDNN_LSTM;
        const Recurrence recurrence{layer,
                                    input,
                                    devSeqLengths,
                                    static_cast<const float*>(weightSpace),
                                    static_cast<const float*>(x),
                                    static_cast<float*>(y),
                                    {hx, hasCell ? cx : nullptr},
                                    {hy, hasCell ? cy : nullptr}};
        Work work{.run = recurrence};
        work.reads("the lengths", devSeqLengths, sizeof(int32_t) * input.batch, sizeof(int32_t));
        work.reads("the weight space", weightSpace, weightSpaceSize, kVectorAlignment);
        work.reads("x", x, input.bytes(), kVectorAlignment);
        work.writes("y", y, output.bytes(), kVectorAlignment);
        recurrence.addState(work, 0, hDesc);
        if (hasCell)
            recurrence.addState(work, 1, cDesc);
        work.usesWorkspace(workSpace, workSpaceSize, input.workspaceBytes(layer));
        work.requireApart();
        find<CudnnHandle>(handle).binding.submit(
            {layer.mode, layer.math, layer.inputs, layer.hidden, input.steps, input.batch},
            std::move(work));
    });
}

} // extern "C"
} // namespace arenascope::stand_in
