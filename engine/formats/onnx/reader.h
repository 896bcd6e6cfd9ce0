#pragma once

#include "engine/graph/model.h"

namespace arenascope::onnx {

/// Reads the structure. The weights stay in the file until they are asked for.
Result<Model> readModel(const std::shared_ptr<const SourceFile>& file);

/// A file that holds one TensorProto, as ONNX's test cases have them.
Result<Tensor> readTensor(const std::filesystem::path& path);

} // namespace arenascope::onnx
