#pragma once

#include "tests/support/files.h"

namespace arenascope::test {

/// The Python environment into which `./dev test` installs OpenVINO.
inline std::filesystem::path openVinoEnvironment() {
    return sourcePath("build/venv/openvino");
}

} // namespace arenascope::test
