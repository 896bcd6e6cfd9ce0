#pragma once

#include "engine/vision/codecs/demuxer.h"
#include "engine/vision/sources/codecs.h"

namespace arenascope {

Result<std::unique_ptr<Capture>> decodeVideo(std::unique_ptr<Demuxer> demuxer, int mostThreads);

} // namespace arenascope
