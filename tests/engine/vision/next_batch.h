#pragma once

#include "engine/vision/sources/frame_source.h"

namespace arenascope::test {

/// Takes and loads the next `most` frames: fewer at the end, and none after it.
inline Result<std::vector<Frame>> nextBatch(FrameSource& source, Index most,
                                            const std::stop_token& stop = {}) {
    std::vector<Frame> frames;
    while (std::ssize(frames) < most) {
        std::optional<Frame> frame = TRY(source.take(stop));
        if (!frame)
            break;
        source.load(frames.emplace_back(std::move(*frame)));
    }
    return frames;
}

} // namespace arenascope::test
