#include "engine/backends/cuda/module/recurrence.h"

#include "engine/backends/cuda/module/descriptors.h"
#include "engine/backends/cuda/module/memory.h"

#include <mutex>

namespace arenascope::cuda {
namespace {

using SequenceDescriptor = Owned<cudnnRNNDataDescriptor_t, cudnnDestroyRNNDataDescriptor>;

struct CellLayout {
    cudnnRNNMode_t mode;
    int gates;
    std::array<int, 4> cudnnGates; ///< For each of ONNX's.
};

CellLayout cellLayoutOf(CellShape::Kind kind) {
    switch (kind) {
    case CellShape::Kind::Tanh: return {CUDNN_RNN_TANH, 1, {0}};
    case CellShape::Kind::Relu: return {CUDNN_RNN_RELU, 1, {0}};
    case CellShape::Kind::Gru: return {CUDNN_GRU, 3, {1, 0, 2}}; // z r h, among r z h.
    case CellShape::Kind::Lstm: break;
    }
    return {CUDNN_LSTM, 4, {0, 3, 1, 2}}; // i o f c, among i f c o.
}

/// Fills one part of the weight space, if cuDNN says that it is as large as we take it to be.
RunStatus uploadCellPart(Stream& stream, cudnnTensorDescriptor_t part, void* place,
                         const float* values, std::size_t count) {
    std::size_t bytes = 0;
    if (place != nullptr)
        TRY(CHECKED(cudnnGetTensorSizeInBytes, part, &bytes));
    if (bytes != count * sizeof(float))
        return callFailure(ErrorKind::Unsupported, "cudnnGetRNNWeightParams",
                           "cuDNN lays the weights out in an unknown way");
    return stream.copy(place, values, bytes, Stream::Direction::ToCard);
}

struct CudnnCell final : Cell {
    std::size_t weightBytes() const noexcept override { return spaceBytes; }

    RunStatus describe(cudnnHandle_t cudnn) {
        // With no states to seed, the descriptor keeps nothing of the handle.
        TRY(CREATE(dropout, cudnnCreateDropoutDescriptor));
        TRY(CHECKED(cudnnSetDropoutDescriptor, dropout, cudnn, 0.0F, nullptr, 0, 0));
        TRY(CREATE(layer, cudnnCreateRNNDescriptor));
        // cuDNN's default allows TF32, and only FMA forbids it.
        const auto math = shape.rounding == Rounding::Tf32 ? CUDNN_DEFAULT_MATH : CUDNN_FMA_MATH;
        // A projection as wide as the state is none.
        TRY(CHECKED(cudnnSetRNNDescriptor_v8, layer, CUDNN_RNN_ALGO_STANDARD,
                    cellLayoutOf(shape.kind).mode, CUDNN_RNN_DOUBLE_BIAS, CUDNN_UNIDIRECTIONAL,
                    CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, math, shape.inputSize,
                    shape.hiddenSize, shape.hiddenSize, 1, dropout, CUDNN_RNN_PADDED_IO_ENABLED));
        return CHECKED(cudnnGetRNNWeightSpaceSize, cudnn, layer, &spaceBytes);
    }

    RunStatus upload(cudnnHandle_t cudnn, Stream& stream, const CellWeights& weights) {
        space = TRY(allocateOnCard(spaceBytes));
        TRY(stream.zero(space->data(), spaceBytes));
        TensorDescriptor matrix;
        TensorDescriptor bias;
        TRY(CREATE(matrix, cudnnCreateTensorDescriptor));
        TRY(CREATE(bias, cudnnCreateTensorDescriptor));

        // Both ONNX and cuDNN number all the input's gates before the recurrence's.
        const CellLayout layout = cellLayoutOf(shape.kind);
        const std::size_t rows = shape.hiddenSize;
        for (int part = 0; part < 2 * layout.gates; ++part) {
            const int gate = part % layout.gates;
            const bool recurrent = part >= layout.gates;
            void* matrixPlace = nullptr;
            void* biasPlace = nullptr;
            TRY(CHECKED(cudnnGetRNNWeightParams, cudnn, layer, 0, spaceBytes, space->data(),
                        part - gate + layout.cudnnGates[gate], matrix, &matrixPlace, bias,
                        &biasPlace));
            const std::size_t count = rows * (recurrent ? shape.hiddenSize : shape.inputSize);
            const float* matrices = recurrent ? weights.recurrence : weights.input;
            TRY(uploadCellPart(stream, matrix, matrixPlace, matrices + gate * count, count));
            if (weights.biases != nullptr)
                TRY(uploadCellPart(stream, bias, biasPlace, weights.biases + part * rows, rows));
        }
        return {};
    }

