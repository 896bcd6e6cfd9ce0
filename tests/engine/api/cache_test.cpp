#include "engine/core/heap_tracker.h"
#include "tests/support/files.h"
#include "tests/support/greedy_decoder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace arenascope::v1 {
namespace {

using namespace testing;
using Tokens = std::vector<std::int64_t>;

/// By the form of export, and the back end.
class ApiCache : public TestWithParam<std::tuple<std::string, std::string>> {
protected:
    void SetUp() override {
        if (std::ranges::count(usableBackends(), backend) == 0)
            GTEST_SKIP() << backend << " is missing";
    }

    Program programFor(std::int64_t tokens, std::int64_t batch = 1) const {
        return Program(model,
                       Options().backend(backend).threads(2).maxBatch(batch).cache(tokens).maxDim(
                           "sequence_length", 5));
    }

    void expectRecordedDecoding(test::GreedyDecoder& decoder) const {
        Tokens tokens{decoder.next(prompt)};
        while (tokens.size() < expected.size())
            tokens.push_back(decoder.next({&tokens.back(), 1}));
        EXPECT_EQ(tokens, expected);
        EXPECT_THAT(std::vector(decoder.logits().begin(), decoder.logits().end()),
                    Pointwise(FloatNear(1e-4F), record["logits"].get<std::vector<float>>()));
    }

    const std::string stem =
        test::sourcePath("tests/references/decoders") / std::get<0>(GetParam());
    const std::string backend = std::get<1>(GetParam());
    const Model model{stem + ".onnx"};
    const nlohmann::json record = nlohmann::json::parse(test::readFile(stem + ".json"));
    const Tokens prompt = record["prompt"];
    const Tokens expected = record["tokens"];
};

TEST_P(ApiCache, DecodesAsOnnxRuntimeDoesAtAnyBatchAndAfterClearing) {
    test::GreedyDecoder decoder(programFor(16, 3));
    for (const std::int64_t batch : {1, 3, 2}) {
        decoder.bindings().clearCache();
        decoder.bindings().setBatch(batch);
        expectRecordedDecoding(decoder);
        EXPECT_EQ(decoder.bindings().cachedTokens(), 16);
    }
}

TEST_P(ApiCache, AFullCacheNamesTheFlagAndKeepsWhatItHolds) {
    test::GreedyDecoder decoder(programFor(6));
    decoder.next(prompt);
    EXPECT_THAT(
        [&] { decoder.next(prompt); },
        ThrowsMessage<Error>(HasSubstr("the cache is full: it has room for 6 tokens, not for "
                                       "5 and 5 more; --cache raises that")));
    EXPECT_EQ(decoder.next({expected.data(), 1}), expected[1]);
    EXPECT_THROW(decoder.next({&expected[1], 1}), Error);
}

TEST_P(ApiCache, RowsCannotJoinACacheThatHoldsTokens) {
    test::GreedyDecoder decoder(programFor(8, 2));
    decoder.next(prompt);
    EXPECT_THAT([&] { decoder.bindings().setBatch(2); },
                ThrowsMessage<Error>(HasSubstr("clear it first")));
}

TEST_P(ApiCache, WithoutTheOptionThePortsAreTheModelsOwn) {
    const Program program(model, Options().backend(backend).dim("past_sequence_length", 7));
    EXPECT_EQ(program.inputs().back().shape()[2], 7);
    EXPECT_EQ(program.outputs().back().shape()[2], 8);
}

INSTANTIATE_TEST_SUITE_P(Exports, ApiCache,
                         Combine(Values("torch", "genai-fp32"),
                                 Values("cpu", "cpu-plain", "onnxruntime")));

TEST(ApiCacheOnCpu, ATokenStaysInPlaceAndMakesNoHeapCall) {
    for (const std::string form : {"torch", "genai-fp32"}) {
        const Model model(test::sourcePath("tests/references/decoders") / (form + ".onnx"));
        test::GreedyDecoder decoder(
            Program(model, Options().threads(2).cache(9).maxDim("sequence_length", 4)));
        const Tokens tokens{1, 2, 3, 4};
        std::optional<HeapUse> heap;
        {
            const HeapMeter meter;
            for (const std::size_t count : {4, 1, 1, 3})
                decoder.next(std::span(tokens).first(count));
            heap = meter.use();
        }
        EXPECT_EQ(heap.value_or(HeapUse()).calls, 0) << form;
        EXPECT_EQ(decoder.bindings().input(form == "torch" ? 3 : 2).data(),
                  decoder.bindings().output(1).data());
    }
}

TEST(ApiCacheOnCpu, AModelWithNoCacheRefusesTheOption) {
    EXPECT_THAT([] { Program(Model("sample:digits"), Options().cache(8)); },
                ThrowsMessage<Error>(HasSubstr("--cache is for a language model")));
}

} // namespace
} // namespace arenascope::v1
