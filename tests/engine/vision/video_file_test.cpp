#include "tests/engine/vision/fading_video.h"
#include "tests/engine/vision/recorded_video.h"

namespace arenascope::test {
namespace {

using namespace testing;

std::vector<Index> framesWithErrors(const std::vector<Frame>& frames) {
    std::vector<Index> indices;
    for (const Frame& frame : frames)
        if (!frame.image)
            indices.push_back(frame.index);
    return indices;
}

/// Sets the matrix in the track's header, as a phone does that is held another way.
std::string withQuarterTurns(std::string mp4, int clockwise) {
    constexpr std::array kCosines{1, 0, -1, 0};
    const int cosine = kCosines[clockwise];
    const int sine = kCosines[(clockwise + 3) % 4];
    const std::size_t matrix = mp4.find("tkhd") + 44;
    for (const auto& [entry, value] : {std::pair{0, cosine}, {1, sine}, {3, -sine}, {4, cosine}}) {
        mp4[matrix + 4 * entry] = static_cast<char>(value >> 8);
        mp4[matrix + 4 * entry + 1] = static_cast<char>(value);
    }
    return mp4;
}

TEST(VideoFile, GivesItsFramesInOrder) {
    const TemporaryFolder folder;
    const auto source = must(openFrameSource(folder.write("fade:in.y4m", fadingVideo())));

    EXPECT_EQ(source->kind(), SourceKind::Video);
    EXPECT_EQ(source->framesPerSecond(), 25);
    std::vector<int> greys;
    for (const Frame& frame : must(source->nextBatch(10)))
        greys.push_back(pixelAt(must(frame.image), 15, 7)[1]);
    EXPECT_THAT(greys, Pointwise(DoubleNear(2), {0, 128, 255}));
}

TEST(VideoFile, OfBareJpegFramesIsNotTakenForItsFirst) {
    const TemporaryFolder folder;
    const std::string frame = readFile(imagePath("quadrants/plain.jpg"));
    EXPECT_THAT(allFrames(folder.write("camera.MJPEG", frame + frame + frame)), SizeIs(3));
}

TEST(VideoFile, IsTurnedAsItsHeaderSays) {
    const TemporaryFolder folder;
    const std::string mp4 = quadrantsVideo(".mp4", 1);
    const std::array topLeft{isAbout(255, 0, 0), isAbout(0, 0, 255), isAbout(255, 255, 255),
                             isAbout(0, 255, 0)};
    for (int turns = 0; turns < 4; ++turns) {
        const auto file = folder.write("a.mp4", withQuarterTurns(mp4, turns));
        const Image image = must(allFrames(file).at(0).image);
        EXPECT_EQ(image.width, turns % 2 == 0 ? 32 : 16);
        EXPECT_THAT(pixelAt(image, 4, 4), topLeft[turns]) << turns;
    }
}

TEST(VideoFile, GoesOnAfterADamagedFrame) {
    std::string avi = quadrantsVideo(".avi", 10);
    std::size_t start = avi.find("movi");
    for (int frame = 0; frame <= 4; ++frame)
        start = avi.find("\xFF\xD8", start + 1);
    std::fill_n(&avi[start], avi.find("\xFF\xD9", start) - start, '\0');

    const TemporaryFolder folder;
    const std::vector<Frame> frames = allFrames(folder.write("a.avi", avi));
    ASSERT_THAT(frames, SizeIs(10));
    EXPECT_THAT(framesWithErrors(frames), ElementsAre(4));
    EXPECT_THAT(errorOf(frames[4].image), EndsWith("a.avi: frame 4 cannot be decoded"));
}

TEST(VideoFile, ThatIsCutOffEndsWithAnError) {
    const TemporaryFolder folder;
    for (const std::string extension : {".avi", ".mkv"}) {
        SCOPED_TRACE(extension);
        const std::string whole = quadrantsVideo(extension, 200);
        EXPECT_THAT(framesWithErrors(allFrames(folder.write("a" + extension, whole))), IsEmpty());

        // An AVI file that ends between two frames passes for whole.
        const std::size_t half = whole.size() / 2;
        const std::size_t cut = extension == ".avi" ? whole.find("\xFF\xD9", half) : half;
        const auto frames = allFrames(folder.write("a" + extension, whole.substr(0, cut)));
        ASSERT_THAT(frames, SizeIs(AllOf(Gt(10), Lt(200))));
        EXPECT_THAT(errorOf(frames.back().image), HasSubstr("the video is cut off"));
    }
}

} // namespace
} // namespace arenascope::test
