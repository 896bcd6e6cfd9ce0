#include "engine/compile/compile.h"
#include "engine/insight/model_advice.h"
#include "tests/engine/insight/described.h"
#include "tests/support/small_transformer.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// Each kind, with the number of its nodes.
std::vector<std::pair<std::string, std::size_t>>
adviceFor(const std::shared_ptr<const Model>& model, const Program* program = nullptr) {
    const Described described(model);
    const auto& [inspection, connections] = described;
    auto all =
        adviseOn(inspection, connections, findProblems(inspection, connections, false), program);
    std::ranges::move(adviseOnWeights(inspection), std::back_inserter(all));
    std::vector<std::pair<std::string, std::size_t>> kinds(all.size());
    std::ranges::transform(all, kinds.begin(),
                           [](auto& one) { return std::pair(one.kind, one.at.size()); });
    return kinds;
}

TEST(ModelAdvice, CountsWhatIsWrittenOutAndAFixedBatch) {
    EXPECT_THAT(adviceFor(SmallTransformer{.blocks = 2, .opset = 14}.model()),
                ElementsAre(Pair("fixed_batch", 0), Pair("decomposed_gelu", 10),
                            Pair("decomposed_layer_norm", 45)));
}

TEST(ModelAdvice, LikeFindingsAreOneRow) {
    ModelWriter m;
    std::string x = m.input("x", {"N", 4});
    std::vector<std::string> outputs;
    for (int i = 0; i < 35; ++i) {
        m.weight({1});
        outputs.push_back(m.node("Frobnicate", {x}));
    }
    EXPECT_THAT(adviceFor(m.finish(outputs)),
                ElementsAre(Pair("fault", 35), Pair("unused_weights", 0)));
}

TEST(ModelAdvice, FindsFloat64AndCopiesAndDenormals) {
    ModelWriter m;
    const Tensor weight = randomTensor({128, 128});
    std::string x = m.input("x", {"N", 128});
    for (int copy = 0; copy < 2; ++copy)
        x = m.node("MatMul", {x, m.constant(weight)});
    x = m.node("Add", {x, m.constant(Tensor::scalar(1e-40F))});
    EXPECT_THAT(
        adviceFor(m.finish({m.node("Cast", {x}, {{"to", 11}})})),
        ElementsAre(Pair("float64", 1), Pair("duplicate_weights", 1), Pair("denormal_weights", 1)));
}

TEST(ModelAdvice, NamesALayerThatQuantisingLeftInFloat) {
    ModelWriter m;
    const auto scale = m.constant(Tensor::scalar(0.1F));
    const auto codes = m.node("QuantizeLinear", {m.input("x", {"N", 8}), scale});
    const auto model = m.finish(
        {m.node("MatMul", {m.node("DequantizeLinear", {codes, scale}), m.weight({8, 8})})});
    EXPECT_THAT(adviceFor(model, must(compile(model, {})).get()),
                ElementsAre(Pair("slow_quantization", 1)));
}

} // namespace
} // namespace arenascope::test
