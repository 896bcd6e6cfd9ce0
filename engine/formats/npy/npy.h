#pragma once

#include "engine/core/tensor.h"

#include <filesystem>

namespace arenascope {

/// Reads NumPy's format, versions 1 to 3, in either byte order and either order of axes.
Result<Tensor> readNpy(const std::filesystem::path& path);

/// Writes the bytes that `numpy.save` would. A failure leaves what was there.
Status writeNpy(const std::filesystem::path& path, const TensorView& tensor);

} // namespace arenascope
