#include "tests/engine/vision/fading_video.h"
#include "tests/engine/vision/recorded_video.h"
#include "tests/engine/vision/scripted_server.h"

#include <nlohmann/json.hpp>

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

void expectSameFrame(const Frame& frame, const nlohmann::json& expected) {
    SCOPED_TRACE(frame.index);
    const Image image = must(frame.image);
    ASSERT_THAT(image,
                FieldsAre(expected["size"][0].get<int>(), expected["size"][1].get<int>(), _));
    // Vector code rounds its own way on each kind of processor.
    for (std::size_t quarter = 0; const std::array<int, 3>& found : quartersOf(image))
        EXPECT_THAT(found, Pointwise(DoubleNear(3),
                                     expected["quarters"][quarter++].get<std::vector<double>>()));
    if (!expected["time"].is_null()) {
        EXPECT_THAT(frame.time, Optional(DoubleNear(expected["time"].get<double>(), 1e-5)));
    }
}

TEST(VideoFile, EveryFormGivesTheFramesOfTheFfmpegProgram) {
    const auto forms = nlohmann::json::parse(readFile(videoPath("forms.json")));
    ASSERT_GE(forms.size(), 22);
    for (const auto& [name, expected] : forms.items()) {
        SCOPED_TRACE(name);
        const std::vector<Frame> frames = allFrames(videoPath("forms") / name);
        ASSERT_EQ(frames.size(), expected.size());
        for (const Frame& frame : frames) {
            // FFmpeg 8 tags the last frames of the untagged part with the next part's colours.
            if (name != "grows.h264" || frame.index == 0 || frame.index > 2)
                expectSameFrame(frame, expected[frame.index]);
        }
    }
}

TEST(VideoFile, GoesOnAfterItWasCancelled) {
    const auto source = must(openFrameSource(videoPath("index_last.mp4")));
    EXPECT_THAT(must(nextBatch(*source, 5)), SizeIs(5));
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(errorOf(source->take(stop.get_token())), "cancelled");
    EXPECT_THAT(must(nextBatch(*source, 1000)), SizeIs(195));
}

TEST(VideoFile, ThatIsAPlaylistOpensNothingElse) {
    const ScriptedServer server([](auto&) { return httpFile(readFile(videoPath("segment.ts"))); });
    const TemporaryFolder folder;
    folder.write("private.ts", readFile(videoPath("segment.ts")));
    const std::string remote = "http://" + server.host() + "/a.ts";
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"local.m3u8", hlsPlaylist({"private.ts"})},
             {"remote.m3u8", hlsPlaylist({remote})},
             {"disguised.mp4", "ffconcat version 1.0\nfile private.ts\n"},
             {"remote.mpd", dashManifest(remote)}})
        EXPECT_THAT(errorOf(openFrameSource(folder.write(name, text))), HasSubstr("is a playlist"))
            << name;
    EXPECT_EQ(server.heard(), "");
}

TEST(VideoFile, GivesItsFramesInOrder) {
    const TemporaryFolder folder;
    const auto source = must(openFrameSource(folder.write("fade:in.y4m", fadingVideo())));

    EXPECT_EQ(source->kind(), SourceKind::Video);
    EXPECT_EQ(source->framesPerSecond(), 25);
    std::vector<int> greys;
    for (const Frame& frame : must(nextBatch(*source, 10)))
        greys.push_back(pixelAt(must(frame.image), 15, 7)[1]);
    EXPECT_THAT(greys, Pointwise(DoubleNear(2), {0, 128, 255}));
}

TEST(VideoFile, OfBareJpegFramesIsNotTakenForItsFirst) {
    const TemporaryFolder folder;
    const std::string frame = readFile(imagePath("quadrants/plain.jpg"));
    EXPECT_THAT(allFrames(folder.write("camera.MJPEG", frame + frame + frame)), SizeIs(3));
}

TEST(VideoFile, OfMultipartJpegEndsAtItsClosingBoundary) {
    const std::vector<Frame> frames = allFrames(videoPath("multipart.mjpg"));
    EXPECT_THAT(frames, SizeIs(3));
    EXPECT_THAT(framesWithErrors(frames), IsEmpty());

    const TemporaryFolder folder;
    const std::string whole = readFile(videoPath("multipart.mjpg"));
    EXPECT_THAT(
        framesWithErrors(allFrames(folder.write("a.mjpg", whole.substr(0, whole.size() - 30)))),
        ElementsAre(2));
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

TEST(VideoFile, WhoseIndexNamesMissingFramesEndsWithAnError) {
    const TemporaryFolder folder;
    const std::string whole = readFile(videoPath("index_first.mp4"));
    // Among these are cuts inside a frame, and between two.
    for (std::size_t lost = 1; lost < 30; ++lost) {
        const auto frames = allFrames(folder.write("a.mp4", whole.substr(0, whole.size() - lost)));
        EXPECT_THAT(framesWithErrors(frames), ElementsAre(frames.size() - 1)) << lost;
        EXPECT_THAT(errorOf(frames.back().image), HasSubstr("of its 200 frames")) << lost;
        EXPECT_TRUE(frames.back().endsSourceEarly);
        for (const Frame& frame : std::span(frames).first(frames.size() - 1))
            EXPECT_THAT(frame.time, Optional(DoubleNear(frame.index / 25.0, 1e-5))) << lost;
    }
}

} // namespace
} // namespace arenascope::test
