#pragma once

#include "engine/backends/cuda/kernels/launch.h"
#include "engine/core/error.h"

#include <memory>

// The one layer over CUDA, cuDNN and cuBLAS. The module implements it and links nothing of the
// engine, so only plain values and interfaces cross. What returns a RunStatus allocates nothing of
// its own, unless it says so; what gives a new object is for loading. Destructors ignore errors.
//
// An error's kind is OverLimit if memory ran out, Unsupported if a library declines the operation
// and has done nothing, and else System.

namespace arenascope::cuda {

template <class T>
using Outcome = tl::expected<T, RunError>;
template <class T>
using Made = Outcome<std::unique_ptr<T>>;

template <class T>
bool declined(const Outcome<T>& outcome) {
    return !outcome && outcome.error().kind == ErrorKind::Unsupported;
}

/// What the libraries ask of a workspace, and take for granted in an operand.
inline constexpr std::size_t kDeviceAlignment = 256;

/// Float32 operands are multiplied as they are, unless this allows TF32. Sums are always float32.
enum class Rounding { None, Tf32 };

/// Bytes on the card, or pinned ones of the host, which kernels can reach at the same address.
class Memory {
public:
    virtual ~Memory() = default;
    virtual std::byte* data() const noexcept = 0;
};

class Event {
public:
    virtual ~Event() = default;
    /// Blocks until the work before its last recording is done; at once if there was none.
    virtual RunStatus wait() const noexcept = 0;
    /// Both must have been recorded and reached.
    virtual Outcome<double> secondsSince(const Event& start) const noexcept = 0;
};

/// A captured CUDA graph, instantiated and uploaded.
class Recording {
public:
    virtual ~Recording() = default;
};

/// Work runs in the order given. It never waits for the legacy default stream.
class Stream {
public:
    enum class Direction { ToCard, ToHost, OnCard };

    virtual ~Stream() = default;
    virtual RunStatus copy(void* to, const void* from, std::size_t bytes,
                           Direction direction) noexcept = 0;
    virtual RunStatus zero(void* onCard, std::size_t bytes) noexcept = 0;
    virtual RunStatus launch(const Launch& kernel) noexcept = 0;
    virtual RunStatus mark(Event& event) noexcept = 0;
    /// Later work waits for the event's last recording so far, if there is one.
    virtual RunStatus await(const Event& event) noexcept = 0;
    virtual RunStatus finish() noexcept = 0;

    /// Until `endCapture`, which must follow on this thread even after an error, work is only
    /// noted.
    virtual RunStatus beginCapture() noexcept = 0;
    virtual Made<Recording> endCapture() = 0;
    virtual RunStatus replay(const Recording& recording) noexcept = 0;
};

/// What a library can do in the same pass: add a residual and a bias. Their ReLU is of no use,
/// since it need not pass a NaN on.
struct FusedTail {
    const void* bias = nullptr;
    const void* residual = nullptr; ///< Of the output's shape, and apart from it.

    bool empty() const { return bias == nullptr && residual == nullptr; }
};

/// Cross-correlation of dense images or volumes, or its transpose.
struct ConvolutionShape {
    DataType type = DataType::Float32; ///< Or Float16: that of every operand.
    Rounding rounding = Rounding::None;
    int batch = 1;
    int inputChannels = 1;
    int outputChannels = 1;
    int groups = 1;
    Sweep sweep;
    bool channelsLast = false; ///< In the weights too.
    /// Its sizes are among countless others, so its plan is not kept for good.
    bool isTransient = false;
    std::size_t workspaceBytes = 0; ///< The most that it may take.

    friend auto operator<=>(const ConvolutionShape&, const ConvolutionShape&) = default;
};

struct ConvolutionOperands {
    const void* input = nullptr;
    const void* weights = nullptr;
    void* output = nullptr;
    void* workspace = nullptr;
    FusedTail tail;
};

/// output = scale·left·right, for `count` row-major matrices that lie `stride` elements apart.
struct Product {
    struct Factor {
        const void* data = nullptr;
        bool transposed = false;
        std::int64_t stride = 0;
    };

    DataType type = DataType::Float32; ///< Or Float16: that of every operand.
    Rounding rounding = Rounding::None;
    int rows = 0;
    int columns = 0;
    int depth = 0;
    int count = 1;
    float scale = 1;
    Factor left;
    Factor right;
    void* output = nullptr;    ///< Dense.
    void* workspace = nullptr; ///< Of `Card::workspaceBytes`.
    FusedTail tail;            ///< Only for one matrix with depth. The bias goes by column.
};

/// Along the middle axis of outer × extent × inner. The output is not the input.
struct SoftmaxCall {
    DataType type = DataType::Float32;
    bool logarithmic = false;
    int outer = 0;
    int extent = 0;
    int inner = 0;
    const void* input = nullptr;
    void* output = nullptr;
};

/// One forward layer of float32.
struct CellShape {
    /// The GRU applies its reset gate after the recurrent product.
    enum class Kind { Tanh, Relu, Gru, Lstm };

