#pragma once

#include "engine/graph/model.h"

#include <span>

// Entries of a model's metadata that a reader writes for running on images. They are text, so an
// export keeps them.

namespace arenascope {

inline constexpr const char* kLabelFileKey = "arenascope.labels"; ///< A label file's content.
/// In 8-bit levels: one number, or one for each channel.
inline constexpr const char* kInputMeanKey = "arenascope.input_mean";
inline constexpr const char* kInputDeviationKey = "arenascope.input_deviation";

/// The scale and the zero point of an input or an output that holds codes.
inline std::string codingKey(const std::string& port) {
    return "arenascope.coding." + port;
}

std::string numbersText(std::span<const float> numbers);
/// Empty unless the entry is there, and is such a text of finite numbers.
std::vector<float> numbersIn(const Model& model, std::string_view key);

} // namespace arenascope
