#pragma once

#include "tests/app/cli/process.h"

#include <sstream>

namespace arenascope::test {

class PredictCommand : public testing::Test {
protected:
    static std::vector<nlohmann::json> rowsIn(const std::filesystem::path& file) {
        std::vector<nlohmann::json> rows;
        std::istringstream lines(readFile(file));
        for (std::string line; std::getline(lines, line);)
            rows.push_back(nlohmann::json::parse(line));
        return rows;
    }

    TemporaryFolder folder;
    std::filesystem::path digits = sourcePath("resources/samples/digits");
    std::filesystem::path jsonl = folder.path() / "rows.jsonl";
    std::filesystem::path csv = folder.path() / "rows.csv";
};

} // namespace arenascope::test
