#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// ArgMax and ArgMin.
struct ArgExtreme {
    bool largest = true;
    Index axis = 0;
    bool keepDims = true;
    bool selectLastIndex = false;

    Signature signature() const { return {largest ? "ArgMax" : "ArgMin"}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data and the count. Outputs: the values and their indices.
struct TopK {
    Index axis = -1;
    bool largest = true;

    Signature signature() const { return {"TopK", 2, 2}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Gives a row for each axis, and a column for each element that is not zero.
struct NonZero {
    Signature signature() const { return {"NonZero"}; }
    Result<Types> infer(Inference& in) const;
};

/// The different elements, or the different slices along an axis.
struct Unique {
    enum Output { Values, FirstPlaces, Inverse, Counts };

    std::optional<Index> axis;
    bool sorted = true; ///< Otherwise they come in the order in which they first occur.

    Signature signature() const { return {"Unique"}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Gives the image, the class and the index of each box that is kept.
struct NonMaxSuppression {
    enum Input { Boxes, Scores, MostPerClass, OverlapThreshold, ScoreThreshold };

    bool centerPointBox = false; ///< A box is its centre and size, not two corners.

    Signature signature() const { return {"NonMaxSuppression", 2, 5}; }
    void describe(AttributeBinder& field) { field("center_point_box", centerPointBox); }
    Result<Types> infer(Inference& in) const;
};

void registerSelection(OperatorRegistry& registry);

} // namespace arenascope::ops
