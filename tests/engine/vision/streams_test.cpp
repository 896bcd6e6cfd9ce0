#include "engine/vision/sources/streams.h"
#include "tests/engine/vision/loopback_server.h"
#include "tests/engine/vision/recorded_video.h"
#include "tests/engine/vision/scripted_server.h"

#include <openssl/evp.h>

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

/// Exactly `count` good frames, each under its own number, and then the error for the rest.
void expectCutAfter(const std::vector<Frame>& frames, const Matcher<Index>& count) {
    ASSERT_THAT(std::ssize(frames) - 1, count);
    for (const Frame& frame : std::span(frames).first(frames.size() - 1))
        EXPECT_THAT(frame.time, Optional(DoubleNear(frame.index / 25.0, 1e-3)));
    EXPECT_THAT(errorOf(frames.back().image), HasSubstr("the video is cut off"));
}

auto areWhole(int count) {
    return AllOf(SizeIs(count), Each(Field(&Frame::image, IsTrue())));
}

std::string pathOf(const std::string& request) {
    return request.substr(5, request.find(' ', 5) - 5);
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
    for (const char* name :
         {"no_duration.mkv", "no_duration.mpg", "index_first.mp4", "index_last.mp4"}) {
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

TEST(StreamSource, AChunkedVideoWithoutItsLastChunkIsCutOff) {
    const std::string answer = inChunks(readFile(videoPath("no_duration.mkv")));
    // Between two chunks, and inside one.
    for (const std::size_t lost : {std::strlen("0\r\n\r\n"), answer.size() / 3}) {
        const LoopbackServer server(answer.substr(0, answer.size() - lost));
        expectCutAfter(allFrames("http://" + server.host() + "/a.mkv"), AllOf(Gt(10), Lt(200)));
    }
}

TEST(StreamSource, AServerWithRangesIsAskedForTheRestWhenItHangsUp) {
    const ScriptedServer server([](const std::string& request) {
        return httpRange(request, readFile(videoPath("index_last.mp4")), 1000);
    });
    EXPECT_THAT(allFrames("http://me:a@b@" + server.host() + "/a dog.mp4"), areWhole(200));
    EXPECT_THAT(server.heard(), StartsWith("GET /a%20dog.mp4 "));
}

TEST(StreamSource, AFinishedHlsPlaylistEndsAtTheFirstPartThatItLacks) {
    const ScriptedServer server([](const std::string& request) -> std::string {
        const std::string path = pathOf(request);
        const std::string segment = httpFile(readFile(videoPath("segment.ts")));
        if (path.ends_with(".m3u8"))
            return httpFile(hlsPlaylist({"a.ts", path.substr(0, path.find('.')) + ".ts", "a.ts"}));
        if (path == "cut.ts")
            return segment.substr(0, segment.find("\r\n\r\n") + 100);
        return path == "a.ts" ? segment : "HTTP/1.0 404 Not Found\r\n\r\n";
    });
    EXPECT_THAT(allFrames("http://" + server.host() + "/a.m3u8"), areWhole(30));
    expectCutAfter(allFrames("http://" + server.host() + "/gone.m3u8"), 10);
    expectCutAfter(allFrames("http://" + server.host() + "/cut.m3u8"), AllOf(Gt(5), Le(10)));
}

TEST(StreamSource, AFinishedDashManifestEndsAtTheFirstPartThatItLacks) {
    // The folder's name tells what befalls which segment.
    const ScriptedServer server([](const std::string& request) -> std::string {
        const std::filesystem::path path = pathOf(request);
        const auto file = videoPath("dash") / path.filename();
        if (!exists(file) || path.parent_path() == "gone" + path.stem().string())
            return "HTTP/1.0 404 Not Found\r\n\r\n";
        const std::string answer = httpFile(readFile(file));
        return answer.substr(0, answer.size() -
                                    (path.parent_path() == "cut" + path.stem().string() ? 100 : 0));
    });
    const std::string origin = "http://" + server.host();
    EXPECT_THAT(allFrames(origin + "/whole/a.mpd"), areWhole(75));
    EXPECT_THAT(errorOf(openFrameSource(origin + "/gone1/a.mpd")), HasSubstr("first segment"));
    expectCutAfter(allFrames(origin + "/gone2/a.mpd"), 25);
    expectCutAfter(allFrames(origin + "/gone3/a.mpd"), 50);
    expectCutAfter(allFrames(origin + "/cut2/a.mpd"), AllOf(Gt(25), Lt(50)));
    expectCutAfter(allFrames(origin + "/cut3/a.mpd"), AllOf(Gt(50), Lt(75)));
}

/// As HLS does it for its first segment, whose vector is zero.
std::string encrypted(const std::string& plain, const std::string& key) {
    const auto bytesOf = [](const std::string& text) {
        return reinterpret_cast<const unsigned char*>(text.data());
    };
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher(
        EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    std::vector<unsigned char> result(plain.size() + 16);
    int size = 0;
    int rest = 0;
    EVP_EncryptInit(cipher.get(), EVP_aes_128_cbc(), bytesOf(key), bytesOf(std::string(16, '\0')));
    EVP_EncryptUpdate(cipher.get(), result.data(), &size, bytesOf(plain),
                      static_cast<int>(plain.size()));
    EVP_EncryptFinal(cipher.get(), &result[size], &rest);
    return {result.begin(), result.begin() + size + rest};
}

TEST(StreamSource, AnEncryptedPlaylistIsReadAfterARedirectWithItsCookie) {
    const ScriptedServer server([](const std::string& request) -> std::string {
        const std::string key = "sixteen letters.";
        const std::string path = pathOf(request);
        if (request.find("Cookie: pass=1") == std::string::npos)
            return "HTTP/1.0 302 Found\r\nSet-Cookie: pass=1\r\nLocation: /in/a.m3u8\r\n\r\n";
        if (path == "in/a.ts")
            return httpFile(encrypted(readFile(videoPath("segment.ts")), key));
        return httpFile(path == "in/key" ? key : hlsPlaylist({"a.ts"}, "key"));
    });
    EXPECT_THAT(allFrames("http://" + server.host() + "/a.m3u8"), areWhole(10));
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
