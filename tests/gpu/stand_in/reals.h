#pragma once

#include "engine/core/data_type.h"

#include <span>
#include <vector>

namespace arenascope::stand_in {

/// Float32 or Float16 elements, read as floats.
class Reals {
public:
    Reals(const void* elements, DataType type, std::size_t count, bool roundsToTf32 = false);
    Reals(const Reals&) = delete;
    Reals& operator=(const Reals&) = delete;

    const float* data() const { return data_; }
    float operator[](std::size_t index) const { return data_[index]; }

private:
    std::vector<float> converted_;
    const float* data_;
};

void storeReals(std::span<const float> values, void* elements, DataType type);

/// One of the factors that the libraries read from the host during the call.
float hostFactor(const void* factor);

/// Whether the card rounds float32 operands where that is `allowed`.
bool usesTf32(bool allowed);

/// A matrix whose rows are `lead` apart, or its transpose.
struct Rows {
    const float* data = nullptr;
    int lead = 0;
    bool transposed = false;
};

/// Adds scale·left·right to `sums`, whose rows are `lead` apart.
void addProduct(int rows, int columns, int depth, float scale, const Rows& left, const Rows& right,
                float* sums, int lead);

} // namespace arenascope::stand_in
