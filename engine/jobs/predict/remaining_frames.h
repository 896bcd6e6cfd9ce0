#pragma once

#include "engine/jobs/predict/written_rows.h"

namespace arenascope {

/// A video without the frames that are done.
class RemainingFrames final : public FrameSource {
public:
    using Identify = std::function<std::string(const Frame&)>;

    /// `earlier` must outlive it. `identify` gives a frame's `source_id`.
    RemainingFrames(std::unique_ptr<FrameSource> video, const WrittenRows& earlier,
                    Identify identify)
        : video_(std::move(video)), earlier_(earlier), identify_(std::move(identify)) {}

    SourceKind kind() const override { return video_->kind(); }
    std::optional<Index> frameCount() const override;
    Result<std::optional<Frame>> take(const std::stop_token& stop) override;

private:
    std::unique_ptr<FrameSource> video_;
    const WrittenRows& earlier_;
    Identify identify_;
};

} // namespace arenascope
