#pragma once

#include "engine/graph/model.h"

#include <unordered_map>

namespace arenascope::tflite {

inline constexpr std::string_view kCustomDomain = "custom";

/// What a node needs to know of an operand or a result, and does not say itself.
struct TensorFacts {
    DataType type = DataType::Undefined;
    std::optional<Quantization> quantization;
    std::string otherType; ///< As in DeclaredTensor.
};
/// By name, for all subgraphs.
using TensorTable = std::unordered_map<std::string, TensorFacts>;

std::shared_ptr<const Dialect> makeDialect(TensorTable tensors);

} // namespace arenascope::tflite
