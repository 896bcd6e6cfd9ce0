#pragma once

#include "engine/backends/cuda/steps/site.h"

#include <unordered_map>

namespace arenascope::cuda {

/// A refusal gives its reason.
Result<Kernel> makeStep(Site site);

/// Finds, for an operator, the function that makes its step.
class StepTable {
public:
    template <class Op>
    void add(Result<Kernel> (*make)(const Op&, Site&)) {
        makers_[typeid(Op)] = [make](Site& site) { return make(*site.node.op.as<Op>(), site); };
    }

    Result<Kernel> make(Site& site) const;

private:
    std::unordered_map<std::type_index, std::function<Result<Kernel>(Site&)>> makers_;
};

/// Whether it is a FusedConv that, with the channels last, is a product of matrices.
bool isPointwise(const Graph& graph, const Node& node);
Result<Kernel> makeFusedMatMul(const ops::FusedMatMul& op, Site& site);

void addArithmeticSteps(StepTable& table);
void addAttentionSteps(StepTable& table);
void addConvolutionSteps(StepTable& table);
void addLineSteps(StepTable& table);
void addMovementSteps(StepTable& table);
void addProductSteps(StepTable& table);
void addRecurrentSteps(StepTable& table);
void addResamplingSteps(StepTable& table);

} // namespace arenascope::cuda
