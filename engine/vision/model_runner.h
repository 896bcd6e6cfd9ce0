#pragma once

#include "engine/execute/bindings.h"
#include "engine/vision/decoders/outputs.h"

namespace arenascope {

/// Runs a Program on images, with an Executor, inputs and outputs of its own.
class ModelRunner {
public:
    static Result<std::shared_ptr<ModelRunner>> create(std::shared_ptr<const Program> program);
    ModelRunner(Bindings bindings, std::unique_ptr<Executor> executor);

    const Program& program() const { return executor_->program(); }
    /// It stays valid for as long as the runner does.
    ModelFacts facts(const ImageInput& input);

    /// How many images one run takes: 1, unless every output can be taken apart again by image.
    Index capacity() const { return capacity_; }
    /// Gives a flexible input this width and height, until the next call.
    Status resize(const ImageInput& input, std::array<Index, 2> size);
    TensorView inputRow(Index row) const;
    /// A copy of all inputs for the first row alone. It fills a batch that the model fixes.
    Result<std::vector<Tensor>> inputsOfFirstRow();

    /// Runs on the first `images` rows, and gives the heap calls that this made.
    Result<std::uint64_t> run(Index images, const RunControl& control);
    /// Valid until the next call.
    Outputs outputsOf(Index row);

private:
    void fillSideInputs();

    Bindings bindings_;
    std::unique_ptr<Executor> executor_;
    Index capacity_ = 1;
    std::array<Index, 2> size_{}; ///< The input's width and height.
    std::vector<bool> rowPerImage_;
    std::vector<Output> outputs_;
    std::vector<std::vector<float>> converted_; ///< For outputs that are not float32.
};

} // namespace arenascope
