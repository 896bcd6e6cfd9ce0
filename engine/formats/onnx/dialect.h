#pragma once

#include "engine/graph/lowering.h"

namespace arenascope::onnx {

/// By domain; ONNX's own is "".
using Opsets = std::map<std::string, Index, std::less<>>;

std::shared_ptr<const Dialect> makeDialect(Opsets opsets, WrittenFunctions functions = {});

/// The operators that a rule rewrites, as "Op" or "domain.Op". The others are the registry's.
std::vector<std::string> rewrittenOperators();

} // namespace arenascope::onnx
