#include "engine/compile/compile.h"
#include "engine/load/inspection.h"
#include "tests/engine/formats/mxnet/fixtures.h"

namespace arenascope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> noticesOf(const std::vector<Message>& notices) {
    std::vector<std::string> texts(notices.size());
    std::ranges::transform(notices, texts.begin(), &Message::text);
    return texts;
}

/// A Gluon export of a convolution, a pooling and a dense layer, for 3×8×8 images.
class MxnetPair : public testing::Test {
protected:
    std::string addParams(const std::string& name) const {
        return folder.write(name, readFile(recorded("gluon-0000.params")));
    }
    /// With the first `from` in its symbol changed to `to`.
    Result<std::shared_ptr<const Model>> openEdited(const std::string& from,
                                                    const std::string& to) const {
        std::string text = readFile(symbol);
        return openModel(
            folder.write("edited.json", text.replace(text.find(from), from.size(), to)),
            {.params = recorded("gluon-0000.params")});
    }

    TemporaryFolder folder;
    std::string symbol =
        folder.write("my-net-symbol.json", readFile(recorded("gluon-symbol.json")));
};

TEST_F(MxnetPair, TakesTheNewestEpochAndSaysSo) {
    folder.write("my-net-9999.params", "older");
    folder.write("my-net-other-20000.params", "another model's");
    addParams("my-net-10000.params");
    const auto model = must(openModel(symbol));
    EXPECT_THAT(noticesOf(model->notices), ElementsAre(HasSubstr("my-net-10000.params")));
    EXPECT_EQ(model->graph.weights.size(), 4U);
}

TEST_F(MxnetPair, TakesTheWeightsThatAreChosen) {
    const std::string third = addParams("my-net-0003.params");
    folder.write("my-net-0004.params", "damaged");
    for (const auto& opened : {openModel(third), openModel(symbol, {.epoch = 3}),
                               openModel(symbol, {.params = addParams("elsewhere/best")})})
        EXPECT_EQ(must(opened)->graph.weights.size(), 4U);
    EXPECT_THAT(errorOf(openModel(symbol, {.epoch = 5})),
                HasSubstr("no epoch 5; the saved ones are [3, 4]"));
    EXPECT_THAT(errorOf(openModel(symbol, {.epoch = 4})),
                HasSubstr("my-net-0004.params: this is not"));
    EXPECT_THAT(errorOf(openModel("sample:digits", {.epoch = 1})), HasSubstr("only for MXNet"));
    EXPECT_THAT(errorOf(openModel(addParams("alone-0001.params"))), HasSubstr("alone-symbol.json"));
}

TEST_F(MxnetPair, OpensWithoutUsableWeightsAndSaysWhyItCannotRun) {
    const auto refusal = [&] {
        const auto model = must(openModel(symbol));
        EXPECT_EQ(must(inspect(model, {.shapes = {{"", {1, 3, 8, 8}}}})).parameters, 56 + 38);
        return errorOf(compile(model));
    };
    EXPECT_THAT(refusal(), HasSubstr("the weights are missing"));
    folder.write("my-net-0001.params", "version https://git-lfs.github.com/spec/v1\n");
    EXPECT_THAT(refusal(), HasSubstr("my-net-0001.params: this is a Git LFS pointer"));
    folder.write("my-net-0002.params", readFile(recorded("save_parameters.params")));
    EXPECT_THAT(refusal(), HasSubstr("save_parameters"));
    folder.write("my-net-0003.params", readFile(recorded("dense.params")));
    EXPECT_THAT(refusal(), AllOf(HasSubstr("net_conv0_weight"), HasSubstr("net_dense0_bias")));
}

TEST_F(MxnetPair, InfersItsInputFromItsWeights) {
    const auto model = must(openModel(addParams("my-net-0000.params")));
    EXPECT_EQ(must(inspect(model)).inputs.at(0).shapeText(), "N×3×8×8");
    EXPECT_THAT(noticesOf(must(compile(model))->notices),
                ElementsAre(HasSubstr("height"), HasSubstr("width")));
    EXPECT_EQ(must(inspect(model, {.dims = {{"width", 9}}})).inputs.at(0).shapeText(), "N×3×8×9");
    EXPECT_THAT(errorOf(compile(model, {.shapes = {.dims = {{"width", 20}}}})),
                HasSubstr("net_dense0_weight has the shape 2×18, but an input of 1×2×3×9 needs"));
}

