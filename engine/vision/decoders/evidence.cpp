#include "engine/vision/decoders/evidence.h"

#include <cmath>

namespace arenascope {
namespace {

/// A box may reach past the input's edge, but not by all of its size.
constexpr float kLargestFraction = 2;

/// The least and the most, with 0 counted among the values.
std::pair<float, float> rangeOfTable(Table table) {
    if (table.columnStride != 1)
        table = table.transposed();
    float least = 0;
    float most = 0;
    for (Index row = 0; row < table.rows; ++row) {
        const float* values = table.values + row * table.rowStride;
#pragma omp simd reduction(min : least) reduction(max : most)
        for (Index column = 0; column < table.columns; ++column) {
            least = values[column] < least ? values[column] : least;
            most = values[column] > most ? values[column] : most;
        }
    }
    return {least, most};
}

} // namespace

Status checkAreScores(const Table& scores) {
    constexpr float kRounding = 0.02F; // Of a quantised model.
    if (const auto [least, most] = rangeOfTable(scores); least < -kRounding || most > 1 + kRounding)
        return invalid("its scores would not be from 0 to 1");
    return {};
}

Status checkAreClasses(const Table& classes, Index count) {
    for (Index row = 0; row < classes.rows; ++row) {
        const float index = classes.at(row, 0);
        if (index > std::floor(index))
            return invalid("its classes would not be whole numbers");
        if (count > 0 && index >= static_cast<float>(count))
            return invalid("it would have more classes than the {} that its metadata names", count);
    }
    return {};
}

Status checkAreCorners(const Table& boxes) {
    Index insideOut = 0;
    for (Index row = 0; row < boxes.rows; ++row)
        insideOut += boxes.at(row, 2) < boxes.at(row, 0) || boxes.at(row, 3) < boxes.at(row, 1);
    if (4 * insideOut > boxes.rows)
        return invalid("its boxes are not pairs of corners");
    return {};
}

Status checkAreFractions(const Table& boxes) {
    if (const auto [least, most] = rangeOfTable(boxes);
        least < 1 - kLargestFraction || most > kLargestFraction)
        return invalid("its boxes are not fractions of the input");
    return {};
}

Status checkArePixels(const Table& boxes) {
    if (const float most = rangeOfTable(boxes).second; most > 0 && most <= kLargestFraction)
        return invalid("its boxes are not in pixels");
    return {};
}

} // namespace arenascope
