#include "tests/support/files.h"
#include "tests/support/onnx_cases.h"

#include <fstream>
#include <iostream>

// A case passes or is refused; none may give a wrong answer.

namespace arenascope::test {
namespace {

std::set<std::string> expectedRefusals() {
    std::set<std::string> names;
    std::ifstream list(sourcePath("tests/engine/formats/onnx/expected_refusals.txt"));
    for (std::string line; std::getline(list, line);)
        if (line.starts_with("test_"))
            names.insert(line);
    return names;
}

TEST(OnnxConformance, EveryCasePassesOrIsRefused) {
    if (!exists(casesFolder()))
        GTEST_SKIP() << casesFolder() << " is missing";
    const std::set<std::string> listed = expectedRefusals();
    int passed = 0;
    const int counted = forEachCase([&](const Case& given) {
        if (const auto refusal = runCase(given, "cpu")) {
            EXPECT_TRUE(listed.contains(given.name)) << "newly refused: " << *refusal;
            return;
        }
        EXPECT_EQ(runCase(given, "cpu-plain"), std::nullopt);
        EXPECT_EQ(runCase(withConstantInputs(given), "cpu"), std::nullopt);
        ++passed;
    });
    std::cout << passed << " of " << counted << " cases pass\n";
    EXPECT_GT(passed, 0);
}

} // namespace
} // namespace arenascope::test
