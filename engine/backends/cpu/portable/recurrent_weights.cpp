#include "engine/backends/cpu/portable/recurrent_weights.h"

namespace arenascope::cpu {
namespace {

/// One for each thread that would have enough to do.
std::vector<simd::Range> sliceUnits(const ops::Recurrent& op, Index size, int threads) {
    constexpr Index kLeastWeights = 1 << 14;
    constexpr Index kUnitsInLine = 16; // No two threads write one cache line.
    const simd::Range lines{0, ceilDivide(size, kUnitsInLine)};
    const Index most = std::min(op.gates() * size * size / kLeastWeights, lines.size());
    const Index count =
        op.kind == ops::Recurrent::Kind::Gru ? 1 : std::clamp<Index>(most, 1, threads);
    std::vector<simd::Range> slices(count);
    for (Index i = 0; i < count; ++i)
        slices[i] = {lines.part(i, count).begin * kUnitsInLine,
                     std::min(lines.part(i, count).end * kUnitsInLine, size)};
    return slices;
}

/// From a row of `depth` floats for each gate and unit, to the order of slice, gate and unit.
std::vector<float> inOrderOfSlices(const float* rows, Index gates, Index depth,
                                   std::span<const simd::Range> slices) {
    const Index size = slices.back().end;
    std::vector<float> ordered;
    ordered.reserve(gates * size * depth);
    for (const simd::Range& units : slices)
        for (Index gate = 0; gate < gates; ++gate)
            ordered.insert(ordered.end(), rows + (gate * size + units.begin) * depth,
                           rows + (gate * size + units.end) * depth);
    return ordered;
}

Result<simd::PackedMatrix> packRows(const float* rows, Index count, Index depth,
                                    const float* bias = nullptr) {
    return simd::PackedMatrix::pack({rows, depth, true}, depth, count, bias);
}

} // namespace

std::size_t RecurrentWeights::bytes() const {
    std::size_t total = input.packedBytes() + candidate.packedBytes();
    for (const UnitSlice& slice : slices)
        total += slice.state.packedBytes();
    return total;
}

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
    const Index depth = inputs.shape[2];
    const Index gates = op.gates();
    const Index width = gates * size;
    const Index stateGates = op.kind == ops::Recurrent::Kind::Gru ? 2 : gates;
    const std::vector<simd::Range> slices = sliceUnits(op, size, site.threads);
    for (Index way = 0; way < op.directions(); ++way) {
        std::vector<float> bias(width);
        if (ofBias != nullptr)
            sumBiases<float>(op, biases.as<float>() + 2 * way * width, bias);
        RecurrentWeights& weights = packed.emplace_back();
        const auto input =
            inOrderOfSlices(inputs.as<float>() + way * width * depth, gates, depth, slices);
        bias = inOrderOfSlices(bias.data(), gates, 1, slices);
        weights.input = TRY(packRows(input.data(), width, depth, bias.data()));

        const auto state =
            inOrderOfSlices(states.as<float>() + way * width * size, gates, size, slices);
        for (const simd::Range& units : slices) {
            const float* own = state.data() + gates * units.begin * size;
            simd::PackedMatrix matrix = TRY(packRows(own, stateGates * units.size(), size));
            weights.slices.push_back({units, std::move(matrix)});
        }
        if (stateGates < gates)
            weights.candidate = TRY(packRows(state.data() + stateGates * size * size, size, size));
    }
    return packed;
}

} // namespace arenascope::cpu
