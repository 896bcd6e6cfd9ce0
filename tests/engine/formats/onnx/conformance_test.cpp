#include "tests/support/onnx_cases.h"

#include <iostream>

// A case passes or is refused; none may give a wrong answer.

namespace arenascope::test {
namespace {

TEST(OnnxConformance, EveryCasePassesOrIsRefused) {
    if (!exists(casesFolder()))
        GTEST_SKIP() << casesFolder() << " is missing";
    int passed = 0;
    const int counted = forEachCase([&](const Case& given) {
        if (const auto refusal = runCase(given, "cpu")) {
            std::cout << "refused: " << *refusal << "\n";
            return;
        }
        EXPECT_EQ(runCase(given, "cpu-plain"), std::nullopt);
        EXPECT_EQ(runCase(withConstantInputs(given), "cpu"), std::nullopt);
        ++passed;
    });
    std::cout << passed << " of " << counted << " cases pass\n";
    EXPECT_GE(passed, counted * 9 / 10);
}

} // namespace
} // namespace arenascope::test
