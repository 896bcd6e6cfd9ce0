#pragma once

#include "engine/verify/layer_check.h"

namespace arenascope {

/// One of the two things that are compared.
struct Contender {
    std::shared_ptr<const Model> model;
    CompileOptions options;
};

struct VerifyOptions {
    /// By the first model's names. With none, they are seeded, at the sizes that its options give.
    NamedTensors inputs;
    /// The default follows the precision of both sides. With one given, the outputs alone decide.
    std::optional<double> tolerance;
    /// Gets each side's Program, once.
    std::function<void(const Program&)> onProgram;
};

struct FirstDifference : TensorError {
    std::string node; ///< As written in the first model.
    std::string op;
};

struct Verification {
    double tolerance = 0;
    double maxError = 0;
    std::vector<TensorError> outputs; ///< Without those that are random or unstable.
    std::vector<Message> unchecked;   ///< Why, for each of those.
    /// For a quantised model whose outputs are beyond the tolerance.
    std::optional<LayerCheck> layers;
    /// Null if the outputs agree, or if no node makes one that differs.
    std::optional<FirstDifference> firstDifference;

    bool differ() const { return maxError > tolerance && !(layers && layers->explains(maxError)); }
    /// With an output unchecked, the sides may neither agree nor differ.
    bool agree() const { return !differ() && unchecked.empty(); }
};

/// Runs both sides on the same inputs. If their outputs differ, it compares the tensors inside
/// that have the same name in both. Inputs and outputs pair up by name, or else by position.
Result<Verification> verify(const Contender& first, const Contender& second,
                            const VerifyOptions& options = {});

} // namespace arenascope
