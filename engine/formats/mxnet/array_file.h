#pragma once

#include "engine/graph/constant.h"

namespace arenascope::mxnet {

struct NamedArray {
    std::string name; ///< As stored, such as "arg:conv1_weight". Empty in a plain list.
    Constant elements;
};
using Arrays = std::vector<NamedArray>;

/// Whether a file that starts with `head` is in MXNet's own format for arrays, or is a ZIP
/// archive of .npy files, as MXNet 2 writes.
bool isArrayFile(std::string_view head);

/// Finds the arrays of a .params file of either kind, without reading their elements. A sparse
/// one reads as dense.
Result<Arrays> readArrays(const std::shared_ptr<const SourceFile>& file);

/// The element type that MXNet numbers so, in arrays and in `__dtype__`.
Result<DataType> dataTypeOf(Index number);

} // namespace arenascope::mxnet
