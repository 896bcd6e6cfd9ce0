#include "engine/formats/samples/resnet.h"
#include "tests/engine/hub/fixture.h"

#include <nlohmann/json.hpp>
#include <protozero/pbf_writer.hpp>

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The least of an ONNX file that has an initialiser with external data.
std::string modelWithDataIn(const std::string& location) {
    const auto field = [](int number, const std::string& bytes) {
        std::string message;
        protozero::pbf_writer(message).add_bytes(number, bytes);
        return message;
    };
    return field(7, field(5, field(13, field(1, "location") + field(2, location))));
}

/// All the tensors share their bytes, which keeps the file small.
std::string safetensorsOf(const WrittenGraph& graph) {
    nlohmann::json header = nlohmann::json::object();
    std::size_t largest = 0;
    for (const auto& [name, weight] : graph.weights) {
        header[name] = {{"dtype", "F32"},
                        {"shape", std::vector(weight.shape().begin(), weight.shape().end())},
                        {"data_offsets", {0, weight.bytes()}}};
        largest = std::max(largest, weight.bytes());
    }
    const std::string text = header.dump();
    const std::uint64_t length = text.size();
    return std::string(reinterpret_cast<const char*>(&length), 8) + text + std::string(largest, 0);
}

using Repository = HubFixture;

TEST_F(Repository, TakesItsOnlyModel) {
    for (const char* other : {"README.md", "tokenizer.json", "model.safetensors"})
        server.add(other, "other");
    const hub::Fetched got = fetched("owner/model");
    EXPECT_TRUE(readFile(got.model) == model);
    EXPECT_EQ(got.recipe, got.model.parent_path() / "model.recipe.json"); // It is a listed file.
    EXPECT_EQ(server.fileRequests().size(), 1);
    EXPECT_EQ(fetched("https://huggingface.co/owner/model/").model, got.model);
}

TEST_F(Repository, NamesTheChoices) {
    server.add("onnx/a b#é.onnx", "\x08\x07");
    server.add("README.md", "other");
    EXPECT_THAT(std::get<hub::FileChoices>(must(hub::fetch("owner/model", "", context))).paths,
                ElementsAre("model.onnx", "onnx/a b#é.onnx"));
    EXPECT_THAT(refusal("owner/model", "gone.onnx"), HasSubstr("model.onnx, onnx/a b#é.onnx"));
    const hub::Fetched got = fetched("owner/model", "onnx/a b#é.onnx");
    EXPECT_EQ(readFile(got.model), "\x08\x07");
    EXPECT_EQ(got.recipe, std::nullopt);
}

TEST_F(Repository, BringsATfliteFileThatIsNamed) {
    const std::string file = readFile(sourcePath("tests/references/tflite/int8.tflite"));
    server.add("small.tflite", file);
    EXPECT_TRUE(readFile(fetched("owner/model", "small.tflite").model) == file);
}

TEST_F(Repository, BringsExternalData) {
    server.add("onnx/big.onnx", modelWithDataIn("./weights/0.bin"));
    server.add("onnx/weights/0.bin", "weights");
    const hub::Fetched got = fetched("owner/model", "onnx/big.onnx");
    EXPECT_THAT(got.data, ElementsAre(got.model.parent_path() / "weights/0.bin"));
    EXPECT_EQ(readFile(got.data.at(0)), "weights");

    remove(got.data.at(0));
    context.settings.offline = true;
    EXPECT_THAT(refusal("owner/model", "onnx/big.onnx"), HasSubstr("not in the cache"));
}

TEST_F(Repository, BringsConfigFilesFromTheModelsFolderAndTheOneAbove) {
    for (const char* path : {"config.json", "a/config.json", "a/b/preprocessor_config.json",
                             "a/c/config.json", "a/b/m.onnx"})
        server.add(path, "\x08\x07");
    const hub::Fetched got = fetched("owner/model", "a/b/m.onnx");
    const std::filesystem::path folder = got.model.parent_path();
    EXPECT_THAT(got.configs, ElementsAre(folder.parent_path() / "config.json",
                                         folder / "preprocessor_config.json"));
    EXPECT_EQ(server.fileRequests().size(), 3);

    // As a cache is that was filled before these files were brought.
    for (const std::filesystem::path& config : got.configs)
        ASSERT_TRUE(remove(config));
    context.settings.offline = true;
    EXPECT_EQ(fetched("owner/model", "a/b/m.onnx").model, got.model);
    context.settings.offline = false;
    EXPECT_EQ(fetched("owner/model", "a/b/m.onnx").receivedBytes, 0);
    EXPECT_EQ(readFile(folder.parent_path() / "config.json"), "\x08\x07");
}

