#pragma once

#include "engine/formats/mxnet/array_file.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace arenascope::test {

/// A file that tests/references/record_mxnet.py wrote.
inline std::filesystem::path recorded(const std::string& name) {
    return sourcePath("tests/engine/formats/mxnet/data") / name;
}

inline std::vector<std::string> recordedLines(const std::string& name) {
    std::istringstream text(readFile(recorded(name)));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);)
        lines.push_back(line);
    return lines;
}

inline Result<mxnet::Arrays> arraysOf(const std::filesystem::path& path) {
    return mxnet::readArrays(must(SourceFile::open(path)));
}

} // namespace arenascope::test
