#include "tests/engine/hub/fixture.h"

#include <fstream>
#include <future>

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Download : public HubFixture {
protected:
    std::vector<std::string> ranges() const {
        const std::vector<FileRequest> requests = server.fileRequests();
        std::vector<std::string> asked(requests.size());
        std::ranges::transform(requests, asked.begin(), &FileRequest::range);
        return asked;
    }
    std::filesystem::path partial() const {
        return cache() / "partial" / must(hub::readModelList(context.settings))[0].file.checksum;
    }
    void leavePartial(const std::string& bytes) const {
        create_directories(partial().parent_path());
        std::ofstream(partial()) << bytes;
    }
    void expectWhole() const { EXPECT_TRUE(readFile(fetched("tiny").model) == model); }
};

TEST_F(Download, GivesTheModelAndItsRecipe) {
    std::vector<std::uint64_t> progress;
    context.report = [&](const hub::Progress& now) { progress.push_back(now.bytes); };
    const hub::Fetched first = fetched("tiny");
    EXPECT_EQ(first.model, cache() / "tiny.onnx");
    EXPECT_TRUE(readFile(first.model) == model);
    EXPECT_EQ(first.receivedBytes, model.size());
    EXPECT_THAT(readFile(cache() / "tiny.recipe.json"), HasSubstr(R"("base": "imagenet")"));
    EXPECT_EQ(progress.at(0), 0);
    EXPECT_EQ(progress.back(), model.size());
    EXPECT_TRUE(is_empty(cache() / "partial"));
}

TEST_F(Download, NeedsNoServerTheSecondTimeAndKeepsAnEditedRecipe) {
    std::ofstream(*fetched("tiny").recipe) << "mine";
    server.shutDown();
    EXPECT_EQ(fetched("tiny").receivedBytes, 0);
    EXPECT_EQ(readFile(cache() / "tiny.recipe.json"), "mine");
}

TEST_F(Download, ReplacesADamagedCopy) {
    std::ofstream(cache() / "tiny.onnx") << std::string(model.size(), 'x');
    expectWhole();
}

TEST_F(Download, GoesOnAfterEachCutThatBroughtSomething) {
    server.expect(std::vector<Mishap>(5, {.cutAfter = 100}));
    EXPECT_EQ(fetched("tiny").receivedBytes, model.size());
    EXPECT_THAT(ranges(), ElementsAre("", "bytes=100-", "bytes=200-", "bytes=300-", "bytes=400-",
                                      "bytes=500-"));
}

TEST_F(Download, CopesWithAServerThatIgnoresRanges) {
    server.expect(
        {{.cutAfter = 500}, {.cutAfter = 100, .ignoresRange = true}, {.ignoresRange = true}});
    expectWhole();
    EXPECT_THAT(ranges(), ElementsAre("", "bytes=500-", "bytes=500-"));
}

TEST_F(Download, GivesUpOnAFailingServerAndResumesLater) {
    server.expect({{.cutAfter = 500}, {.status = 503}, {.status = 429}, {.status = 503}});
    EXPECT_THAT(refusal("tiny"), HasSubstr("HTTP 503"));
    EXPECT_FALSE(exists(cache() / "tiny.onnx"));
    EXPECT_EQ(fetched("tiny").receivedBytes, model.size() - 500);
}

TEST_F(Download, WaitsAsLongAsTheServerAsksUnlessItIsCancelled) {
    const auto waitAfter = [&](const Mishap& mishap) {
        const std::stop_source stop;
        std::chrono::seconds asked{};
        context.stop = stop.get_token();
        context.reportWait = [&](std::chrono::seconds wait) {
            asked = wait;
            stop.request_stop();
        };
        server.expect({mishap});
        EXPECT_THAT(refusal("tiny"), HasSubstr("cancelled"));
        return asked.count();
    };
    EXPECT_EQ(waitAfter({.status = 429, .headers = {{"Retry-After", "120"}}}), 120);
    EXPECT_EQ(waitAfter({.status = 503, .headers = {{"retry-after", "90"}}}), 90);
    EXPECT_EQ(waitAfter({.status = 429,
                         .headers = {{"RateLimit", R"("api";r=0;t=55)"}, {"Retry-After", "7"}}}),
              55);
    EXPECT_EQ(waitAfter({.status = 429,
                         .headers = {{"RateLimit", R"("api"; r=9; t=55)"}, {"Retry-After", "7"}}}),
              7);
    EXPECT_EQ(ranges().size(), 4);
}

TEST_F(Download, GoesOnAfterAWaitButStartsNoEndlessOne) {
    server.expect({{.status = 429, .headers = {{"Retry-After", "3600"}}},
                   {.status = 429, .headers = {{"RateLimit", R"("resolvers"; r=0; t=1)"}}}});
    EXPECT_THAT(refusal("tiny"), HasSubstr("no more requests for 3600 s"));
    EXPECT_EQ(ranges().size(), 1);
    expectWhole();
}

