#pragma once

#include "engine/backends/cpu/kernel_table.h"
#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/backends/cpu/simd/window.h"
#include "engine/graph/ops/recurrent.h"

namespace arenascope::cpu {

/// Some of the state's units. One thread takes them through a whole step, so their weights and
/// gates stay in its cache.
struct UnitSlice {
    simd::Range units;
    simd::PackedMatrix state; ///< To their gates. Of a GRU, only z's and r's.
};

/// One direction's matrices, packed once instead of at every step.
struct RecurrentWeights {
    simd::PackedMatrix input; ///< With the bias. It gives all gates of one slice after another.
    std::vector<UnitSlice> slices; ///< A GRU has one, since its r must be known for all units.
    simd::PackedMatrix candidate;  ///< A GRU's.

    std::size_t bytes() const;
};

/// What each gate starts from, out of one direction's two biases. Null ones are zeros.
template <class T>
void sumBiases(const ops::Recurrent& op, const T* biases, std::span<T> gates) {
    const Index width = std::ssize(gates);
    const Index summed = op.linearBeforeReset ? 2 * width / op.gates() : width;
    for (Index i = 0; i < width; ++i)
        gates[i] = biases == nullptr ? 0 : i < summed ? biases[i] + biases[width + i] : biases[i];
}

/// One for each direction. None unless they are float32 constants.
Result<std::vector<RecurrentWeights>> packRecurrentWeights(const ops::Recurrent& op,
                                                           const Site& site);

/// The portable kernel, on such weights if there are any.
Result<Kernel> makeRecurrentOn(std::vector<RecurrentWeights> packed, const ops::Recurrent& op,
                               const Site& site);

} // namespace arenascope::cpu
