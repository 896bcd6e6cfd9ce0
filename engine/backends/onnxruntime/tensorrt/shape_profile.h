#pragma once

#include "engine/backends/backend_options.h"
#include "engine/graph/builder.h"
#include "engine/graph/model.h"

namespace arenascope::tensorrt {

/// Whether the provider can read this name in a profile.
bool fitsInProfile(std::string_view tensor);

/// The range of sizes that engines are built for. They are tuned for the largest.
class ShapeProfile {
public:
    /// Covers the inputs that are open in `model`, once `fixedDims` have their sizes.
    ShapeProfile(const Model& model, const Types& inputs,
                 const std::map<std::string, Index>& fixedDims, Evaluator evaluator);

    /// Covers a tensor inside the model too, which an engine reads where the graph is split.
    Status add(const std::string& tensor);
    /// The provider's options; none if no tensor is open.
    BackendOptions options() const;

private:
    struct Range {
        std::vector<Index> least;
        std::vector<Index> most;
    };

    void narrowToRequirements(const Graph& graph);
    Range rangeOf(std::span<const Dim> extents) const;

    std::map<std::string, Value> tensors_; ///< Those whose types our own rules give.
    std::vector<Index> least_;             ///< By symbol.
    std::vector<Index> most_;
    std::map<std::string, Range> ranges_;
};

} // namespace arenascope::tensorrt
