#pragma once

#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/load/open_model.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

// The tuned path rewrites the graph. Each test of this fixture holds one rewrite to the plain path,
// which makes none, and checks that the rewrite took place.

namespace arenascope::test {

using Names = std::vector<std::string>;

class Tuned : public testing::Test {
protected:
    /// Gives the names of the tuned path's steps.
    Names expectPathsAgree(const Names& outputs) {
        const auto model = m.finish(outputs);
        std::map<std::string, Tensor> inputs;
        for (const DeclaredTensor& input : model->graph.inputs) {
            Shape shape;
            for (const DeclaredDim& dim : *input.shape)
                shape.append(std::holds_alternative<Index>(dim) ? std::get<Index>(dim) : 3);
            inputs[input.name] = randomTensor(shape, inputs.size());
        }
        const auto plain = must(runOnce(model, inputs, {.backend = "cpu-plain", .threads = 1}));
        const auto tuned = must(runOnce(model, inputs, {.threads = 3}));
        for (std::size_t i = 0; i < plain.size(); ++i)
            EXPECT_LT(relativeError(tuned[i], plain[i]), 1e-5) << outputs[i];

        Names steps;
        const auto program = must(compile(model, {.threads = 1}));
        for (const StepSummary& step : program->steps) {
            steps.push_back(step.name);
            operators.push_back(step.op);
        }
        return steps;
    }

    std::string conv(const std::string& input, Index from, Index to) {
        return m.node("Conv", {input, m.weight({to, from, 3, 3}), m.weight({to})},
                      {{"pads", Ints{1, 1, 1, 1}}});
    }
    std::string batchNorm(const std::string& input, Index channels) {
        const auto variance = m.node("Abs", {m.weight({channels})});
        return m.node("BatchNormalization", {input, m.weight({channels}), m.weight({channels}),
                                             m.weight({channels}), variance});
    }
    std::string scalar(float value) { return m.constant(Tensor::scalar(value)); }

    Names operators; ///< Of the same steps.
    ModelWriter m;
    std::string x = m.input("x", {2, 3, 9, 8});
};

} // namespace arenascope::test
