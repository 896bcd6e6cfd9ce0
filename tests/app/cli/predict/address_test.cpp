#include "tests/app/cli/predict/fixture.h"
#include "tests/engine/hub/server/hub_server.h"
#include "tests/engine/vision/fading_video.h"
#include "tests/engine/vision/loopback_server.h"
#include "tests/support/scoped_variable.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ResumeAddress : public PredictCommand {
protected:
    ResumeAddress() { server.add("video.y4m", fadingVideo()); }

    std::string address(const std::string& query, const std::string& user = "ann:SECRET@") const {
        return server.urlOf("video.y4m").insert(std::strlen("http://"), user) + query;
    }

    Outcome resume(const std::filesystem::path& output, const std::string& query,
                   const std::string& limit = "9") const {
        Outcome outcome = runCli({"predict", "sample:digits", address(query), "--output", output,
                                  "--resume", "--json", "--limit", limit});
        EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("SECRET")));
        return outcome;
    }

    const ScopedVariable direct{"no_proxy", "127.0.0.1"};
    HubServer server;
};

TEST_F(ResumeAddress, GoesOnWithANewSignatureAndShowsNone) {
    for (const auto& output : {jsonl, csv}) {
        resume(output, "?X-Amz-Signature=SECRET1", "2");
        const auto report = resume(output, "?X-Amz-Signature=SECRET2").json();
        EXPECT_EQ(report["resumed"], 2);
        EXPECT_EQ(report["images"], 1);
        EXPECT_THAT(readFile(output), Not(HasSubstr("SECRET")));
        EXPECT_THAT(resume(output, "?auth=SECRET").err, HasSubstr("none of the file's rows"));
    }
    EXPECT_EQ(rowsIn(jsonl).at(2).at("frame"), 2);
}

TEST_F(ResumeAddress, RefusesAnotherVideoThatIsMaskedAlike) {
    resume(jsonl, "?id=1", "2");
    const std::string rows = readFile(jsonl);
    std::string other = fadingVideo(); // It starts with the same black frame.
    std::ranges::replace(other, '\x7E', '\x40');
    server.add("video.y4m", other);
    EXPECT_THAT(resume(jsonl, "?id=2").err, HasSubstr("frame 1 is not the one"));
    EXPECT_EQ(readFile(jsonl), rows);
}

TEST_F(ResumeAddress, AVideoThatFailsOverwritesNoRow) {
    resume(jsonl, "");
    const std::string rows = readFile(jsonl);
    std::string video = fadingVideo();
    const std::string frames = video.substr(video.find("FRAME"));
    video += frames + frames + frames; // So that the cut lies beyond what opening it reads.
    const auto overwrite = [&](std::size_t lostBytes) {
        const LoopbackServer cutting(
            "HTTP/1.0 200 OK\r\nContent-Length: " + std::to_string(video.size()) + "\r\n\r\n" +
            video.substr(0, video.size() - lostBytes));
        return runCli({"predict", "sample:digits", "http://" + cutting.host() + "/a.y4m",
                       "--output", jsonl, "--overwrite"});
    };
    const Outcome failed = overwrite(100);
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, testing::AllOf(HasSubstr("cut off"), HasSubstr("is unchanged"),
                                           HasSubstr("rows replace none")));
    EXPECT_EQ(readFile(jsonl), rows);
    EXPECT_EQ(overwrite(0).status, 0);
    EXPECT_THAT(readFile(jsonl), HasSubstr("a.y4m"));
}

TEST_F(ResumeAddress, GoesOnFromRowsOfSchema1ThatShowMoreOfIt) {
    const nlohmann::ordered_json row{{"source", address("?id=1&token=***", "ann@")},
                                     {"frame", 0},
                                     {"status", "ok"},
                                     {"top", nlohmann::json::array()}};
    folder.write("rows.jsonl", row.dump() + '\n');
    EXPECT_THAT(resume(jsonl, "?id=12&token=SECRET").err, HasSubstr("none of the file's rows"));
    EXPECT_EQ(resume(jsonl, "?id=1&token=SECRET").json()["images"], 2);
}

} // namespace
} // namespace arenascope::test
