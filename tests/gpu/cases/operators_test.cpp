#include "tests/gpu/cases/on_card.h"
#include "tests/support/files.h"
#include "tests/support/onnx_cases.h"

#include <iostream>

// The CPU kernels' own cases. One that the card refuses would fall back, and is left out.

namespace arenascope::test {
namespace {

using CardOperators = OnCard;

/// Whether the card took the case.
bool tryOnCard(const Case& given) {
    const auto program =
        compile(given.model, {.backend = "cuda", .examples = given.inputs, .fallback = false});
    if (!program) {
        EXPECT_NE(program.error().kind, ErrorKind::System) << program.error().text();
        return false;
    }
    EXPECT_EQ(runCase(given, "cuda"), std::nullopt);
    return true;
}

TEST_F(CardOperators, PassOnnxsOwnCases) {
    if (!exists(casesFolder()))
        GTEST_SKIP() << casesFolder() << " is missing";
    int passed = 0;
    const int counted = forEachCase([&](const Case& given) {
        const bool asGiven = tryOnCard(given);
        passed += tryOnCard(withConstantInputs(given)) || asGiven;
    });
    std::cout << passed << " of " << counted << " cases run on the card\n";
    EXPECT_GE(passed, counted / 2);
}

TEST_F(CardOperators, RotateHeadsInEitherLayout) {
    ModelWriter m(23);
    const std::string x = m.input("x", {"N", 3, 16});
    const std::string positions = m.constant(Tensor::of<Index>({4, 0, 2}, {1, 3}));
    const std::string part =
        m.node("RotaryEmbedding", {x, m.weight({5, 3}), m.weight({5, 3}), positions},
               {{"num_heads", Index{2}}, {"rotary_embedding_dim", Index{6}}});
    const std::string heads = m.node("Reshape", {x, m.integers({0, 4, 3, 4})});
    const std::string whole =
        m.node("RotaryEmbedding", {heads, m.weight({1, 3, 2}), m.weight({1, 3, 2})},
               {{"interleaved", Index{1}}});
    expectAsOnCpu(m.finish({part, whole}), {.batches = {3, 1}});
}

TEST_F(CardOperators, PassTheCasesRecordedFromOnnxRuntime) {
    int passed = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(sourcePath("tests/references/operators"))) {
        SCOPED_TRACE(entry.path().filename());
        Case recorded{must(openModel(entry.path()))};
        const WrittenGraph& graph = recorded.model->graph;
        for (const DeclaredTensor& input : graph.inputs)
            recorded.inputs[input.name] = must(graph.weights.at("given/" + input.name).read());
        for (const DeclaredTensor& output : graph.outputs)
            recorded.outputs.push_back(must(graph.weights.at("expected/" + output.name).read()));
        passed += tryOnCard(recorded);
    }
    std::cout << passed << " cases run on the card\n";
    EXPECT_GE(passed, 20);
}

} // namespace
} // namespace arenascope::test
