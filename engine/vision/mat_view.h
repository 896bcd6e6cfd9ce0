#pragma once

#include "engine/core/tensor.h"

#include <opencv2/core/mat.hpp>

namespace arenascope {

/// The matrix's own elements as a tensor, for an input or an output; nothing is copied. Several
/// channels become a last axis. Whoever includes this links OpenCV's core library.
inline Result<TensorView> viewOf(const cv::Mat& matrix) {
    using enum DataType;
    constexpr std::array kByDepth{UInt8, Int8, UInt16, Int16, Int32, Float32, Float64, Float16};
    if (!matrix.isContinuous())
        return invalid("the matrix has gaps between its rows; clone it first");
    if (std::cmp_greater_equal(matrix.depth(), kByDepth.size()) || matrix.dims >= kMaxRank)
        return unsupported("no tensor has this matrix's depth and axes");
    Shape shape;
    for (int axis = 0; axis < matrix.dims; ++axis)
        shape.append(matrix.size[axis]);
    if (matrix.channels() > 1)
        shape.append(matrix.channels());
    return TensorView{matrix.data, kByDepth[matrix.depth()], shape};
}

} // namespace arenascope
