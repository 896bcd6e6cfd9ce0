#pragma once

#include "engine/vision/sources/image_file.h"
#include "engine/vision/sources/writers.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {

/// A file that tests/references/record_videos.py wrote.
inline std::filesystem::path videoPath(const std::filesystem::path& name) {
    return sourcePath("tests/references/videos") / name;
}

/// The bytes of a video that shows red and green above blue and white, 32 by 16 pixels.
inline std::string quadrantsVideo(const std::string& extension, int frames) {
    const TemporaryFolder folder;
    const auto file = folder.path() / ("quadrants" + extension);
    const Image image = must(readImage(imagePath("quadrants/plain.png")));
    const auto writer = must(VideoWriter::create(file, 25));
    for (int frame = 0; frame < frames; ++frame)
        must(writer->append(image));
    must(writer->finish());
    return readFile(file);
}

/// Matches a pixel that has been through a lossy codec.
inline auto isAbout(double red, double green, double blue) {
    return testing::Pointwise(testing::DoubleNear(16), {red, green, blue});
}

} // namespace arenascope::test
