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
/// Reports from another machine: a capacity run's, a profile's and a check's.
Seeds projectSeeds();
Seeds remoteSeeds();
Seeds bufferTableSeeds();
/// Choices for `randomGraph`.
Seeds graphSeeds();

} // namespace arenascope::fuzz
