#include "engine/vision/sources/streams.h"
#include "tests/engine/vision/loopback_server.h"
#include "tests/engine/vision/recorded_video.h"
#include "tests/engine/vision/scripted_server.h"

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

/// As a server answers that makes the file while it sends it.
std::string inChunks(const std::string& bytes) {
    std::ostringstream answer;
    answer << "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"
           << std::hex << bytes.size() << "\r\n"
           << bytes << "\r\n0\r\n\r\n";
    return answer.str();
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
    EXPECT_THAT(errorOf(nextBatch(*stream, 1000)), HasSubstr("connection was lost"));
}

TEST(StreamSource, AVideoFileOnAServerDropsNoFrame) {
    for (const char* name : {"no_duration.mkv", "index_first.mp4", "index_last.mp4"}) {
        std::string file = readFile(videoPath(name));
        // A box of padding puts the index beyond what FFmpeg has in its buffer.
        if (name == std::string_view("index_last.mp4"))
            file.insert(file.find("moov") - 4,
                        std::string("\0\x08\0\10free", 8) + std::string(0x80000, '\0'));
        for (const std::string& answer :
             {httpFile(file), inChunks(file), "HTTP/1.0 200 OK\r\n\r\n" + file}) {
            SCOPED_TRACE(name + (' ' + answer.substr(0, 30)));
            const LoopbackServer server(answer);
            const auto video = must(openFrameSource("http://" + server.host() + "/" + name));
            ASSERT_EQ(video->kind(), SourceKind::Video);
            EXPECT_THAT(must(nextBatch(*video, 1000)),
                        AllOf(SizeIs(200), Each(Field(&Frame::image, IsTrue()))));
        }
    }
}

TEST(StreamSource, AStreamWithNoLengthThatKeepsToItsOwnPaceIsLive) {
    const LoopbackServer server("HTTP/1.0 200 OK\r\n\r\n" + readFile(videoPath("no_duration.mkv")),
                                StaysSilent);
    const auto stream = must(openFrameSource("http://" + server.host() + "/live",
                                             {.patience = std::chrono::seconds(1)}));
    EXPECT_EQ(stream->kind(), SourceKind::Stream);
}

TEST(StreamSource, AFinishedPlaylistDropsNoFrameUnnoticed) {
    const ScriptedServer server([](const std::string& request) {
        if (request.starts_with("GET /whole.m3u8"))
            return httpFile(hlsPlaylist({"a.ts", "a.ts"}));
        if (request.starts_with("GET /holed.m3u8"))
            return httpFile(hlsPlaylist({"a.ts", "gone.ts", "a.ts"}));
        return request.starts_with("GET /a.ts") ? httpFile(readFile(videoPath("segment.ts")))
                                                : "HTTP/1.0 404 Not Found\r\n\r\n";
    });
    EXPECT_THAT(allFrames("http://" + server.host() + "/whole.m3u8"),
                AllOf(SizeIs(20), Each(Field(&Frame::image, IsTrue()))));
    EXPECT_THAT(errorOf(allFrames("http://" + server.host() + "/holed.m3u8").back().image),
                HasSubstr("cut off"));
}

TEST(StreamSource, APlaylistOnAServerReadsNoLocalFile) {
    const LoopbackServer server(
        httpFile(hlsPlaylist({"file:" + videoPath("segment.ts").string()})));
    EXPECT_THAT(errorOf(openFrameSource("http://" + server.host() + "/a.m3u8")),
                HasSubstr("leads on to a file"));
}

TEST(StreamSource, AVideoFileWhoseServerStallsCanBeCancelled) {
    const std::string whole = httpFile(quadrantsVideo(".mkv", 400));
    const LoopbackServer server(whole.substr(0, whole.size() * 3 / 4), StaysSilent);
    const auto video = must(
        openFrameSource("http://" + server.host() + "/a.mkv", {.patience = std::chrono::hours(1)}));
    const std::stop_source stop;
    const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        stop.request_stop();
    });
    EXPECT_EQ(errorOf(nextBatch(*video, 1000, stop.get_token())), "cancelled");
}

TEST(StreamSource, AVideoFileWhoseConnectionIsCutEndsWithAnError) {
    const std::string whole = httpFile(quadrantsVideo(".mkv", 200));
    const LoopbackServer server(whole.substr(0, whole.size() / 2));
    const std::vector<Frame> frames = allFrames("http://" + server.host() + "/a.mkv");
    ASSERT_THAT(frames, SizeIs(AllOf(Gt(10), Lt(200))));
    EXPECT_THAT(errorOf(frames.back().image), HasSubstr("the video is cut off"));
}

TEST(StreamSource, AnAddressWithoutVideoGetsOneMessageAndKeepsItsPassword) {
    internal::CaptureStderr();
    for (const std::string& answer :
         {std::string("HTTP/1.0 404 Not Found\r\n\r\n"), std::string("HTTP/1.0 401 No\r\n\r\n"),
          httpFile("<html>Log in</html>"), std::string()}) {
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
