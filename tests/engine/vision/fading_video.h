#pragma once

#include <string>

namespace arenascope::test {

/// A video file's bytes: a black, a grey and a white frame of 16 by 8 pixels, 25 to the second.
inline std::string fadingVideo() {
    std::string video = "YUV4MPEG2 W16 H8 F25:1 C444\n";
    for (const char brightness : {'\x10', '\x7E', '\xEB'})
        video += "FRAME\n" + std::string(128, brightness) + std::string(256, '\x80');
    return video;
}

} // namespace arenascope::test
