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

// The order and the words are those of huggingface_hub's constants.py and utils/_auth.py.
TEST_F(HubSettings, TheTokenIsFoundWhereHuggingFacesClientLooks) {
    const TemporaryFolder home;
    const auto tokenWith = [&](const char* name, const std::string& value) {
        environment->set(name, value);
        return must(hub::settingsFromEnvironment()).token;
    };
    home.write(".cache/huggingface/token", "usual\n");
    home.write("caches/huggingface/token", "desktop");
    home.write("hf/token", " home\r\n");
    home.write("mine", "\xEF\xBB\xBFpath\n");
    environment->set("HOME", home.path());
    environment->set("XDG_CACHE_HOME", "");
    EXPECT_EQ(tokenWith("HF_HOME", ""), "usual");
    EXPECT_EQ(tokenWith("XDG_CACHE_HOME", home.path() / "caches"), "desktop");
    EXPECT_EQ(tokenWith("HF_HOME", "~/hf"), "home");
    EXPECT_EQ(tokenWith("HF_TOKEN_PATH", "~/none"), "");
    EXPECT_EQ(tokenWith("HF_TOKEN_PATH", "${HOME}/mine"), "path");
    EXPECT_EQ(tokenWith("HUGGING_FACE_HUB_TOKEN", "older"), "older");
    EXPECT_EQ(tokenWith("HF_TOKEN", "newer"), "newer");
    EXPECT_EQ(tokenWith("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1"), "");
}

TEST_F(HubSettings, ABrokenTokenFileIsNamedAndNotShown) {
    const TemporaryFolder home;
    environment->set("HF_TOKEN_PATH", home.write("mine", "hf_secret\r\nHost: other"));
    EXPECT_THAT(errorOf(hub::settingsFromEnvironment()),
                testing::AllOf(HasSubstr("mine"), testing::Not(HasSubstr("hf_secret"))));
}

TEST_F(HubSettings, OfflineTakesTheWordsThatHuggingFacesClientTakes) {
    const auto offlineWith = [&](const char* name, const char* value) {
        environment->set(name, value);
        return must(hub::settingsFromEnvironment()).offline;
    };
    for (const char* word : {"1", "True", "true", "ON", "on", "Yes"})
        EXPECT_TRUE(offlineWith("HF_HUB_OFFLINE", word)) << word;
    for (const char* word : {"0", "False", "no", "2", ""})
        EXPECT_FALSE(offlineWith("HF_HUB_OFFLINE", word)) << word;
    EXPECT_TRUE(offlineWith("TRANSFORMERS_OFFLINE", "1"));
    EXPECT_FALSE(offlineWith("HF_HUB_OFFLINE", "0"));
}

TEST_F(HubSettings, AMirrorReplacesHuggingFaceAlone) {
    environment->set("ARENASCOPE_MODEL_LIST", "");
    const auto list = must(hub::readModelList(must(hub::settingsFromEnvironment())));
    ASSERT_EQ(list.size(), 6);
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
