#pragma once

#include "engine/graph/lowering.h"

namespace arenascope::onnx {

/// By domain; ONNX's own is "".
using Opsets = std::map<std::string, Index, std::less<>>;

std::shared_ptr<const Dialect> makeDialect(Opsets opsets, WrittenFunctions functions = {});

} // namespace arenascope::onnx
