#pragma once

#include "tests/app/cli/process.h"
#include "tests/support/scoped_variable.h"

#include <fstream>

namespace arenascope::test {

/// It has only the CPU provider.
inline std::filesystem::path bundledOnnxRuntime() {
    return std::filesystem::path(ARENASCOPE_CLI).parent_path().parent_path() /
           "lib/arenascope/libonnxruntime.so";
}

/// The programs that a test starts load tests/app/cli/mock_onnxruntime.
class WithMockProviders : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(bundledOnnxRuntime()))
            GTEST_SKIP() << "ONNX Runtime is missing";
    }

    /// How the providers were set up for the newest session.
    nlohmann::json lastSession() const { return lastLineOf("log"); }
    nlohmann::json sessionOfLastRun() const { return lastLineOf("runs"); }

    TemporaryFolder folder;

private:
    nlohmann::json lastLineOf(const char* file) const {
        std::ifstream log(folder.path() / file);
        std::string last;
        for (std::string line; std::getline(log, line);)
            last = line;
        return nlohmann::json::parse(last);
    }

    ScopedVariable library_{"ARENASCOPE_ONNXRUNTIME", ARENASCOPE_MOCK_ONNXRUNTIME};
    ScopedVariable real_{"MOCK_REAL_LIBRARY", bundledOnnxRuntime()};
    ScopedVariable log_{"MOCK_LOG", folder.path() / "log"};
    ScopedVariable runLog_{"MOCK_RUN_LOG", folder.path() / "runs"};
    ScopedVariable cache_{"ARENASCOPE_ENGINE_CACHE", folder.path() / "engines"};
    ScopedVariable tf32_{"NVIDIA_TF32_OVERRIDE", std::nullopt};
};

} // namespace arenascope::test
