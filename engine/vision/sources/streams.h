#pragma once

#include "engine/vision/sources/frame_source.h"

namespace arenascope {

/// Whether the source starts as "rtsp://" does, with any scheme.
bool isAddress(std::string_view source);

/// An address that turns out to be a finite file gives a Video, which drops nothing.
Result<std::unique_ptr<FrameSource>> openStreamSource(const std::string& address,
                                                      const SourceOptions& options,
                                                      const std::stop_token& stop);

} // namespace arenascope
