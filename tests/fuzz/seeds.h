#pragma once

#include <string>
#include <vector>

namespace arenascope::fuzz {

/// Sound inputs, in a fixed order. They come from the other tests' data, and are small.
using Seeds = std::vector<std::string>;

Seeds onnxSeeds();
Seeds mxnetSymbolSeeds();
Seeds mxnetArraySeeds();
Seeds npySeeds();
Seeds safetensorsSeeds();
Seeds tfliteSeeds();
Seeds recipeSeeds();
Seeds configSeeds();
Seeds labelSeeds();
Seeds cocoSeeds();
Seeds ultralyticsSeeds();
Seeds resultsSeeds();
Seeds bufferTableSeeds();
/// Choices for `randomGraph`.
Seeds graphSeeds();

} // namespace arenascope::fuzz
