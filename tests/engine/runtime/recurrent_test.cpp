#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/load/open_model.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

TEST(Recurrent, RefusesALengthPastTheSequence) {
    ModelWriter writer;
    const auto y = writer.node("RNN", {writer.input("x", {3, 1, 2}), writer.weight({1, 4, 2}),
                                       writer.weight({1, 4, 4}), "",
                                       writer.constant(Tensor::vector<std::int32_t>({4}))});

    EXPECT_THAT(errorOf(runOnce(writer.finish({y}), {{"x", randomTensor({3, 1, 2})}})),
                testing::HasSubstr("length is 4, but must be from 0 to 3"));
}

TEST(Recurrent, RefusesWeightsForAnotherCell) {
    ModelWriter writer;
    const auto y = writer.node("LSTM", {writer.input("x", {3, 1, 2}), writer.weight({1, 12, 2}),
                                        writer.weight({1, 12, 4})});

    EXPECT_THAT(errorOf(compile(writer.finish({y}))), testing::HasSubstr("must have 1×16×2"));
}

TEST(CharRnn, GivesAPrefixTheSameLogitsAtAnyBatchAndLength) {
    const auto model = must(openModel("sample:char-rnn"));
    const Tensor alone = must(runOnce(model, {{"tokens", Tensor::of<Index>({72, 105}, {1, 2})}},
                                      {.backend = "cpu-plain"}))[0];
    const auto program =
        must(compile(model, {.shapes = {.maxDims = {{"sequence", 9}}}, .maxBatch = 4}));
    Bindings bindings = must(Bindings::create(program));
    must(bindings.setBatch(3));
    must(bindings.setDim("sequence", 5));
    std::ranges::copy(std::array{72, 105, 33}, bindings.inputs()[0].as<Index>());

    must(bindings.runOn(*must(Executor::create(program))));

    const TensorView& logits = bindings.outputs()[0];
    EXPECT_EQ(program->batching, Batching::Native);
    ASSERT_EQ(toText(logits.shape), "3×5×256");
    EXPECT_LE(relativeError({logits.data, logits.type, alone.shape}, alone), 1e-5);
}

} // namespace
} // namespace arenascope::test
