#pragma once

#include "engine/backends/hand_over.h"
#include "engine/backends/onnxruntime/options.h"

namespace arenascope::ort {

/// Reads ONNX models. Its stand-ins are Foreign nodes.
class OrtHandOver final : public HandOver {
public:
    /// `options` are for the sessions that find out the types of the stand-ins' outputs.
    explicit OrtHandOver(SessionOptions options) : options_(std::move(options)) {}

    bool reads(const Model& model) const override;
    Model unsupportedNodesOf(const std::shared_ptr<const Model>& model) const override;
    Model wholeOf(const std::shared_ptr<const Model>& model, const Message& reason) const override;
    const Message* reasonFor(const Node& node) const override;

private:
    SessionOptions options_;
};

} // namespace arenascope::ort
