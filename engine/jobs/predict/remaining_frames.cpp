#include "engine/jobs/predict/remaining_frames.h"

namespace arenascope {

std::optional<Index> RemainingFrames::frameCount() const {
    const std::optional<Index> all = video_->frameCount();
    return all ? std::optional(*all - earlier_.rows() + earlier_.errors()) : std::nullopt;
}

Result<std::optional<Frame>> RemainingFrames::take(const std::stop_token& stop) {
    while (std::optional<Frame> frame = TRY(video_->take(stop))) {
        video_->load(*frame);
        if (!TRY(inFile(frame->source, earlier_.hasFrame(*frame, identify_(*frame)))))
            return frame;
        // Its place has a good row, which stays, but the failure must not pass for the end.
        if (frame->endsSourceEarly)
            return Failure(frame->image.error());
    }
    return std::nullopt;
}

} // namespace arenascope
