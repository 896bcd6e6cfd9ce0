#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Arenascope's engine: open a Model, compile it to a Program, and run that on an Executor.
// What is declared here keeps its source and its binary form in every later release, though an
// enumeration may gain values.

namespace arenascope::v1 {

/// Such as "0.1.0".
std::string version();

/// The back ends that can run on this machine, the default first.
std::vector<std::string> usableBackends();

/// What every function here throws, std::bad_alloc aside. `what()` gives the cause in English,
/// after the file and the node if one is at fault.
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

/// Numbered as in ONNX. An element of fewer than 8 bits is not packed: it has the low bits of a
/// byte.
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
    Float8E4M3FN = 17,
    Float8E4M3FNUZ = 18,
    Float8E5M2 = 19,
    Float8E5M2FNUZ = 20,
    UInt4 = 21,
    Int4 = 22,
    Float4E2M1 = 23,
    Float8E8M0 = 24,
    UInt2 = 25,
    Int2 = 26,
    Float6E2M3 = 27,
    Float6E3M2 = 28,
};

/// The half and narrower types have no C++ type here, and plain `char` has none since its sign
/// varies.
template <class T>
consteval ElementType elementTypeOf() {
    using enum ElementType;
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, bool>) {
        return Bool;
    } else if constexpr (std::is_same_v<Plain, float> || std::is_same_v<Plain, double>) {
        return std::is_same_v<Plain, float> ? Float32 : Float64;
    } else {
        constexpr bool kSigned = std::is_same_v<Plain, std::make_signed_t<Plain>>;
        static_assert(kSigned || std::is_same_v<Plain, std::make_unsigned_t<Plain>>);
        constexpr std::size_t kWidth = std::bit_width(sizeof(Plain)) - 1;
        return kSigned ? std::array{Int8, Int16, Int32, Int64}[kWidth]
                       : std::array{UInt8, UInt16, UInt32, UInt64}[kWidth];
    }
}

/// One extent for each axis. It never allocates.
class Shape {
public:
    static constexpr std::size_t kMostAxes = 8;

    Shape() = default;
    /// Throws for too many axes.
    Shape(std::span<const std::int64_t> extents);
    Shape(std::initializer_list<std::int64_t> extents) : Shape(std::span(extents)) {}
    Shape(const std::vector<std::int64_t>& extents) : Shape(std::span(extents)) {}

    std::size_t size() const noexcept { return rank_; }
    std::int64_t operator[](std::size_t axis) const noexcept { return extents_[axis]; }
    const std::int64_t* begin() const noexcept { return extents_.data(); }
    const std::int64_t* end() const noexcept { return begin() + rank_; }

    friend bool operator==(const Shape&, const Shape&) = default;

private:
    std::size_t rank_ = 0;
    std::array<std::int64_t, kMostAxes> extents_{};
};

/// Dense, row-major elements that someone else owns. It never allocates.
class TensorView {
public:
    TensorView() = default;
    /// Throws for a negative extent, or an address that the type cannot have.
    TensorView(void* data, ElementType type, const Shape& shape);
    /// A view of constant elements can be an input, but no output.
    TensorView(const void* data, ElementType type, const Shape& shape);
    template <class T>
    TensorView(T* data, const Shape& shape) : TensorView(data, elementTypeOf<T>(), shape) {}

    void* data() const noexcept { return data_; }
    ElementType type() const noexcept { return type_; }
    Shape shape() const noexcept { return shape_; }
    /// The count of elements.
    std::size_t size() const noexcept { return size_; }
    /// The count that it was made with. A run may give an output any shape within that.
    std::size_t capacity() const noexcept { return capacity_; }

    /// Throws if the elements are of another type, or are constant and `T` is not.
    template <class T>
    std::span<T> values() const {
        require(elementTypeOf<T>(), !std::is_const_v<T>);
        return {static_cast<T*>(data_), size_};
    }

private:
    friend class Executor;
    void require(ElementType wanted, bool writes) const;

