#pragma once

#include "engine/jobs/capacity/crews.h"

namespace arenascope {

/// The files that a load's frames come from: a video, or the first photos of a folder.
struct FrameFiles {
    std::vector<std::string> paths;
    bool isVideo = false;

    /// It leaves out the photos that cannot be read, with a notice.
    static Result<FrameFiles> of(const std::string& source, const JobControl& control);
};

/// Each worker goes round those frames by itself.
Result<Duty> frameDuty(const std::string& source, const std::string& recipe,
                       const JobControl& control);

} // namespace arenascope
