#pragma once

#include "engine/formats/tflite/flat_file.h"
#include "engine/graph/written_graph.h"

namespace arenascope::tflite {

struct FileTensor {
    DeclaredTensor declared;
    std::optional<Quantization> quantization;
    /// Null unless the file has its elements. A layer's state is as after a reset.
    std::optional<Constant> elements;
    bool isState = false;
};

Result<FileTensor> readTensor(FlatFile& file, const schema::Tensor& tensor,
                              const std::string& name);

} // namespace arenascope::tflite
