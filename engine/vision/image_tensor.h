#pragma once

#include "engine/execute/program.h"

#include <filesystem>

namespace arenascope {

/// An image file as the Program's only input, prepared by the recipe that the model suggests.
/// It fills the smallest batch that the model takes.
Result<Tensor> imageAsInput(const Program& program, const std::filesystem::path& file);

} // namespace arenascope
