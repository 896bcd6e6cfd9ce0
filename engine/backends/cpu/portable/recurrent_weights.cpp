#include "engine/backends/cpu/portable/recurrent_weights.h"

namespace arenascope::cpu {

Result<std::vector<RecurrentWeights>> packRecurrentWeights(const ops::Recurrent& op,
                                                           const Site& site) {
    const Constant* ofInput = site.graph.constant(site.node.input(ops::Recurrent::Weights));
    const Constant* ofState = site.graph.constant(site.node.input(ops::Recurrent::Recurrence));
    const ValueId biasId = site.node.input(ops::Recurrent::Bias);
    const Constant* ofBias = site.graph.constant(biasId);
    std::vector<RecurrentWeights> packed;
    if (ofInput == nullptr || ofState == nullptr || ofInput->type() != DataType::Float32 ||
        ofInput->elements() == 0 || (biasId != kAbsent && ofBias == nullptr))
        return packed;
    const Tensor inputs = TRY(ofInput->read());
    const Tensor states = TRY(ofState->read());
    const Tensor biases = ofBias != nullptr ? TRY(ofBias->read()) : Tensor();
    const Index size = states.shape[2];
    const Index stateGates = op.kind == ops::Recurrent::Kind::Gru ? 2 : op.gates();
    for (Index way = 0; way < op.directions(); ++way) {
        std::vector<float> bias(op.gates() * size);
        if (ofBias != nullptr)
            sumBiases<float>(op, biases.as<float>() + 2 * way * bias.size(), bias);
        const auto pack = [&](const Tensor& all, Index firstGate, Index gates,
                              const float* added = nullptr) {
            const Index depth = all.shape[2];
            const float* first = all.as<float>() + (way * op.gates() + firstGate) * size * depth;
            return simd::PackedMatrix::pack({first, depth, true}, depth, gates * size, added);
        };
        RecurrentWeights& weights = packed.emplace_back();
        weights.input = TRY(pack(inputs, 0, op.gates(), bias.data()));
        weights.state = TRY(pack(states, 0, stateGates));
        if (stateGates < op.gates())
            weights.candidate = TRY(pack(states, stateGates, 1));
    }
    return packed;
}

} // namespace arenascope::cpu