    CellShape shape;
    Owned<cudnnDropoutDescriptor_t, cudnnDestroyDropoutDescriptor> dropout;
    Owned<cudnnRNNDescriptor_t, cudnnDestroyRNNDescriptor> layer;
    std::size_t spaceBytes = 0;
    std::unique_ptr<Memory> space;
    /// cuDNN takes the layer's descriptor as one that it may change.
    mutable std::mutex mutex;
};

RunStatus describeSequence(SequenceDescriptor& sequence, int steps, int batch, int width) {
    const std::vector<int> lengths(batch, steps);
    TRY(CREATE(sequence, cudnnCreateRNNDataDescriptor));
    return CHECKED(cudnnSetRNNDataDescriptor, sequence, CUDNN_DATA_FLOAT,
                   CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, steps, batch, width, lengths.data(),
                   nullptr);
}

struct CudnnSequence final : SequencePlan {
    explicit CudnnSequence(const CudnnCell& owner) : cell(owner) {}

    std::size_t workspaceBytes() const noexcept override { return scratchBytes; }

    const CudnnCell& cell;
    SequenceDescriptor input;
    SequenceDescriptor output;
    TensorDescriptor state;
    std::size_t scratchBytes = 0;
};

} // namespace

Made<Cell> loadCell(cudnnHandle_t cudnn, Stream& stream, const CellShape& shape,
                    const CellWeights& weights) {
    auto cell = std::make_unique<CudnnCell>();
    cell->shape = shape;
    TRY(cell->describe(cudnn));
    // Even after a failure, since what was queued must not outlive the weight space.
    const RunStatus queued = cell->upload(cudnn, stream, weights);
    const RunStatus arrived = stream.finish();
    TRY(queued ? arrived : queued);
    return cell;
}

Made<SequencePlan> planSequence(cudnnHandle_t cudnn, const Cell& cell, int steps, int batch) {
    auto plan = std::make_unique<CudnnSequence>(static_cast<const CudnnCell&>(cell));
    const int hidden = plan->cell.shape.hiddenSize;
    TRY(describeSequence(plan->input, steps, batch, plan->cell.shape.inputSize));
    TRY(describeSequence(plan->output, steps, batch, hidden));
    const std::array extents{1, batch, hidden};
    const std::array strides{batch * hidden, hidden, 1};
    TRY(CREATE(plan->state, cudnnCreateTensorDescriptor));
    TRY(CHECKED(cudnnSetTensorNdDescriptor, plan->state, CUDNN_DATA_FLOAT, 3, extents.data(),
                strides.data()));

    std::size_t trainingBytes = 0;
    const std::scoped_lock lock(plan->cell.mutex);
    TRY(CHECKED(cudnnGetRNNTempSpaceSizes, cudnn, plan->cell.layer, CUDNN_FWD_MODE_INFERENCE,
                plan->input, &plan->scratchBytes, &trainingBytes));
    return plan;
}

RunStatus runSequence(cudnnHandle_t cudnn, const SequencePlan& plan,
                      const SequenceOperands& operands) noexcept {
    const auto& sequence = static_cast<const CudnnSequence&>(plan);
    const CudnnCell& cell = sequence.cell;
    const std::scoped_lock lock(cell.mutex);
    return CHECKED(cudnnRNNForward, cudnn, cell.layer, CUDNN_FWD_MODE_INFERENCE, operands.lengths,
                   sequence.input, operands.input, sequence.output, operands.output, sequence.state,
                   operands.firstHidden, operands.lastHidden, sequence.state, operands.firstCell,
                   operands.lastCell, cell.spaceBytes, cell.space->data(), sequence.scratchBytes,
                   operands.workspace, 0, nullptr);
}

} // namespace arenascope::cuda