TEST_F(Repository, TakesPastedAddresses) {
    server.add("onnx/a b.onnx", "\x08\x07");
    const std::filesystem::path wanted = fetched("owner/model", "onnx/a b.onnx").model;
    for (const std::string& address : std::vector<std::string>{
             "https://huggingface.co/owner/model/blob/main/onnx/a%20b.onnx",
             "https://huggingface.co/owner/model/resolve/main/onnx/a%20b.onnx?download=true",
             "https://hf.co/owner/model/tree/main/onnx/",
             "huggingface.co/owner/model/tree/main/onnx#x",
             server.endpoint() + "/owner/model/tree/main/onnx"})
        EXPECT_EQ(fetched(address).model, wanted) << address;
    EXPECT_EQ(fetched("https://hf.co/owner/model/tree/main", "onnx/a b.onnx").model, wanted);
    EXPECT_THAT(refusal("https://hf.co/owner/model/tree/main/onn"), HasSubstr("no model at onn;"));
    for (const char* address : {"https://hf.co/owner/model/tree/..", "https://hf.co/datasets/a/b",
                                "https://hf.co.invalid/owner/model"})
        EXPECT_THAT(refusal(address), HasSubstr("owner/repository, or one of")) << address;
}

TEST_F(Repository, AnAddressKeepsItsRevisionAlsoOffline) {
    const auto onMain = fetched("owner/model").model;
    server.add("model.onnx", "\x08\x07");
    server.renameBranch("refs/pr/3");
    const std::string address = "https://huggingface.co/owner/model/blob/refs%2Fpr%2F3/model.onnx";
    const auto proposed = fetched(address).model;
    EXPECT_EQ(readFile(proposed), "\x08\x07");
    context.settings.offline = true;
    EXPECT_EQ(fetched("https://huggingface.co/owner/model/tree/refs/pr/3").model, proposed);
    EXPECT_EQ(fetched("owner/model").model, onMain);
    EXPECT_THAT(refusal("https://hf.co/owner/model/tree/v2"), HasSubstr("not in the cache"));
}

TEST_F(Repository, ACachedModelWaitsForNoRateLimit) {
    fetched("owner/model");
    server.expectOfCommit({.status = 429, .headers = {{"RateLimit", R"("api";r=0;t=2)"}}});
    EXPECT_THAT(fetched("owner/model").notices.at(0).text(), HasSubstr("cached copy"));
}

TEST_F(Repository, NoNameLeadsOutOfTheCache) {
    server.add("big.onnx", modelWithDataIn("../../out.bin"));
    EXPECT_THAT(refusal("owner/model", "big.onnx"), HasSubstr("does not have"));
    server.add("../out.onnx", model);
    EXPECT_THAT(refusal("owner/model", "../out.onnx"), HasSubstr("not safe"));
    for (const char* name : {"../model", "owner/..", "/owner", "a/b/c", "a/b?c", "vgg"})
        EXPECT_THAT(refusal(name), HasSubstr("owner/repository, or one of tiny")) << name;
    for (const char* path : {"", "/a", "a//b", "a/../../b", "a\\b", "a\n", "."})
        EXPECT_FALSE(hub::staysInside(path)) << path;
}

TEST_F(Repository, AListOfFilesPastALimitIsRefused) {
    for (int count = 0; count < 200; ++count)
        server.add(std::to_string(count), "text");
    EXPECT_THAT(refusal("owner/model"), HasSubstr("more than 100 pages"));
    server.listAs(std::string(65, '[') + std::string(65, ']'));
    EXPECT_THAT(refusal("owner/model"), HasSubstr("nested more than 64 deep"));
}

TEST_F(Repository, AnImpossibleSizeIsRefused) {
    server.listAs(R"([{"type": "file", "path": "model.onnx", "size": 1e300, "oid": ")" +
                  std::string(40, 'a') + "\"}]");
    EXPECT_THAT(refusal("owner/model"), HasSubstr("not one of Hugging Face's"));
}

TEST_F(Repository, TakesOnlySafetensorsThatFit) {
    HubServer weights;
    context.settings.endpoint = weights.endpoint();
    WrittenGraph graph = seededResNet18(3).graph;
    const std::string fitting = safetensorsOf(graph);
    graph.weights.erase("conv1.weight");
    weights.add("a.safetensors", safetensorsOf(graph));
    EXPECT_THAT(refusal("owner/model"), HasSubstr("no safetensors file that fits"));
    EXPECT_TRUE(is_empty(cache()));

    weights.add("b.safetensors", fitting);
    const hub::Fetched got = fetched("owner/model");
    EXPECT_EQ(got.model.filename(), "b.safetensors");
    weights.shutDown();
    EXPECT_EQ(fetched("owner/model").model, got.model);
}

TEST_F(Repository, FollowsNewCommitsWithoutRepeatingAFile) {
    const hub::Fetched first = fetched("owner/model");
    server.add("README.md", "new");
    const hub::Fetched second = fetched("owner/model");
    EXPECT_NE(second.model, first.model);
    EXPECT_EQ(second.receivedBytes, 0);
    server.add("model.onnx", "\x08\x07");
    EXPECT_EQ(readFile(fetched("owner/model").model), "\x08\x07");
    EXPECT_TRUE(readFile(first.model) == model);
}

TEST_F(Repository, FallsBackOnTheCacheAndSaysSo) {
    const hub::Fetched first = fetched("owner/model");
    EXPECT_THAT(refusal("owner/other"), HasSubstr("HTTP 404"));
    server.shutDown();
    const hub::Fetched second = fetched("owner/model");
    EXPECT_EQ(second.model, first.model);
    EXPECT_THAT(second.notices.at(0).text(), HasSubstr("cached copy"));
    EXPECT_THAT(refusal("owner/other"), HasSubstr("connection"));
}

} // namespace
} // namespace arenascope::test
