#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// "N,3,224,224", with "?" for an extent that has neither a size nor a name.
std::string sizesText(const DeclaredTensor& tensor);

/// An input of an ONNX model, declared by such a text: a number fixes an extent, and a name opens
/// it. It fails if the graph does not take those sizes.
Result<Model> withDeclaredSizes(Model model, const std::string& input, std::string_view sizes);

} // namespace arenascope
