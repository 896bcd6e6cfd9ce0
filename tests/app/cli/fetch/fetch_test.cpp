#include "tests/app/cli/process.h"
#include "tests/engine/hub/server/hub_server.h"

#include <unistd.h>

#include <csignal>

namespace arenascope::test {
namespace {

class Fetch : public testing::Test {
protected:
    Fetch() {
        server.add("model.onnx", readFile(sourcePath("resources/samples/digits.onnx")));
        environment.emplace(server, "model.onnx");
    }
    std::string cached(const std::string& name) const { return environment->cache() / name; }

    HubServer server;
    std::optional<HubEnvironment> environment;
};

TEST_F(Fetch, PrintsOnlyThePathOfAModelThatOpens) {
    const Outcome outcome = runCli({"fetch", "tiny"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, cached("tiny.onnx") + '\n');
    EXPECT_THAT(outcome.err, testing::HasSubstr("Downloading tiny.onnx"));
    EXPECT_EQ(reportOf({"inspect", cached("tiny.onnx")}).at("format"), "onnx");

    const auto again = reportOf({"fetch", "tiny", "--offline"});
    EXPECT_EQ(again.at("path"), cached("tiny.onnx"));
    EXPECT_EQ(again.at("recipe"), cached("tiny.recipe.json"));
    EXPECT_EQ(again.at("received_bytes"), 0);
}

TEST_F(Fetch, ListsTheModelsWithTheirLicences) {
    environment->set("ARENASCOPE_MODEL_LIST", "");
    EXPECT_THAT(runCli({"fetch", "--list"}).out, testing::ContainsRegex("yunet .*KiB +Apache-2.0"));
    EXPECT_EQ(reportOf({"fetch", "--list"}).at("models").at(0).at("name"), "yunet");
}

TEST_F(Fetch, NamesWhatIsMissing) {
    server.add("other.onnx", "\x08\x07");
    expectRefusal({"fetch"}, 2, "--list");
    expectRefusal({"fetch", "tiny", "--list"}, 2, "--list");
    expectRefusal({"fetch", "vgg"}, 1, "one of tiny");
    expectRefusal({"fetch", "owner/gone"}, 1, "404");
    expectRefusal({"fetch", "owner/model"}, 1, "--file:\n  model.onnx\n  other.onnx");
    EXPECT_TRUE(reportOf({"fetch", "owner/model", "--file", "other.onnx"}).at("recipe").is_null());
}

TEST_F(Fetch, ASecondProcessTakesOverFromOneThatIsInterrupted) {
    server.expect({{.stallAfter = 500}});
    const CliProcess first({"fetch", "tiny"});
    for (int waits = 0; waits < 10'000 && server.fileRequests().empty(); ++waits)
        usleep(2000);
    const CliProcess second({"fetch", "tiny"});
    first.interruptAfter("Downloading");
    EXPECT_EQ(first.wait().status, 128 + SIGINT);
    EXPECT_EQ(second.wait().out, cached("tiny.onnx") + '\n');
}

} // namespace
} // namespace arenascope::test
