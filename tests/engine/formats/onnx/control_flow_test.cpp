#include "engine/compile/compile.h"
#include "engine/execute/bindings.h"
#include "engine/formats/onnx/dialect.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::shared_ptr<const WrittenGraph> bodyOf(const ModelWriter& writer,
                                           const std::vector<std::string>& outputs) {
    return std::make_shared<const WrittenGraph>(writer.finish(outputs)->graph);
}

std::vector<double> numbersOf(const TensorView& tensor) {
    std::vector<double> numbers(tensor.elements());
    for (Index i = 0; i < tensor.elements(); ++i)
        numbers[i] = tensor.numberAt(i);
    return numbers;
}

/// Compiled once, with no example, and run with different elements.
class Compiled {
public:
    explicit Compiled(std::shared_ptr<const Model> model, const CompileOptions& options = {})
        : program_(must(compile(std::move(model), options))),
          executor_(must(Executor::create(program_))), bindings_(must(Bindings::create(program_))) {
    }

    Bindings& bindings() { return bindings_; }

    Result<std::vector<double>> run(const std::vector<Tensor>& inputs, std::size_t output = 0) {
        for (std::size_t i = 0; i < inputs.size(); ++i)
            convertElements(inputs[i], bindings_.inputs()[i]);
        TRY(bindings_.runOn(*executor_));
        return numbersOf(bindings_.outputs()[output]);
    }

private:
    std::shared_ptr<const Program> program_;
    std::unique_ptr<Executor> executor_;
    Bindings bindings_;
};

TEST(If, ChoosesAtEachRunBetweenBranchesOfDifferentSizes) {
    ModelWriter twice;
    ModelWriter negated;
    ModelWriter m;
    m.input("x", {2});
    const auto chosen =
        m.node("If", {m.input("flag", {}, DataType::Bool)},
               {{"then_branch", bodyOf(twice, {twice.node("Concat", {"x", "x"}, {{"axis", 0}})})},
                {"else_branch", bodyOf(negated, {negated.node("Neg", {"x"})})}});
    Compiled compiled(m.finish({m.node("Abs", {chosen}), chosen}));

    const Tensor x = Tensor::vector<float>({1, 2});
    EXPECT_THAT(must(compiled.run({x, Tensor::scalar(true)})), ElementsAre(1, 2, 1, 2));
    EXPECT_THAT(must(compiled.run({x, Tensor::scalar(false)}, 1)), ElementsAre(-1, -2));
}

TEST(If, ThatShapesDecideLeavesNoStep) {
    ModelWriter squeezed;
    ModelWriter unknown;
    ModelWriter m;
    const auto last = m.node("Shape", {m.input("x", {"N", 1})}, {{"start", 1}});
    const auto y =
        m.node("If", {m.node("Equal", {last, m.integers({1})})},
               {{"then_branch",
                 bodyOf(squeezed, {squeezed.node("Squeeze", {"x", squeezed.integers({1})})})},
                {"else_branch", bodyOf(unknown, {unknown.node("Unknown", {"x"})})}});
    const auto program = must(compile(m.finish({m.node("Relu", {y})}), {.maxBatch = 4}));
    EXPECT_EQ(toText(program->outputs[0].type.shape), "N");
    EXPECT_EQ(program->steps.size(), 1U);
}

/// Doubles a number and appends it to a list, while it is below a limit.
std::shared_ptr<const Model> doublingLoop() {
    ModelWriter turn;
    turn.input("i", {}, DataType::Int64);
    turn.input("condition", {}, DataType::Bool);
    const auto doubled = turn.node("Add", {turn.input("number", {1}), "number"});
    const auto longer = turn.node("Concat", {turn.input("list", {"n"}), doubled}, {{"axis", 0}});
    const auto body = bodyOf(turn, {turn.node("Less", {doubled, "limit"}), doubled, longer, "i"});

    ModelWriter m;
    const auto start = m.input("start", {1});
    m.input("limit", {1});
    return m.finish(m.nodeWithOutputs(
        "Loop", 3, {"", m.constant(Tensor::scalar(true)), start, start}, {{"body", body}}));
}

