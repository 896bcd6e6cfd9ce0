#include "app/cli/command_line.h"
#include "tests/app/cli/process.h"
#include "tests/support/outside_additions.h"
#include "tests/support/scoped_variable.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

class AddedFromOutside : public testing::Test {
protected:
    /// In this process, since no other has the additions.
    static std::string outputOf(std::vector<const char*> words) {
        const ScopedVariable setByCommands("NVIDIA_TF32_OVERRIDE", std::nullopt);
        words.insert(words.begin(), "arenascope-cli");
        testing::internal::CaptureStdout();
        const auto status = cli::runCommandLine(static_cast<int>(words.size()), words.data());
        std::string output = testing::internal::GetCapturedStdout();
        EXPECT_EQ(status, cli::ExitStatus::Done);
        return output;
    }

    std::optional<OutsideAdditions> additions_{OutsideAdditions()};
};

TEST_F(AddedFromOutside, AreOfferedByTheHelpAndTheVersion) {
    EXPECT_THAT(outputOf({"--help"}), HasSubstr("Chain (*.chain)"));
    EXPECT_THAT(outputOf({"plan", "--help"}),
                testing::AllOf(HasSubstr("Chain (*.chain)"), HasSubstr("abacus")));
    EXPECT_THAT(outputOf({"--version"}),
                testing::AllOf(HasSubstr("abacus: it is slow"), HasSubstr("Soroban 1.3")));
    EXPECT_EQ(nlohmann::json::parse(outputOf({"--version", "--json"})).at("backends").back(),
              "abacus");

    additions_.reset();
    EXPECT_THAT(outputOf({"plan", "--help"}),
                testing::Not(testing::AnyOf(HasSubstr("Chain"), HasSubstr("abacus"))));
}

TEST_F(AddedFromOutside, RunWithTheirOptionsAndAFallback) {
    const TemporaryFolder folder;
    const std::string model = folder.write("net.chain", std::string(kChainFile));
    EXPECT_EQ(nlohmann::json::parse(outputOf({"inspect", model.c_str(), "--json"})).at("format"),
              "chain");
    const auto report =
        nlohmann::json::parse(outputOf({"verify", model.c_str(), "--backend", "cpu-plain,abacus",
                                        "--backend-option", "rods=13", "--json"}));
    EXPECT_EQ(report.at("agree"), true);
    ASSERT_EQ(report.at("fallbacks").size(), 1U);
    EXPECT_EQ(report.at("fallbacks").at(0).at("op"), "Sigmoid");
    EXPECT_EQ(report.at("fallbacks").at(0).at("backend"), "cpu");
}

TEST_F(AddedFromOutside, CannotTakeAnothersName) {
    EXPECT_EQ(errorOf(backendRegistry().add({.name = "cpu"})), "cpu is already registered");
}

} // namespace
} // namespace arenascope::test
