#pragma once

#include "engine/backends/hand_over.h"
#include "engine/backends/sessions/session.h"

namespace arenascope::sessions {

/// Reads ONNX models. Its stand-ins are Foreign nodes.
class OnnxHandOver final : public HandOver {
public:
    explicit OnnxHandOver(Runtime runtime) : runtime_(std::move(runtime)) {}

    bool reads(const Model& model) const override;
    Model unsupportedNodesOf(const std::shared_ptr<const Model>& model) const override;
    Model wholeOf(const std::shared_ptr<const Model>& model, const Message& reason) const override;
    const Message* reasonFor(const Node& node) const override;

private:
    Runtime runtime_;
};

} // namespace arenascope::sessions
