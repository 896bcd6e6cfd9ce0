#pragma once

#include "engine/graph/ops/convolution.h"

// Operators that read an image at places which another input gives.

namespace arenascope::ops {

/// Inputs: data, and a grid of coordinates from -1 to 1, with the last spatial axis first.
struct GridSample {
    enum class Mode { Linear, Nearest, Cubic };
    enum class Padding { Zeros, Border, Reflection };

    Mode mode = Mode::Linear;
    Padding padding = Padding::Zeros;
    bool alignCorners = false;

    Signature signature() const { return {"GridSample", 2, 2}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, regions (x1, y1, x2, y2), and the image that each is in.
struct RoiAlign {
    enum class Mode { Average, Max };
    enum class Coordinates { HalfPixel, OutputHalfPixel };

    Mode mode = Mode::Average;
    Coordinates coordinates = Coordinates::HalfPixel;
    Index outputHeight = 1;
    Index outputWidth = 1;
    Index samplingRatio = 0; ///< Samples along each side of a bin. 0 takes about one per pixel.
    float spatialScale = 1;

    Signature signature() const { return {"RoiAlign", 3, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and regions (image, x1, y1, x2, y2).
struct MaxRoiPool {
    std::vector<Index> pooledShape;
    float spatialScale = 1;

    Signature signature() const { return {"MaxRoiPool", 2, 2}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// A convolution each of whose taps is moved by an offset, and may be scaled by a mask.
struct DeformConv {
    enum Input { Data, Weights, Offsets, Bias, Mask };

    Conv conv;
    Index offsetGroup = 1;

    Signature signature() const { return {"DeformConv", 3, 5}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const { return conv.macs(in, out); }
};

void registerSampling(OperatorRegistry& registry);

} // namespace arenascope::ops
