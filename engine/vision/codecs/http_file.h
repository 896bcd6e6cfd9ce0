#pragma once

#include "engine/vision/codecs/ffmpeg.h"
#include "engine/vision/codecs/http_request.h"

namespace arenascope {

/// A file on a server, for FFmpeg to read. FFmpeg's own HTTP would follow any redirect, and take a
/// chunked body that breaks off for whole. Null if it cannot be opened, and the session, which must
/// outlive it, then says why.
std::shared_ptr<AVIOContext> openHttpFile(HttpSession& session, const std::string& address,
                                          ByteRange range = {});

} // namespace arenascope
