#pragma once

#include "engine/execute/program.h"

#include <QString>

namespace arenascope {

/// An .npy file; any other is taken for an image.
bool isArrayFile(const QString& file);

/// With the name of its input: the first of its type and rank, or else the first of all, whose
/// refusal then says what does not fit.
Result<std::pair<std::string, Tensor>> readInputFile(const Program& program, const QString& file);

} // namespace arenascope