TEST(Loop, StopsOnItsConditionWithValuesThatGrow) {
    Compiled compiled(doublingLoop());
    const auto run = [&](float limit, std::size_t output) {
        return must(compiled.run({Tensor::scalar(1.0F), Tensor::scalar(limit)}, output));
    };
    EXPECT_THAT(run(10, 0), ElementsAre(16));
    EXPECT_THAT(run(10, 1), ElementsAre(1, 2, 4, 8, 16));
    EXPECT_THAT(run(3, 2), ElementsAre(0, 1));
}

TEST(Loop, ThatNeverStopsFailsAtItsCap) {
    EXPECT_THAT(errorOf(Compiled(doublingLoop()).run({Tensor::scalar(0.0F), Tensor::scalar(1.0F)})),
                HasSubstr("cap of 1024 turns"));
}

TEST(Scan, FollowsASymbolicLengthInEitherDirection) {
    ModelWriter turn;
    const auto state = turn.input("sum", {1});
    const auto sum = turn.node("Add", {state, turn.input("element", {1})});
    ModelWriter m;
    const auto outputs = m.nodeWithOutputs(
        "Scan", 2, {m.constant(Tensor::vector<float>({0})), m.input("x", {1, "T"})},
        {{"body", bodyOf(turn, {sum, sum})},
         {"num_scan_inputs", 1},
         {"scan_input_axes", Ints{1}},
         {"scan_input_directions", Ints{1}},
         {"scan_output_axes", Ints{-1}},
         {"scan_output_directions", Ints{1}}});
    Compiled compiled(m.finish({outputs[1]}), {.shapes = {.maxDims = {{"T", 8}}}});

    must(compiled.bindings().setDim("T", 3));
    EXPECT_THAT(must(compiled.run({Tensor::vector<float>({1, 2, 4})})), ElementsAre(7, 6, 4));
    EXPECT_EQ(compiled.bindings().outputs()[0].shape, (Shape{1, 3}));
}

std::shared_ptr<const Model> withFunction(const ModelWriter& m,
                                          const std::vector<std::string>& outputs,
                                          const WrittenFunction& function) {
    Model model = *m.finish(outputs);
    model.dialect = onnx::makeDialect(model.opsets, {{"local.F", function}});
    return std::make_shared<const Model>(std::move(model));
}

TEST(Function, TakesTheAttributesAndInputsOfEachCall) {
    ModelWriter f;
    const auto leaky =
        f.node("LeakyRelu", {f.input("a", {})}, {{"alpha", AttributeReference{"slope"}}});
    const auto clipped = f.node("Clip", {leaky, "", f.input("most", {})});
    ModelWriter m;
    const auto x = m.input("x", {2});
    Compiled compiled(
        withFunction(m,
                     {m.node("local.F", {x}),
                      m.node("local.F", {x, m.constant(Tensor::scalar(1.0F))}, {{"slope", 0.25F}})},
                     {*bodyOf(f, {clipped}), {{"slope", 0.5F}}}));

    EXPECT_THAT(must(compiled.run({Tensor::vector<float>({-4, 4})}, 0)), ElementsAre(-2, 4));
    EXPECT_THAT(must(compiled.run({Tensor::vector<float>({-4, 4})}, 1)), ElementsAre(-1, 1));
}

TEST(Function, ThatCallsItselfIsRefused) {
    ModelWriter m;
    const auto y = m.node("local.F", {m.input("x", {2})});
    EXPECT_THAT(errorOf(compile(withFunction(m, {y}, {*bodyOf(m, {y})}))),
                HasSubstr("more than 32 deep"));
}

} // namespace
} // namespace arenascope::test
