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

TEST(Recurrent, ThreadsThatTakeDirectionsAndRowsOfTheirOwnAgreeWithThePlainPath) {
    constexpr Index kSize = 5;
    const auto lengths = Tensor::vector<std::int32_t>({4, 0, 1, 4, 3, 2, 4, 4, 1, 3, 2});
    for (const auto& [cell, gates] : {std::pair{"RNN", 1}, {"GRU", 3}, {"LSTM", 4}}) {
        for (const auto& [ways, layout] : {std::pair{1, 0}, {2, 0}, {2, 1}}) {
            const Shape shape = layout == 0 ? Shape{4, 11, 3} : Shape{11, 4, 3};
            ModelWriter m;
            const auto model = m.finish(m.nodeWithOutputs(
                cell, 2,
                {m.input("x", {shape.begin(), shape.end()}), m.weight({ways, gates * kSize, 3}),
                 m.weight({ways, gates * kSize, kSize}), m.weight({ways, 2 * kSize * gates}),
                 m.constant(lengths)},
                {{"direction", ways == 2 ? "bidirectional" : "reverse"}, {"layout", layout}}));
            const NamedTensors x{{"x", randomTensor(shape)}};
            const auto plain = must(runOnce(model, x, {.backend = "cpu-plain", .threads = 1}));
            const auto tuned = must(runOnce(model, x, {.threads = 3}));
            EXPECT_LT(relativeError(tuned[0], plain[0]), 1e-5) << cell << ways << layout;
            EXPECT_LT(relativeError(tuned[1], plain[1]), 1e-5) << cell << ways << layout;
        }
    }
}

TEST(Recurrent, ThreadsThatTakeUnitsOfTheirOwnAgreeWithThePlainPath) {
    constexpr Index kSize = 190;
    const auto lengths = Tensor::vector<std::int32_t>({3, 1, 0, 2, 3, 3, 1, 2, 3});
    for (const auto& [cell, gates] : {std::pair{"RNN", 1}, {"LSTM", 4}}) {
        for (const auto& [ways, layout] : {std::pair{1, 0}, {2, 1}}) {
            const Shape shape = layout == 0 ? Shape{3, 9, 5} : Shape{9, 3, 5};
            const Shape state = layout == 0 ? Shape{ways, 9, kSize} : Shape{9, ways, kSize};
            ModelWriter m;
            std::vector operands{m.input("x", {shape.begin(), shape.end()}),
                                 m.weight({ways, gates * kSize, 5}),
                                 m.weight({ways, gates * kSize, kSize}),
                                 m.weight({ways, 2 * kSize * gates}),
                                 m.constant(lengths),
                                 m.weight(state)};
            if (gates == 4)
                operands.insert(operands.end(), {m.weight(state), m.weight({ways, 3 * kSize})});
            const auto model = m.finish(m.nodeWithOutputs(
                cell, gates == 4 ? 3 : 2, operands,
                {{"direction", ways == 2 ? "bidirectional" : "forward"}, {"layout", layout}}));
            const NamedTensors x{{"x", randomTensor(shape)}};
            const auto plain = must(runOnce(model, x, {.backend = "cpu-plain", .threads = 1}));
            for (const int threads : {2, 4, 7}) {
                const auto tuned = must(runOnce(model, x, {.threads = threads}));
                for (std::size_t i = 0; i < plain.size(); ++i)
                    EXPECT_LT(relativeError(tuned[i], plain[i]), 1e-4) << cell << ways << threads;
            }
        }
    }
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
