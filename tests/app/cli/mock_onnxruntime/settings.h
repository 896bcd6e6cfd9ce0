#pragma once

#include <cstdlib>
#include <string>

namespace arenascope::mock {

/// A test steers the mock through the environment, since it runs in another process:
///
///   MOCK_REAL_LIBRARY   the ONNX Runtime that does the computing
///   MOCK_VERSION        the version that it claims
///   MOCK_LOG            gets a line of JSON for each session with another provider than the CPU's
///   MOCK_RUN_LOG        gets that line of the session, for each run
///   MOCK_CARD           the card's name
///   MOCK_TENSORRT       TensorRT's version, as it numbers it
///   MOCK_TAKES_NOTHING  if set, the provider builds no engine
///   MOCK_SPLIT_AT       a tensor inside the model, which an engine reads
///   MOCK_REFUSED_OP     an operator that the first provider leaves to the next
///   MOCK_SAYS           what TensorRT logs, twice, at each step
///   MOCK_FAILS          the step that fails: "build" or "run"
inline std::string setting(const char* name, const char* usual = "") {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
    return value != nullptr ? value : usual;
}

} // namespace arenascope::mock