TEST_F(MxnetPair, ReadsTextAsOtherWritersHaveIt) {
    for (const auto& [from, to] : {std::pair{"{", "\xEF\xBB\xBF\r\n{\r\n"},
                                   {"(3, 3)", "(3L, 3L)"},
                                   {"(3, 3)", "[3,3]"},
                                   {"\"False\"", "\"0\""},
                                   {"\"True\"", "\"TRUE\""},
                                   {"\"attrs\"", "\"attr\""}})
        EXPECT_EQ(errorOf(compile(must(openEdited(from, to)))), "(no error)") << to;
}

TEST_F(MxnetPair, RefusesWhatItDoesNotHandle) {
    const auto refusal = [&](const char* from, const char* to) {
        return errorOf(compile(must(openEdited(from, to))));
    };
    EXPECT_THAT(refusal("\"Pooling\"", "\"Custom\""), HasSubstr("the operator Custom is not"));
    EXPECT_THAT(refusal("\"dilate\"", "\"dilute\""),
                HasSubstr("attribute dilute is not supported"));
    EXPECT_THAT(refusal("\"max\"", "\"median\""), HasSubstr("pool_type is median"));
    EXPECT_THAT(refusal("(3, 3)", "(3, x)"), HasSubstr("attribute kernel"));
}

TEST_F(MxnetPair, NamesTheFaultOfADamagedSymbol) {
    const auto fault = [&](const std::string& text) {
        return errorOf(openModel(folder.write("bad.json", text)));
    };
    EXPECT_THAT(fault(readFile(symbol).substr(0, 300)), HasSubstr("bad.json: the file is cut off"));
    EXPECT_THAT(fault("{\n\"nodes\": ],\n}"), HasSubstr("damaged at line 2"));
    EXPECT_THAT(fault(R"({"model_type": "bert"})"), HasSubstr("not an MXNet symbol"));
    EXPECT_THAT(fault("{\"nodes\":" + std::string(100'000, '[')), HasSubstr("more than 64 deep"));
    EXPECT_THAT(fault(R"({"nodes": [7], "heads": []})"), HasSubstr("node 0 lacks"));
    EXPECT_THAT(
        fault(R"({"nodes": [{"op": "relu", "name": "a", "inputs": [[0, 0]]}], "heads": []})"),
        HasSubstr("used before it is defined"));
    EXPECT_THAT(
        fault(
            R"({"nodes": [{"op": "_ones", "name": "a", "inputs": []}], "heads": [[0, 99999999999]]})"),
        HasSubstr("tensors"));
}

TEST_F(MxnetPair, LeavesOutWhatNeedsALabel) {
    const auto model = must(openModel(folder.write("training.json", R"({"nodes": [
        {"op": "null", "name": "data", "inputs": []},
        {"op": "null", "name": "label", "inputs": []},
        {"op": "relu", "name": "score", "inputs": [[0, 0]]},
        {"op": "_contrib_MultiBoxTarget", "name": "target", "inputs": [[2, 0], [1, 0]]},
        {"op": "MakeLoss", "name": "loss", "inputs": [[3, 0]]}], "heads": [[4, 0], [2, 0]]})")));
    EXPECT_THAT(noticesOf(model->notices), ElementsAre(HasSubstr("loss_output")));
    EXPECT_EQ(must(compile(model, {.shapes = {.shapes = {{"", {1, 4}}}}}))->outputs.at(0).name,
              "score_output");
}

TEST(MxnetGraphs, HaveTheShapesThatMxnetInfersWithoutWeights) {
    for (const std::string& line : recordedLines("shapes.jsonl")) {
        const auto record = nlohmann::json::parse(line);
        const auto path = corpusPath("mxnet") / record.at("model").get<std::string>();
        if (!std::filesystem::exists(path))
            GTEST_SKIP() << path << " is absent";
        SCOPED_TRACE(path);
        const auto model = must(openModel(path));
        const Shape input(record.at("input").get<std::vector<Index>>());

        const Inspection sized = must(inspect(model, {.shapes = {{"", input}}}));
        const Inspection open = must(inspect(model));

        EXPECT_EQ(sized.parameters, record.at("parameters").get<Index>());
        std::istringstream shapes(record.at("shapes").get<std::string>());
        for (std::size_t node = 0; node < sized.nodes.size(); ++node) {
            std::string expected;
            shapes >> expected;
            ASSERT_EQ(sized.nodes[node].outputs.at(0).shapeText(), expected)
                << model->graph.nodes[node].name;
            ASSERT_TRUE(open.nodes[node].outputs.at(0).shape) << model->graph.nodes[node].name;
        }
        EXPECT_EQ(errorOf(compile(model)), path.string() + ": " + model->missing.at(0).text());
    }
}

} // namespace
} // namespace arenascope::test