    void* data_ = nullptr;
    ElementType type_ = ElementType::Float32;
    std::uint32_t flags_ = 0;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    Shape shape_{0};
};

/// A model as its file has it. Copies share it, and any thread may use it.
class Model {
public:
    /// An ONNX or TFLite file, either file of an MXNet pair, or "sample:NAME". The weights are read
    /// when the model is compiled, so its files must stay as they are until then.
    explicit Model(const std::string& source);
    /// An MXNet symbol, with weights other than the newest beside it.
    Model(const std::string& symbolFile, const std::string& paramsFile);
    // A move copies, so that none is ever empty.
    Model(const Model&) = default;
    Model& operator=(const Model&) = default;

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
    /// For each Executor. The default, 0, stands for the physical performance cores that the
    /// process may use.
    Options& threads(int count);
    Options& maxBatch(std::int64_t size);
    /// The empty name stands for the only input.
    Options& shape(const std::string& input, const Shape& extents);
    Options& dim(const std::string& name, std::int64_t size);
    Options& maxDim(const std::string& name, std::int64_t size);
    /// With it, Bindings keep a language model's cache from one run to the next.
    Options& cache(std::int64_t tokens);
    /// The largest size that a run may compute from values, such as a speech model's frames.
    Options& sizeCap(std::int64_t size);
    Options& memoryLimit(std::size_t bytes);

private:
    friend class Program;
    struct State;
    std::shared_ptr<const State> state_;
};

/// An input or an output of a Program.
class Port {
public:
    Port(const Port&) = default;
    Port& operator=(const Port&) = default;

    std::string name() const;
    ElementType type() const noexcept;
    /// With -1 for an extent that may change between runs.
    Shape shape() const;
    /// At the largest sizes that were compiled for. An extent that depends on data is at its bound.
    Shape largestShape() const;
    /// For each axis, the name that `Bindings::setDim` takes, or an empty one.
    std::vector<std::string> dimNames() const;
    std::optional<std::size_t> batchAxis() const noexcept;

private:
    friend class Program;
    struct State;
    explicit Port(std::shared_ptr<const State> state) : state_(std::move(state)) {}
    std::shared_ptr<const State> state_;
};

/// A model compiled for a back end and for ranges of sizes. Copies share it, weights and all, and
/// any thread may use it.
class Program {
public:
    explicit Program(const Model& model, const Options& options = {},
                     const std::stop_token& stop = {});
    Program(const Program&) = default;
    Program& operator=(const Program&) = default;

    std::vector<Port> inputs() const;
    std::vector<Port> outputs() const;
    /// Defaults that were chosen for you, and nodes that went to another back end.
    std::vector<std::string> notices() const;

private:
    friend class Bindings;
    friend class Executor;
    struct State;
    std::shared_ptr<const State> state_;
};

/// Inputs and outputs with room for a Program's largest sizes, so that resizing never allocates.
/// One that was moved from, as an Executor too, may only be assigned to or destroyed.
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

    /// With `Options::cache`, each run that succeeds adds its tokens to the cache, and a mask grows
    /// with it. The past and present ports are then not yours to read or write.
    std::int64_t cachedTokens() const noexcept;
    /// For a new prompt, or another batch.
    void clearCache();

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
/// and "cuda", a run that succeeds allocates nothing, unless a node fell back to ONNX Runtime.
/// After one that fails it can run again.
class Executor {
public:
    explicit Executor(const Program& program);
    Executor(Executor&& other) noexcept;
    Executor& operator=(Executor&& other) noexcept;
    ~Executor();

    void run(Bindings& bindings, const std::stop_token& stop = {});

    /// In your own memory, in the Program's order; no output may overlap another view. The inputs'
    /// shapes choose the sizes. An output gets the result's shape, which must be within its
    /// capacity; where that depends on data, its bound must be.
    void run(std::span<const TensorView> inputs, std::span<TensorView> outputs,
             const std::stop_token& stop = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace arenascope::v1
