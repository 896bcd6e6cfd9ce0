#pragma once

#include "engine/formats/mxnet/call.h"

namespace arenascope::mxnet {

void addDetectionRules(Rules& rules);
void addElementwiseRules(Rules& rules);
void addIndexingRules(Rules& rules);
void addLayerRules(Rules& rules);
void addNormalizationRules(Rules& rules);
void addPartitionRules(Rules& rules);
void addPoolingRules(Rules& rules);
void addRecurrentRules(Rules& rules);
void addReductionRules(Rules& rules);
void addReshapeRules(Rules& rules);
void addResizingRules(Rules& rules);
void addShapeRules(Rules& rules);

/// Whether `layout` puts the channels after the spatial axes.
inline bool channelsAreLast(Call& call) {
    return call.choice("layout", {"NCHW", "NCW", "NCDHW", "NHWC", "NWC", "NDHWC"}).ends_with('C');
}

inline float floatAttribute(Call& call, std::string_view name,
                            std::optional<double> byDefault = {}) {
    return static_cast<float>(call.number(name, byDefault));
}

/// ONNX's list of pads, from MXNet's one for each axis.
inline std::vector<Index> onBothSides(const std::vector<Index>& pads) {
    std::vector<Index> both = pads;
    both.insert(both.end(), pads.begin(), pads.end());
    return both;
}

} // namespace arenascope::mxnet
