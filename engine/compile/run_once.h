#pragma once

#include "engine/compile/compile.h"
#include "engine/execute/executor.h"

namespace arenascope {

/// Runs a model that is compiled for exactly its inputs. It compiles again when they differ in
/// shape from the last ones, or in elements that a shape depends on.
class ExactRunner {
public:
    ExactRunner(std::shared_ptr<const Model> model, CompileOptions options,
                std::function<void(const Program&)> onProgram = {})
        : model_(std::move(model)), options_(std::move(options)), onProgram_(std::move(onProgram)) {
    }

    /// They are in the order of the model's inputs.
    Result<std::vector<Tensor>> run(std::span<const Tensor> inputs);

private:
    bool isCompiledFor(std::span<const Tensor> inputs) const;
    Status compileFor(std::span<const Tensor> inputs);

    std::shared_ptr<const Model> model_;
    CompileOptions options_;
    std::function<void(const Program&)> onProgram_;
    std::vector<Shape> shapes_;
    std::unique_ptr<Executor> executor_;
};

/// Compiles for exactly these inputs, given by name, and runs once.
/// The empty name stands for the only input.
Result<std::vector<Tensor>> runOnce(std::shared_ptr<const Model> model, const NamedTensors& inputs,
                                    CompileOptions options = {},
                                    const std::function<void(const Program&)>& onProgram = {});

} // namespace arenascope
