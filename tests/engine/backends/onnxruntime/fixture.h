#pragma once

#include "engine/compile/compile.h"
#include "engine/execute/bindings.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {

class WithOnnxRuntime : public testing::Test {
protected:
    void SetUp() override {
        for (const auto& [name, reason] : unusableBackends())
            if (name == "onnxruntime")
                GTEST_SKIP() << reason.text();
    }
};

/// Compiles once, and runs on inputs of any size that was planned for.
class Compiled {
public:
    Compiled(std::shared_ptr<const Model> model, const CompileOptions& options)
        : program(must(compile(std::move(model), options))),
          executor_(must(Executor::create(program))) {}

    /// Gives the first output.
    Result<Tensor> run(const Tensor& input) {
        std::vector<Tensor> results;
        for (const Port& port : program->outputs)
            results.push_back(must(Tensor::zeros(port.type.dtype, largest(port.type.shape))));
        std::vector<TensorView> outputs(results.begin(), results.end());
        TRY(executor_->run(std::array<TensorView, 1>{input}, outputs));
        return Tensor::copyOf(outputs.front());
    }

    /// The back end of each partition, in order.
    std::vector<std::string> partitions() const {
        std::vector<std::string> names;
        for (const StepSummary& step : program->steps)
            if (names.empty() || names.back() != step.backend)
                names.push_back(step.backend);
        return names;
    }

    std::shared_ptr<const Program> program;

private:
    std::unique_ptr<Executor> executor_;
};

inline std::vector<float> floatsOf(const Tensor& tensor) {
    return {tensor.values<float>().begin(), tensor.values<float>().end()};
}

} // namespace arenascope::test
