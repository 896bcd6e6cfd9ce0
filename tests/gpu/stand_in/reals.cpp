#include "tests/gpu/stand_in/reals.h"

#include "tests/gpu/stand_in/blocks.h"
#include "tests/gpu/stand_in/ledger.h"

#include <cblas.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace arenascope::stand_in {
namespace {

/// Keeps ten bits of the fraction.
float roundedToTf32(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return std::isfinite(value) ? std::bit_cast<float>((bits + 0x1000) & ~0x1FFFU) : value;
}

} // namespace

Reals::Reals(const void* elements, DataType type, std::size_t count, bool roundsToTf32)
    : data_(static_cast<const float*>(elements)) {
    if (type == DataType::Float32 && !roundsToTf32)
        return;
    converted_.resize(count);
    if (type == DataType::Float32)
        std::ranges::transform(std::span(data_, count), converted_.begin(), roundedToTf32);
    else
        std::ranges::transform(std::span(static_cast<const Float16*>(elements), count),
                               converted_.begin(),
                               [](Float16 half) { return static_cast<float>(half); });
    data_ = converted_.data();
}

void storeReals(std::span<const float> values, void* elements, DataType type) {
    if (type == DataType::Float32)
        std::ranges::copy(values, static_cast<float*>(elements));
    else
        std::ranges::transform(values, static_cast<Float16*>(elements),
                               [](float value) { return Float16(value); });
}

float hostFactor(const void* factor) {
    require(locate("a factor", factor, sizeof(float), false).side() != Side::Card,
            "a factor is not on the host");
    return *static_cast<const float*>(factor);
}

bool usesTf32(bool allowed) {
    return allowed && ledger().machine.capability >= 80;
}

void addProduct(int rows, int columns, int depth, float scale, const Rows& left, const Rows& right,
                float* sums, int lead) {
    // As the CPU back end has it, so that neither changes the other's results.
    [[maybe_unused]] static const bool singleThreaded = (openblas_set_num_threads(1), true);
    cblas_sgemm(CblasRowMajor, left.transposed ? CblasTrans : CblasNoTrans,
                right.transposed ? CblasTrans : CblasNoTrans, rows, columns, depth, scale,
                left.data, left.lead, right.data, right.lead, 1, sums, lead);
}

} // namespace arenascope::stand_in
