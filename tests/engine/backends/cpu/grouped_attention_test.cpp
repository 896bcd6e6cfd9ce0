#include "tests/engine/backends/cpu/tuned.h"

// What the recorded cases of GroupQueryAttention leave out: long prompts, a cache that is carried
// from run to run, and bad input.

namespace arenascope::test {
namespace {

using testing::HasSubstr;

class GroupedAttention : public testing::Test {
protected:
    static constexpr Index kSize = 16;
    static constexpr Index kWidth = (4 + 2 + 2) * kSize;
    static constexpr Index kLongest = 200;

    /// It takes its total length from the shape of a mask, as exports do.
    std::shared_ptr<const Model> model(int outputs = 3) const {
        ModelWriter m;
        const std::string tokens = m.input("tokens", {1, "S", kWidth});
        const std::string keys = m.input("keys", {1, 2, "P", kSize});
        const std::string values = m.input("values", {1, 2, "P", kSize});
        const std::string last = m.input("last", {1}, DataType::Int32);
        const std::string total =
            m.node("Cast", {m.node("Shape", {m.input("mask", {1, "T"})}, {{"start", Index{1}}})},
                   {{"to", static_cast<Index>(DataType::Int32)}});
        return m.finish(m.nodeWithOutputs("com.microsoft.GroupQueryAttention", outputs,
                                          {tokens, "", "", keys, values, last, total,
                                           m.weight({kLongest, 8}), m.weight({kLongest, 8})},
                                          attributes));
    }

    /// For `count` tokens of the prompt, after as many as the past holds.
    NamedTensors step(Index count, const Tensor& keys, const Tensor& values) const {
        const Index past = keys.shape[2];
        return {{"tokens", rowsOf(prompt, past, count)},
                {"keys", keys},
                {"values", values},
                {"last", lastPosition(past + count - 1)},
                {"mask", randomTensor({1, past + count})}};
    }

    static Tensor lastPosition(Index position) {
        return Tensor::vector<std::int32_t>({static_cast<std::int32_t>(position)});
    }
    static Tensor rowsOf(const Tensor& all, Index first, Index count) {
        const Index width = all.shape[2];
        return must(
            Tensor::copyOf({all.as<float>() + first * width, all.type, Shape{1, count, width}}));
    }
    std::vector<Tensor> run(const NamedTensors& inputs, const std::string& backend = "cpu") const {
        return must(
            runOnce(model(), inputs, {.backend = backend, .threads = 3, .fallback = false}));
    }
    std::string failureOf(const NamedTensors& inputs) const {
        return errorOf(runOnce(model(), inputs, {.fallback = false}));
    }

