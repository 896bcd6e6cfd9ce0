#pragma once

#include "engine/graph/model.h"

namespace arenascope::onnx {

/// The bytes of an .onnx file that holds `model`, whose graph must be in ONNX's own terms. The
/// nodes are sorted, and the weights are read one at a time and stored inside.
Result<std::string> writeModel(const Model& model);

inline constexpr std::size_t kMostInOneFile = INT32_MAX;

/// Where `saveModel` puts the weights of a model that is too large for one file: "FILE.data". Null
/// for any other.
std::optional<std::filesystem::path> weightFileFor(const Model& model,
                                                   const std::filesystem::path& file,
                                                   std::size_t mostInOneFile = kMostInOneFile);
/// A failure leaves what was there.
Status saveModel(const Model& model, const std::filesystem::path& file,
                 std::size_t mostInOneFile = kMostInOneFile);

} // namespace arenascope::onnx
