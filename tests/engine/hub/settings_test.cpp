#include "engine/core/file_hash.h"
#include "tests/engine/hub/fixture.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;
using HubSettings = HubFixture;

TEST_F(HubSettings, TheCacheFollowsTheDesktopsConvention) {
    environment->set("ARENASCOPE_CACHE", "");
    environment->set("XDG_CACHE_HOME", "/caches");
    EXPECT_EQ(must(hub::settingsFromEnvironment()).cache, "/caches/arenascope/models");
    environment->set("XDG_CACHE_HOME", "relative");
    environment->set("HOME", "/home/me");
    EXPECT_EQ(must(hub::settingsFromEnvironment()).cache, "/home/me/.cache/arenascope/models");
}

TEST_F(HubSettings, ATokenIsOneWord) {
    environment->set("HF_TOKEN", "hf_abc\n");
    EXPECT_EQ(must(hub::settingsFromEnvironment()).token, "hf_abc");
    environment->set("HF_TOKEN", "hf\r\nHost: other");
    EXPECT_THAT(errorOf(hub::settingsFromEnvironment()), HasSubstr("HF_TOKEN"));
}

TEST_F(HubSettings, AMirrorReplacesHuggingFaceAlone) {
    environment->set("ARENASCOPE_MODEL_LIST", "");
    const auto list = must(hub::readModelList(must(hub::settingsFromEnvironment())));
    ASSERT_EQ(list.size(), 4);
    for (const hub::ListedModel& listed : list)
        EXPECT_THAT(listed.file.url,
                    testing::StartsWith(listed.name == "resnet18" ? server.endpoint()
                                                                  : "https://github.com/"));
}

TEST_F(HubSettings, ABrokenListIsNamed) {
    const TemporaryFolder folder;
    for (const std::string& text :
         {std::string("{"), std::string(R"({"models": [{}]})"), std::string(100'000, '[')}) {
        context.settings.modelList = folder.write("mine.json", text);
        EXPECT_THAT(refusal("tiny"), HasSubstr("mine.json: "));
    }
}

TEST(ModelList, HasTheChecksumsOfTheCorpus) {
    if (!exists(corpusPath("onnx")))
        GTEST_SKIP() << "there is no corpus";
    const auto list = must(hub::readModelList({.modelList = resourceFolder() / "models.json"}));
    for (const auto& [name, file] : {std::pair{"yunet", "onnx/yunet-s-dynamic.onnx"},
                                     {"facemesh", "onnx/facemesh.onnx"},
                                     {"yolox-nano", "onnx/yolox-nano.onnx"}}) {
        const auto listed = std::ranges::find(list, name, &hub::ListedModel::name);
        ASSERT_NE(listed, list.end());
        EXPECT_TRUE(listed->file.matches(corpusPath(file), {})) << name;
    }
}

TEST(FileHash, AgreesWithGit) {
    const TemporaryFolder folder;
    EXPECT_EQ(gitBlobIdOf(folder.write("file", "hello\n")),
              "ce013625030ba8dba906f756967f9e9ca394464a");
}

} // namespace
} // namespace arenascope::test
