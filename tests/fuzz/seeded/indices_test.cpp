#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

/// A node whose operand `indices` picks among four elements.
struct IndexedNode {
    const char* name;
    Shape indices;
    std::function<std::string(ModelWriter&, const std::string&)> add;
};

std::vector<IndexedNode> indexedNodes() {
    const auto gathering = [](const char* op) {
        return [op](ModelWriter& m, const std::string& at) {
            return m.node(op, {m.weight({4, 2}), at});
        };
    };
    const auto scattering = [](const char* op, const Shape& updates) {
        return [=](ModelWriter& m, const std::string& at) {
            return m.node(op, {m.weight({4, 2}), at, m.weight(updates)});
        };
    };
    return {{"Gather", {1}, gathering("Gather")},
            {"GatherElements", {1, 1}, gathering("GatherElements")},
            {"GatherND", {1, 1}, gathering("GatherND")},
            {"ScatterElements", {1, 1}, scattering("ScatterElements", {1, 1})},
            {"ScatterND", {1, 1}, scattering("ScatterND", {1, 2})},
            {"TensorScatter",
             {1},
             [](ModelWriter& m, const std::string& at) {
                 return m.node("TensorScatter", {m.weight({1, 4, 2}), m.weight({1, 1, 2}), at});
             }},
            {"MaxUnpool",
             {1, 1, 1},
             [](ModelWriter& m, const std::string& at) {
                 return m.node("MaxUnpool", {m.weight({1, 1, 1}), at}, {{"kernel_shape", Ints{4}}});
             }},
            {"Loss",
             {1},
             [](ModelWriter& m, const std::string& at) {
                 return m.node("NegativeLogLikelihoodLoss", {m.weight({1, 4}), at});
             }},
            {"RoiAlign",
             {1},
             [](ModelWriter& m, const std::string& at) {
                 return m.node("RoiAlign", {m.weight({4, 1, 2, 2}), m.weight({1, 4}), at});
             }},
            {"MaxRoiPool",
             {1, 1},
             [](ModelWriter& m, const std::string& at) {
                 const auto image = m.node("Cast", {at}, {{"to", 1}});
                 const auto regions = m.node("Concat", {image, m.weight({1, 4})}, {{"axis", 1}});
                 return m.node("MaxRoiPool", {m.weight({4, 1, 2, 2}), regions},
                               {{"pooled_shape", Ints{1, 1}}});
             }},
            {"SequenceLengths", {1}, [](ModelWriter& m, const std::string& at) {
                 const auto bounded =
                     m.node("Clip", {at, m.integers({INT32_MIN}), m.integers({INT32_MAX})});
                 return m.node("RNN",
                               {m.weight({3, 1, 2}), m.weight({1, 2, 2}), m.weight({1, 2, 2}), "",
                                m.node("Cast", {bounded}, {{"to", 6}})},
                               {{"hidden_size", 2}});
             }}};
}

Status runWithIndex(const IndexedNode& node, Index index, const std::string& backend, bool stored) {
    ModelWriter m(24);
    const Tensor indices = Tensor::of<Index>({index}, node.indices);
    std::map<std::string, Tensor> inputs;
    if (!stored)
        inputs[m.input("at", {node.indices.begin(), node.indices.end()}, DataType::Int64)] =
            indices;
    const auto model = m.finish({node.add(m, stored ? m.constant(indices) : "at")});
    TRY(runOnce(model, inputs, {.backend = backend, .threads = 1, .fallback = false}));
    return {};
}

class Indices : public testing::TestWithParam<IndexedNode> {};

TEST_P(Indices, OutsideTheirAxisAreRefused) {
    for (const char* backend : {"cpu", "cpu-plain"}) {
        for (const bool stored : {false, true}) {
            SCOPED_TRACE(std::string(backend) + (stored ? ", in the model" : ", in an input"));
            EXPECT_EQ(errorOf(runWithIndex(GetParam(), 3, backend, stored)), "(no error)");
            for (const Index index : {Index{4}, Index{-5}, Index{1} << 32, INT64_MAX, INT64_MIN})
                EXPECT_FALSE(runWithIndex(GetParam(), index, backend, stored)) << index;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(All, Indices, testing::ValuesIn(indexedNodes()),
                         [](const auto& named) { return std::string(named.param.name); });

} // namespace
} // namespace arenascope::test
