#pragma once

#include "engine/vision/sources/codecs.h"
#include "engine/vision/sources/frame_source.h"

namespace arenascope {

/// The frames of a video or a camera. It reads the first at once, so that a source that gives none
/// fails when it is opened.
Result<std::unique_ptr<FrameSource>> captureSource(SourceKind kind, std::string name,
                                                   std::unique_ptr<Capture> capture);

} // namespace arenascope