    Attributes attributes{
        {"num_heads", Index{4}}, {"kv_num_heads", Index{2}}, {"do_rotary", Index{1}}};
    Tensor prompt = randomTensor({1, kLongest + 1, kWidth});
    Tensor empty = randomTensor({1, 2, 0, kSize});
};

TEST_F(GroupedAttention, GivesALongPromptTheSameResultsInPieces) {
    for (const Index window : {-1, 30}) {
        attributes["local_window_size"] = window;
        const std::vector whole = run(step(kLongest, empty, empty), "cpu-plain");
        std::vector pieces{empty, empty, empty};
        for (const Index count : {1, 1, 97, 1, 3, 97}) {
            const Index first = pieces[1].shape[2];
            pieces = run(step(count, pieces[1], pieces[2]));
            EXPECT_LT(relativeError(pieces[0], rowsOf(whole[0], first, count)), 1e-5) << first;
        }
        EXPECT_LT(relativeError(pieces[1], whole[1]), 1e-6);
        EXPECT_EQ(relativeError(pieces[2], whole[2]), 0);
    }
}

TEST_F(GroupedAttention, KeepsACacheThatIsNoOutputInItsScratch) {
    const std::vector first = run(step(5, empty, empty));
    const NamedTensors inputs = step(2, first[1], first[2]);
    for (const int outputs : {1, 2})
        EXPECT_EQ(
            relativeError(must(runOnce(model(outputs), inputs, {.threads = 3}))[0], run(inputs)[0]),
            0);
}

TEST_F(GroupedAttention, WritesOnlyTheNewTokenToAPastThatIsItsOwnPresent) {
    constexpr Index kRoom = 6;
    NamedTensors inputs =
        step(1, randomTensor({1, 2, kRoom, kSize}, 2), randomTensor({1, 2, kRoom, kSize}, 3));
    inputs["last"] = lastPosition(2);
    inputs["mask"] = randomTensor({1, 3});
    const std::vector apart = run(inputs);
    const Tensor expectedKeys = must(Tensor::copyOf(inputs["keys"]));
    for (const Index row : {Index{2}, kRoom + 2})
        std::copy_n(apart[1].as<float>() + row * kSize, kSize,
                    expectedKeys.as<float>() + row * kSize);

    const Tensor y = randomTensor(apart[0].shape);
    std::vector<TensorView> outputs{y, inputs["keys"], inputs["values"]};
    must(must(Executor::create(must(compile(model(), {.examples = inputs}))))
             ->run(std::vector<TensorView>{inputs["tokens"], inputs["keys"], inputs["values"],
                                           inputs["last"], inputs["mask"]},
                   outputs));
    EXPECT_EQ(relativeError(y, apart[0]), 0);
    EXPECT_EQ(relativeError(inputs["keys"], expectedKeys), 0);
}

TEST_F(GroupedAttention, RefusesLengthsThatTheCacheOrTheAnglesDoNotHave) {
    const Tensor past = randomTensor({1, 2, 3, kSize});
    NamedTensors inputs = step(2, past, past);
    for (const Index last : {INT32_MIN, -1, 0, 5, INT32_MAX}) {
        inputs["last"] = lastPosition(last);
        EXPECT_THAT(failureOf(inputs), HasSubstr("for sample 0, but must be from 1 to 4"));
    }
    inputs["mask"] = randomTensor({1, 6});
    EXPECT_THAT(failureOf(inputs), HasSubstr("make 5 positions, but the total length is 6"));

    const Tensor full = randomTensor({1, 2, kLongest, kSize});
    EXPECT_THAT(failureOf(step(1, full, full)), HasSubstr("angles for 200 positions"));
    const Tensor roomy = randomTensor({1, 2, kLongest + 1, kSize});
    inputs["keys"] = inputs["values"] = roomy;
    inputs["last"] = lastPosition(kLongest);
    EXPECT_THAT(failureOf(inputs), HasSubstr("position 200 is outside the 200 that have angles"));
}

TEST_F(GroupedAttention, RefusesByNameWhatItDoesNotTake) {
    attributes["causal"] = Index{1};
    attributes["k_quant_type"] = "NONE";
    EXPECT_EQ(failureOf(step(2, empty, empty)), "(no error)");
    attributes["k_quant_type"] = "PER_TENSOR";
    EXPECT_THAT(failureOf(step(2, empty, empty)), HasSubstr("k_quant_type"));
    attributes["causal"] = Index{0};
    EXPECT_THAT(failureOf(step(2, empty, empty)), HasSubstr("causal"));
}

TEST(RotaryEmbedding, RefusesAPositionThatHasNoAngles) {
    ModelWriter m(23);
    const auto model = m.finish(
        {m.node("RotaryEmbedding", {m.input("x", {1, 2, 1, 4}), m.weight({5, 2}), m.weight({5, 2}),
                                    m.input("at", {1, 1}, DataType::Int64)})});
    for (const Index position : {-1, 5})
        EXPECT_THAT(errorOf(runOnce(model, {{"x", randomTensor({1, 2, 1, 4})},
                                            {"at", Tensor::of<Index>({position}, {1, 1})}})),
                    HasSubstr("is outside the 5 that have angles"));
}

} // namespace
} // namespace arenascope::test
