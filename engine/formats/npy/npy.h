#pragma once

#include "engine/core/source_file.h"
#include "engine/core/tensor.h"

#include <filesystem>
#include <functional>

namespace arenascope {

/// Reads NumPy's format, versions 1 to 3, in either byte order and either order of axes.
Result<Tensor> readNpy(const std::filesystem::path& path);

struct NpzArray {
    std::string name;
    DataType type = DataType::Undefined;
    Shape shape;
    std::function<Result<Tensor>()> read; ///< Any thread may call it.
};

/// Finds the arrays of an .npz file, compressed or not, without reading their elements.
Result<std::vector<NpzArray>> listNpz(const std::shared_ptr<const SourceFile>& file);

/// Writes the bytes that `numpy.save` would. A failure leaves what was there.
Status writeNpy(const std::filesystem::path& path, const TensorView& tensor);

} // namespace arenascope
