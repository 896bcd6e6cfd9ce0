#pragma once

#include "engine/backends/backend_options.h"
#include "engine/backends/onnxruntime/tensorrt/batch_sessions.h"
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

    /// The same for batches up to `most`. Null if that leaves all of them, or none.
    std::optional<ShapeProfile> upTo(BatchAxis batch, Index most) const;

    /// Covers a tensor inside the model too, which an engine reads where the graph is split.
    Status add(const std::string& tensor);
    /// The provider's options.
    BackendOptions options() const;

private:
    void coverOneFixedInput(const WrittenGraph& graph);
    void narrowToRequirements();
    bool meetsRequirements(std::size_t symbol, std::span<const Index> sizes) const;

    Types inputs_;                         ///< Over symbols of our own.
    std::map<std::string, Value> tensors_; ///< Those whose types our own rules give.
    std::vector<Index> least_;             ///< By symbol.
    std::vector<Index> most_;
    std::vector<std::vector<Requirement>> requirements_; ///< Those that concern no other symbol.
    std::map<std::string, std::vector<Dim>> covered_;
};

} // namespace arenascope::tensorrt
