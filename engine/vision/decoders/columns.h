#pragma once

#include "engine/vision/decoders/outputs.h"
#include "engine/vision/geometry.h"

namespace arenascope {

/// Reads a Table by what its columns stand for.
struct NamedColumns {
    Table table;
    std::span<const Column> names; ///< No more than the table has.

    bool has(Column name) const { return std::ranges::count(names, name) > 0; }
    float at(Index row, Column name) const {
        return table.at(row, std::ranges::find(names, name) - names.begin());
    }
};

/// From the model's own units to its input's pixels. Unless the recipe says which they are,
/// positions that all stay near the unit square are fractions.
inline Affine unitsToPixels(std::optional<Coordinates> coordinates, float farthest,
                            const ImageInput& input) {
    if (coordinates ? coordinates == Coordinates::Pixels : farthest > 2)
        return {};
    return Affine::scaling(static_cast<float>(input.width), static_cast<float>(input.height));
}

} // namespace arenascope
