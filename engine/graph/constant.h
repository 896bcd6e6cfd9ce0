#pragma once

#include "engine/core/source_file.h"
#include "engine/core/tensor.h"

#include <functional>

namespace arenascope {

/// Elements that can be read again at will: a range of a file, a seed, a derivation from other
/// constants. Holding one costs no memory, so weights are read, packed and let go one at a time.
class Constant {
public:
    using Reader = std::function<Result<Tensor>()>;

    /// `reader` gives this type and shape each time, and may be called from any thread.
    Constant(DataType type, const Shape& shape, Reader reader);
    explicit Constant(const Tensor& tensor);

    /// Little-endian elements that start at `offset`, packed if their type is.
    static Constant stored(DataType type, const Shape& shape,
                           std::shared_ptr<const SourceFile> file, std::uint64_t offset);

    DataType type() const { return source_->type; }
    const Shape& shape() const { return source_->shape; }
    Index elements() const { return shape().elements(); }
    std::size_t bytes() const { return elements() * byteSize(type()); }
    std::size_t storedBytes() const { return packedBytes(type(), elements()); }

    /// The tensor may be shared with other readers: copy it before changing it.
    Result<Tensor> read() const { return source_->reader(); }

private:
    struct Source {
        DataType type;
        Shape shape;
        Reader reader;
    };
    std::shared_ptr<const Source> source_;
};

} // namespace arenascope