    Kind kind = Kind::Lstm;
    Rounding rounding = Rounding::None;
    int inputSize = 0;
    int hiddenSize = 0;
};

/// On the host, with the gates in ONNX's order: z r h, or i o f c.
struct CellWeights {
    const float* input = nullptr;      ///< gates·hidden × input.
    const float* recurrence = nullptr; ///< gates·hidden × hidden.
    const float* biases = nullptr;     ///< The input's, then the recurrence's. Null for zeros.
};

/// A layer with its weights on the card. Any Libraries may run it, on several threads at once.
class Cell {
public:
    virtual ~Cell() = default;
    virtual std::size_t weightBytes() const noexcept = 0;
};

/// For one count of steps and one batch. Its Cell must outlive it.
class SequencePlan {
public:
    virtual ~SequencePlan() = default;
    virtual std::size_t workspaceBytes() const noexcept = 0;
};

/// All are dense and apart. Only an LSTM has the cell states.
struct SequenceOperands {
    const float* input = nullptr; ///< steps × batch × input.
    float* output = nullptr;      ///< steps × batch × hidden.
    const float* firstHidden = nullptr;
    float* lastHidden = nullptr;
    const float* firstCell = nullptr;
    float* lastCell = nullptr;
    const std::int32_t* lengths = nullptr; ///< On the card: the count of steps, for each row.
    void* workspace = nullptr;
};

/// cuDNN's and cuBLAS's handles, bound to one stream, which must outlive them.
/// One thread uses it at a time.
class Libraries {
public:
    virtual ~Libraries() = default;

    /// What the engine that cuDNN ranks first wants, with no tail.
    virtual Outcome<std::size_t> workspaceBytesOf(const ConvolutionShape& shape) = 0;
    /// It plans, and so allocates, when it first meets a shape, a tail or a set of addresses.
    virtual RunStatus convolve(const ConvolutionShape& shape,
                               const ConvolutionOperands& operands) noexcept = 0;
    virtual RunStatus multiply(const Product& product) noexcept = 0;
    virtual RunStatus softmax(const SoftmaxCall& call) noexcept = 0;

    /// The weights have arrived when it returns.
    virtual Made<Cell> load(const CellShape& shape, const CellWeights& weights) = 0;
    virtual Made<SequencePlan> plan(const Cell& cell, int steps, int batch) = 0;
    virtual RunStatus recur(const SequencePlan& plan,
                            const SequenceOperands& operands) noexcept = 0;
};

struct Card {
    std::string name;
    int capability = 0;             ///< 86 for 8.6.
    std::size_t workspaceBytes = 0; ///< What a library should have at least.
};

struct CardMemory {
    std::size_t freeBytes = 0;
    std::size_t totalBytes = 0;
};

/// As NVIDIA numbers them: 13000 for CUDA 13.0, 91900 for cuDNN 9.19.0, 130100 for cuBLAS 13.1.0.
struct Versions {
    int driver = 0; ///< The newest CUDA that it runs; 0 if there is no driver.
    int runtime = 0;
    int cudnn = 0;
    int cudnnsRuntime = 0; ///< The CUDA that cuDNN was built for.
    int cublas = 0;
};

class Driver {
public:
    virtual ~Driver() = default;

    virtual Versions versions() const noexcept = 0;
    /// None is no error.
    virtual Outcome<std::vector<Card>> cards() = 0;
    /// The first error that spoiled the context for as long as the process lives.
    virtual std::optional<RunError> poison() const noexcept = 0;

    /// What follows on this thread concerns that card.
    virtual RunStatus select(int card) noexcept = 0;
    virtual Outcome<CardMemory> memory() noexcept = 0;
    virtual Made<Memory> allocate(std::size_t bytes) = 0;
    virtual Made<Memory> allocatePinned(std::size_t bytes) = 0;
    virtual Made<Stream> makeStream() = 0;
    virtual Made<Event> makeEvent() = 0;
    virtual Made<Libraries> makeLibraries(Stream& stream) = 0;
};

} // namespace arenascope::cuda

/// The module's only entry point. Its number changes with this file, and with any kernel's fields.
extern "C" [[gnu::visibility("default")]] arenascope::cuda::Driver* arenascopeCuda3();
