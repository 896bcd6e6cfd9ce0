#pragma once

#include "engine/vision/sources/codecs.h"

namespace arenascope {

std::unique_ptr<Encoder> encodeFile(const std::filesystem::path& file, std::string_view fourcc,
                                    FrameSize size, double framesPerSecond);

} // namespace arenascope
