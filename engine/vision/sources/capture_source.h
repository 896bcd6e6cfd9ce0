#pragma once

#include "engine/vision/sources/codecs.h"

namespace arenascope {

/// The frames of a video, a camera or a stream. It waits for the first, so that a source that gives
/// none fails when it is opened. A live one is read by a thread that keeps only the newest frame.
Result<std::unique_ptr<FrameSource>> captureSource(SourceKind kind, std::string name,
                                                   std::unique_ptr<Capture> capture,
                                                   const SourceOptions& options = {},
                                                   const std::stop_token& stop = {});

} // namespace arenascope
