#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Arenascope's engine: open a Model, compile it to a Program, and run that on an Executor.
// What is declared here keeps its source and its binary form in every later release.

namespace arenascope::v1 {

/// Such as "0.1.0".
std::string version();

/// The back ends that can run on this machine, the default first.
std::vector<std::string> usableBackends();

/// What every function here throws, std::bad_alloc aside. `what()` names the file, the node and the
/// cause, in English.
class Error : public std::runtime_error {
public:
    enum class Kind : int {
        Invalid = 0,     ///< The input is wrong.
        Unsupported = 1, ///< It may be right, but this engine or this machine cannot handle it.
        OverLimit = 2,   ///< It is too large for a limit or for the memory.
        System = 3,      ///< A file or a device failed.
        Cancelled = 4,
    };

    Error(Kind kind, const std::string& text);
    ~Error() override;

    Kind kind() const noexcept { return kind_; }

private:
    Kind kind_;
};

/// Numbered as in ONNX. Later releases may add to them.
enum class ElementType : int {
    Float32 = 1,
    UInt8 = 2,
    Int8 = 3,
    UInt16 = 4,
    Int16 = 5,
    Int32 = 6,
    Int64 = 7,
    Bool = 9,
    Float16 = 10,
    Float64 = 11,
    UInt32 = 12,
    UInt64 = 13,
    BFloat16 = 16,
};

template <class T>
consteval ElementType elementTypeOf() {
    using enum ElementType;
    using Plain = std::remove_const_t<T>;
    static_assert(std::is_arithmetic_v<Plain> && sizeof(Plain) <= 8);
    if constexpr (std::is_same_v<Plain, bool>)
        return Bool;
    else if constexpr (std::is_floating_point_v<Plain>)
        return sizeof(Plain) == 4 ? Float32 : Float64;
    constexpr int kWidth = sizeof(Plain) == 8 ? 3 : sizeof(Plain) / 2;
    return std::is_signed_v<Plain> ? std::array{Int8, Int16, Int32, Int64}[kWidth]
                                   : std::array{UInt8, UInt16, UInt32, UInt64}[kWidth];
}

/// Dense, row-major elements that someone else owns. It never allocates.
class TensorView {
public:
    static constexpr std::size_t kMostAxes = 8;

    TensorView() = default;
    /// Throws for a negative extent, too many axes, or an address that the type cannot have.
    TensorView(void* data, ElementType type, std::span<const std::int64_t> shape);
    template <class T>
    TensorView(T* data, std::initializer_list<std::int64_t> shape)
        : TensorView(data, elementTypeOf<T>(), shape) {}

    void* data() const noexcept { return data_; }
    ElementType type() const noexcept { return type_; }
    /// It points into this view.
    std::span<const std::int64_t> shape() const noexcept { return {extents_.data(), rank_}; }
    /// The count of elements.
    std::size_t size() const noexcept { return size_; }

    /// Throws if the elements are of another type. The half types have only `data()`.
    template <class T>
    std::span<T> values() const {
        requireType(elementTypeOf<T>());
        return {static_cast<T*>(data_), size_};
    }

private:
    void requireType(ElementType wanted) const;

    void* data_ = nullptr;
    ElementType type_ = ElementType::Float32;
    std::size_t size_ = 0;
    std::size_t rank_ = 1;
    std::array<std::int64_t, kMostAxes> extents_{};
};

/// A model as its file has it. Copies share it, and any thread may use it.
class Model {
public:
    /// An ONNX file, either file of an MXNet pair, or "sample:NAME". The weights are read when the
    /// model is compiled, so its files must stay as they are until then.
    explicit Model(const std::string& source);

private:
    friend class Program;
    struct State;
    std::shared_ptr<const State> state_;
};

/// What to compile for. Each setter means what the command line's flag of that name does.
class Options {
public:
    /// "cpu" unless it is set.
    Options& backend(const std::string& name);
    Options& backendOption(const std::string& key, const std::string& value);
    /// Whether another back end may run the nodes that the chosen one cannot. By default it may.
    Options& fallback(bool allowed);
    /// For each Executor. The default, 0, stands for every core that the process may use.
    Options& threads(int count);
    Options& maxBatch(std::int64_t size);
    /// The empty name stands for the only input.
    Options& shape(const std::string& input, const std::vector<std::int64_t>& extents);
    Options& dim(const std::string& name, std::int64_t size);
    Options& maxDim(const std::string& name, std::int64_t size);
    Options& memoryLimit(std::size_t bytes);

private:
    friend class Program;
    struct State;
    State& edit();
    std::shared_ptr<const State> state_;
};

/// An input or an output of a Program.
struct Port {
    std::string name;
    ElementType type;
    std::vector<std::int64_t> shape;        ///< With -1 for an extent that may change between runs.
    std::vector<std::int64_t> largestShape; ///< At the sizes that were compiled for.
};

/// A model compiled for a back end and for ranges of sizes. Copies share it, weights and all, and
/// any thread may use it.
class Program {
public:
    explicit Program(const Model& model, const Options& options = {},
                     const std::stop_token& stop = {});

    std::span<const Port> inputs() const noexcept;
    std::span<const Port> outputs() const noexcept;
    /// Defaults that were chosen for you, and nodes that went to another back end.
    std::span<const std::string> notices() const noexcept;

private:
    friend class Bindings;
    friend class Executor;
    struct State;
    std::shared_ptr<const State> state_;
};

/// Inputs and outputs with room for a Program's largest sizes, so that resizing never allocates.
class Bindings {
public:
    /// The elements start as zeros, the batch as the model's own or 1, and every other open
    /// dimension at its maximum.
    explicit Bindings(const Program& program);
    Bindings(Bindings&& other) noexcept;
    Bindings& operator=(Bindings&& other) noexcept;
    ~Bindings();

    void setBatch(std::int64_t size);
    /// One that has a `maxDim`.
    void setDim(std::string_view name, std::int64_t size);

    /// At the present sizes. Write the elements through it.
    TensorView input(std::size_t index = 0) const;
    /// As the last run left it.
    TensorView output(std::size_t index = 0) const;

private:
    friend class Executor;
    struct State;
    std::unique_ptr<State> state_;
};

/// Runs a Program in an arena, and on threads, of its own. One thread uses it at a time. On "cpu"
/// and "cuda", a run that succeeds allocates nothing. After one that fails it can run again.
class Executor {
public:
    explicit Executor(const Program& program);
    Executor(Executor&& other) noexcept;
    Executor& operator=(Executor&& other) noexcept;
    ~Executor();

    void run(Bindings& bindings, const std::stop_token& stop = {});

    /// In your own memory, in the Program's order; no output may overlap another view. The inputs'
    /// shapes choose the sizes. An output's shape says how much room it has, and is set to the
    /// result's.
    void run(std::span<const TensorView> inputs, std::span<TensorView> outputs,
             const std::stop_token& stop = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace arenascope::v1