TEST_F(Download, RefusesATargetThatItMustNotOrCannotWriteBeforeAsking) {
    create_directory(cache() / "tiny.onnx");
    EXPECT_THAT(refusal("tiny"), HasSubstr("cannot write"));
    remove(cache() / "tiny.onnx");
    copy_file(context.settings.modelList, cache() / "tiny.onnx");
    context.settings.modelList = cache() / "tiny.onnx";
    EXPECT_THAT(refusal("tiny"), HasSubstr("one of the inputs"));
    EXPECT_THAT(ranges(), testing::IsEmpty());
}

TEST_F(Download, DoesNotRepeatWhatWasRefused) {
    server.expect({{.status = 404}, {.status = 401}});
    EXPECT_THAT(refusal("tiny"), HasSubstr("HTTP 404"));
    EXPECT_THAT(refusal("tiny"), HasSubstr("HF_TOKEN"));
    EXPECT_EQ(ranges().size(), 2);
}

TEST_F(Download, DiscardsWrongBytes) {
    for (const std::string& wrong :
         {std::string(model.size(), 'x'), model + "more", model.substr(0, 99)}) {
        server.expect(std::vector<Mishap>(4, {.content = wrong}));
        EXPECT_THAT(refusal("tiny"), HasSubstr("checksum"));
        EXPECT_FALSE(exists(cache() / "tiny.onnx"));
        EXPECT_TRUE(is_empty(cache() / "partial"));
    }
}

TEST_F(Download, StartsAgainWhereWhatWasLeftIsWrong) {
    for (const std::string& left : {std::string(100, 'x'), model + "more"}) {
        leavePartial(left);
        expectWhole();
        remove(cache() / "tiny.onnx");
    }
}

TEST_F(Download, ACancelEndsASilentConnectionAndKeepsWhatArrived) {
    server.expect({{.stallAfter = 500}});
    const std::stop_source stop;
    context.stop = stop.get_token();
    auto outcome =
        std::async(std::launch::async, [this] { return hub::fetch("tiny", "", context); });
    std::error_code absent;
    while (file_size(partial(), absent) != 500)
        ASSERT_EQ(outcome.wait_for(std::chrono::milliseconds(2)), std::future_status::timeout);
    stop.request_stop();
    EXPECT_EQ(outcome.get().error().kind, ErrorKind::Cancelled);
    EXPECT_FALSE(exists(cache() / "tiny.onnx"));
    context.stop = {};
    EXPECT_EQ(fetched("tiny").receivedBytes, model.size() - 500);
}

TEST_F(Download, SeveralAtOnceTransferTheFileOnce) {
    server.expect({{.cutAfter = 500}});
    context.settings.firstPause = std::chrono::milliseconds(200); // So that the others must wait.
    std::array<std::future<hub::Fetched>, 4> all;
    for (auto& one : all)
        one = std::async(std::launch::async, [this] { return fetched("tiny"); });
    for (auto& one : all)
        EXPECT_TRUE(readFile(one.get().model) == model);
    EXPECT_THAT(ranges(), ElementsAre("", "bytes=500-"));
}

TEST_F(Download, TheTokenFollowsNoRedirectToAnotherServer) {
    HubServer other;
    other.add("model.onnx", model);
    const TemporaryFolder home;
    environment->set("HF_HOME", home.write("token", "secret\n").parent_path());
    context.settings = must(hub::settingsFromEnvironment());
    server.expect({{.redirect = "/owner/model/resolve/main/model.onnx"},
                   {.redirect = other.urlOf("model.onnx")}});
    expectWhole();
    EXPECT_EQ(server.fileRequests().at(1).authorization, "Bearer secret");
    EXPECT_EQ(other.fileRequests().at(0).authorization, "");
}

TEST_F(Download, RefusesEndlessRedirectsAndThoseToLocalFiles) {
    server.expect(std::vector<Mishap>(11, {.redirect = server.urlOf("model.onnx")}));
    EXPECT_THAT(refusal("tiny"), HasSubstr("redirects more than 10"));
    server.expect({{.redirect = "file://" + context.settings.modelList.string()}});
    EXPECT_THAT(refusal("tiny"), HasSubstr("not HTTPS"));
}

TEST_F(Download, SaysWhyItCannotStart) {
    context.settings.offline = true;
    EXPECT_THAT(refusal("tiny"), HasSubstr("not in the cache"));
    context.settings.offline = false;
    context.settings.cache = context.settings.modelList / "below a file";
    EXPECT_THAT(refusal("tiny"), HasSubstr("ARENASCOPE_CACHE"));
    EXPECT_THAT(ranges(), testing::IsEmpty());
}

} // namespace
} // namespace arenascope::test
