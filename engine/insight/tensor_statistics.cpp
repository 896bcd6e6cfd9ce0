#include "engine/insight/tensor_statistics.h"

#include <cmath>

namespace arenascope {
namespace {

template <class Visit>
void forEachNumber(const TensorView& tensor, const Visit& visit) {
    std::array<double, 1024> numbers;
    for (Index first = 0; first < tensor.elements(); first += std::ssize(numbers)) {
        const Shape part{std::min(std::ssize(numbers), tensor.elements() - first)};
        convertElements({tensor.raw() + first * byteSize(tensor.type), tensor.type, part},
                        {numbers.data(), DataType::Float64, part});
        std::ranges::for_each(std::span(numbers).first(part[0]), visit);
    }
}

} // namespace

TensorStatistics statisticsOf(const TensorView& tensor, int bins) {
    TensorStatistics result{.elements = tensor.elements()};
    double low = INFINITY;
    double high = -low;
    double mean = 0;
    forEachNumber(tensor, [&](double x) {
        result.zeros += x == 0;
        result.nans += std::isnan(x);
        result.infinities += std::isinf(x);
        if (std::isfinite(x)) {
            low = std::min(low, x);
            high = std::max(high, x);
            mean += x / static_cast<double>(result.elements);
        }
    });
    if (result.finite() == 0)
        return result;
    const auto finite = static_cast<double>(result.finite());
    result.minimum = low;
    result.maximum = high;
    result.mean = mean * (static_cast<double>(result.elements) / finite);

    // Halves, since the range of a float64 tensor may itself be too large for a double.
    const double halfRange = high / 2 - low / 2;
    double squares = 0;
    result.histogram.resize(bins);
    forEachNumber(tensor, [&](double x) {
        if (!std::isfinite(x))
            return;
        squares += (x - result.mean) * (x - result.mean);
        const double place = halfRange > 0 ? (x / 2 - low / 2) / halfRange : 0.5;
        ++result.histogram[std::min(static_cast<int>(place * bins), bins - 1)];
    });
    result.deviation = std::sqrt(squares / finite);
    return result;
}

} // namespace arenascope
