#pragma once

#include "engine/backends/cuda/kernels/movement.h"

namespace arenascope::cuda {

/// A RotaryEmbedding of heads of `size` elements.
struct Rotate {
    int count = 0;
    int size = 0;
    int pairs = 0;
    bool interleaved = false;
    /// From a head's number to its place among the positions, or else to its row of angles.
    Walk<1> tokens;
    int angleRows = 0;
    Elements positions; ///< Optional.
    Elements cosines;
    Elements sines;
    Elements input;
    Elements output;
    IndexFault* fault = nullptr;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int element = index % size;
        if (element >= 2 * pairs) {
            output.set(index, input, index);
            return;
        }
        const int token = tokens.offsets(index / size)[0];
        const std::int64_t row = positions.present() ? positions.whole(token) : token;
        if (row < 0 || row >= angleRows) {
            *fault = {row, angleRows};
            return;
        }
        const int angle =
            static_cast<int>(row) * pairs + (interleaved ? element / 2 : element % pairs);
        const int apart = interleaved ? 1 : pairs;
        const bool isReal = interleaved ? element % 2 == 0 : element < pairs;
        const float partner = isReal ? -input.real(index + apart) : input.real(index - apart);
        output.setReal(index,
                       input.real(index) * cosines.real(angle) + partner * sines.real(angle));
    }
};

} // namespace arenascope::cuda
