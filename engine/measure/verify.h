#pragma once

#include "engine/runtime/compile.h"

namespace arenascope {

/// One of the two things that are compared.
struct Contender {
    std::shared_ptr<const Model> model;
    CompileOptions options;
};

struct VerifyOptions {
    /// By the first model's names. With none, they are seeded, at the sizes that its options give.
    std::map<std::string, Tensor> inputs;
    std::optional<double> tolerance; ///< The default follows the precision of both sides.
    /// Gets each side's Program, once.
    std::function<void(const Program&)> onProgram;
};

/// How far a tensor of the second side is from the first's, as `relativeError` measures it.
struct TensorError {
    std::string tensor;
    double error = 0;
};

struct FirstDifference : TensorError {
    std::string node; ///< As written in the first model.
    std::string op;
};

struct Verification {
    double tolerance = 0;
    double maxError = 0;
    std::vector<TensorError> outputs;
    /// Null if the outputs agree, or if no node makes one that differs.
    std::optional<FirstDifference> firstDifference;

    bool agree() const { return maxError <= tolerance; }
};

/// Runs both sides on the same inputs. If their outputs differ, it compares the tensors inside
/// that have the same name in both. Inputs and outputs pair up by name, or else by position.
Result<Verification> verify(const Contender& first, const Contender& second,
                            const VerifyOptions& options = {});

} // namespace arenascope
