#include "engine/vision/sources/streams.h"
#include "tests/engine/vision/loopback_server.h"
#include "tests/engine/vision/recorded_video.h"

namespace arenascope::test {
namespace {

using namespace testing;
using enum LoopbackServer::Afterwards;

/// As a network camera answers.
std::string motionJpegAnswer(int frames) {
    const std::string jpeg = readFile(imagePath("quadrants/plain.jpg"));
    std::string answer = "HTTP/1.0 200 OK\r\n"
                         "Content-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n";
    for (int frame = 0; frame < frames; ++frame)
        answer += "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: " + toText(jpeg.size()) +
                  "\r\n\r\n" + jpeg + "\r\n";
    return answer;
}

std::string fileAnswer(const std::string& bytes) {
    return "HTTP/1.0 200 OK\r\nContent-Length: " + toText(bytes.size()) + "\r\n\r\n" + bytes;
}

TEST(StreamSource, GivesLiveFramesUntilTheConnectionIsLost) {
    const LoopbackServer server(motionJpegAnswer(20));
    const std::string shown = "HTTP://me@" + server.host() + "/video?token=***";
    const auto stream =
        must(openFrameSource("HTTP://me:secret@" + server.host() + "/video?token=abc"));
    EXPECT_THAT(server.request(), StartsWith("GET /video?token=abc "));
    EXPECT_EQ(stream->kind(), SourceKind::Stream);
    EXPECT_EQ(stream->frameCount(), std::nullopt);

    for (Index last = -1; last < 19;) {
        const Frame frame = must(stream->take({})).value();
        ASSERT_GT(frame.index, std::exchange(last, frame.index));
        EXPECT_EQ(frame.source, shown);
        EXPECT_THAT(pixelAt(must(frame.image), 4, 4), isAbout(255, 0, 0));
    }
    EXPECT_EQ(errorOf(stream->take({})),
              shown + ": the stream has ended, or its connection was lost");
}

TEST(StreamSource, EndsWhenItsServerFallsSilent) {
    const LoopbackServer server(motionJpegAnswer(200), StaysSilent);
    const auto stream = must(openFrameSource("http://" + server.host() + "/video",
                                             {.patience = std::chrono::seconds(2)}));
    EXPECT_THAT(errorOf(stream->nextBatch(1000)), HasSubstr("connection was lost"));
}

TEST(StreamSource, AVideoFileOnAServerDropsNoFrame) {
    const LoopbackServer server(fileAnswer(quadrantsVideo(".mkv", 50)));
    const auto video = must(openFrameSource("http://" + server.host() + "/a.mkv"));
    EXPECT_EQ(video->kind(), SourceKind::Video);
    EXPECT_THAT(must(video->nextBatch(100)), SizeIs(50));
}

TEST(StreamSource, AVideoFileWhoseConnectionIsCutEndsWithAnError) {
    const std::string whole = fileAnswer(quadrantsVideo(".mkv", 200));
    const LoopbackServer server(whole.substr(0, whole.size() / 2));
    const std::vector<Frame> frames = allFrames("http://" + server.host() + "/a.mkv");
    ASSERT_THAT(frames, SizeIs(AllOf(Gt(10), Lt(200))));
    EXPECT_THAT(errorOf(frames.back().image), HasSubstr("the video is cut off"));
}

TEST(StreamSource, AnAddressWithoutVideoGetsOneMessageAndKeepsItsPassword) {
    internal::CaptureStderr();
    for (const std::string& answer :
         {std::string("HTTP/1.0 404 Not Found\r\n\r\n"), std::string("HTTP/1.0 401 No\r\n\r\n"),
          fileAnswer("<html>Log in</html>"), std::string()}) {
        const LoopbackServer server(answer);
        EXPECT_THAT(errorOf(openFrameSource("http://me:secret@" + server.host() + "/")),
                    StartsWith("http://me@" + server.host() + "/: no video comes"));
    }
    const LoopbackServer refusing("RTSP/1.0 404 Not Found\r\nCSeq: 1\r\n\r\n");
    EXPECT_THAT(errorOf(openFrameSource("rtsp://" + refusing.host() + "/live")),
                HasSubstr("no video comes"));
    EXPECT_THAT(refusing.request(), StartsWith("OPTIONS rtsp://"));
    EXPECT_EQ(internal::GetCapturedStderr(), "");
}

TEST(StreamSource, GivesUpOnAServerThatNeverAnswers) {
    const LoopbackServer server("", StaysSilent);
    EXPECT_THAT(errorOf(openFrameSource("http://" + server.host(),
                                        {.patience = std::chrono::milliseconds(100)})),
                HasSubstr("no video comes"));
}

TEST(StreamSource, OpeningCanBeCancelled) {
    const LoopbackServer server("", StaysSilent);
    const std::stop_source stop;
    const std::jthread canceller([&] {
        server.request();
        stop.request_stop();
    });
    EXPECT_THAT(errorOf(openFrameSource("http://" + server.host(), {}, stop.get_token())),
                EndsWith("cancelled"));
}

TEST(StreamSource, RefusesOtherSchemes) {
    const std::string address = "file://" + imagePath("quadrants/plain.jpg").string();
    EXPECT_THAT(errorOf(openFrameSource(address)), HasSubstr("starts with one of"));
}

} // namespace
} // namespace arenascope::test
