#include "engine/compile/compile.h"
#include "engine/requests/forms.h"
#include "tests/app/cli/process.h"

#include <sstream>

namespace arenascope::test {
namespace {

Arguments argumentsOfRecorded(const std::string& command, const TemporaryFolder& folder) {
    const std::map<std::string, std::string> places{
        {"DATA/", cliData("")}, {"ROOT/", sourcePath("")}, {"TEMP/", folder.path() / ""}};
    Arguments arguments;
    std::istringstream words(command + " --json");
    for (std::string word; words >> word; arguments.push_back(word))
        for (const auto& [name, path] : places)
            if (const std::size_t at = word.find(name); at != std::string::npos)
                word.replace(at, name.size(), path);
    return arguments;
}

/// A build may be without `predict` or `fetch`, and a machine without ONNX Runtime.
bool canRunHere(const std::string& command) {
    if (command.find("onnxruntime") != std::string::npos ||
        command.find("binarizer") != std::string::npos)
        return std::ranges::count(usableBackends(), "onnxruntime") > 0;
    return command == "--version" || std::ranges::any_of(blankRequests(), [&](Request request) {
               return command.starts_with(formOf(request).command);
           });
}

/// `field` is a JSON pointer, and then its type if that is known.
void expectField(const nlohmann::json& report, const std::string& field) {
    const std::size_t space = field.find(' ');
    const nlohmann::json::json_pointer pointer(field.substr(0, space));
    ASSERT_TRUE(report.contains(pointer)) << field;
    if (space != std::string::npos) {
        EXPECT_EQ(report.at(pointer).type_name(), field.substr(space + 1)) << field;
    }
}

TEST(ReleasedCommands, KeepTheirExitStatusAndTheirJsonFields) {
    for (const auto& recorded : nlohmann::json::parse(readFile(cliData("released.json")))) {
        const std::string command = recorded.at("command");
        if (!canRunHere(command))
            continue;
        SCOPED_TRACE(command);
        const TemporaryFolder folder;
        const Outcome outcome = runCli(argumentsOfRecorded(command, folder));
        EXPECT_EQ(outcome.status, recorded.at("status")) << outcome.err;
        for (const auto& field : recorded.at("fields"))
            expectField(outcome.json(), field);
    }
}

} // namespace
} // namespace arenascope::test
