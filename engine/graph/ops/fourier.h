#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// ONNX's DFT. The last axis holds a real number, or the two parts of a complex one.
struct Dft {
    enum Input { Signal, Length, Axis };

    bool inverse = false;
    bool oneSided = false; ///< The signal is real, and its spectrum has no negative frequencies.

    Signature signature() const { return {"DFT", 1, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerFourier(OperatorRegistry& registry);

} // namespace arenascope::ops
