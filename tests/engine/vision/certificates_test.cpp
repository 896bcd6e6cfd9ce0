#include "tests/engine/vision/recorded_video.h"
#include "tests/engine/vision/scripted_server.h"
#include "tests/support/scoped_variable.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arenascope::test {
namespace {

using namespace testing;

constexpr const char* kLogin = "me:hunter2@";
constexpr const char* kLoginAsSent = "Basic bWU6aHVudGVyMg==";
constexpr const char* kLoginDemand = "401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"a\"\r\n";

bool hasLogin(const std::string& request) {
    return request.find(kLoginAsSent) != std::string::npos;
}

/// Gives a playlist of one segment, or a video of ten frames, to those who log in.
std::string guardedFiles(const std::string& request) {
    if (!hasLogin(request))
        return std::string("HTTP/1.0 ") + kLoginDemand + "\r\n";
    return httpFile(request.starts_with("GET /a.m3u8") ? hlsPlaylist({"a.ts"})
                                                       : readFile(videoPath("segment.ts")));
}

/// MPEG-TS in RTP, on the connection that RTSP has.
std::string interleavedVideo() {
    constexpr std::size_t kTsPacket = 188;
    const std::string video = readFile(videoPath("segment.ts"));
    std::string packets;
    for (std::size_t number = 0; number < 20 * video.size() / kTsPacket; ++number) {
        const std::string header{'$',
                                 0,
                                 0,
                                 static_cast<char>(12 + kTsPacket),
                                 '\x80',
                                 33,
                                 static_cast<char>(number >> 8),
                                 static_cast<char>(number)};
        packets += header + std::string(8, '\0') +
                   video.substr(number * kTsPacket % video.size(), kTsPacket);
    }
    return packets;
}

std::string rtspAnswer(const std::string& request, const std::string& statusAndHeaders,
                       const std::string& body = "") {
    const std::size_t sequence = request.find("CSeq:");
    return "RTSP/1.0 " + statusAndHeaders +
           request.substr(sequence, request.find('\n', sequence) + 1 - sequence) +
           "Content-Length: " + toText(body.size()) + "\r\n\r\n" + body;
}

std::string guardedCamera(const std::string& request) {
    if (!hasLogin(request))
        return rtspAnswer(request, kLoginDemand);
    if (request.starts_with("DESCRIBE"))
        return rtspAnswer(request, "200 OK\r\n", "v=0\r\nm=video 0 RTP/AVP 33\r\na=control:0\r\n");
    const std::string answer =
        rtspAnswer(request, "200 OK\r\nSession: 1\r\nTransport: RTP/AVP/TCP;interleaved=0-1\r\n");
    return request.starts_with("PLAY") ? answer + interleavedVideo() : answer;
}

ScriptedServer::Script redirectingTo(const std::string& address) {
    return [address](const std::string& request) {
        const std::string moved = "302 Found\r\nLocation: " + address + "\r\n";
        return request.starts_with("GET") ? "HTTP/1.0 " + moved + "\r\n"
                                          : rtspAnswer(request, moved);
    };
}

ScriptedServer::Script servingText(const std::string& text) {
    return [text](const std::string&) { return httpFile(text); };
}

class Certificates : public Test {
protected:
    /// The message, which like all else that is printed must hold no secret.
    static std::string refusalOf(const std::string& address) {
        internal::CaptureStderr();
        std::string message = errorOf(openFrameSource(address + "?sig=hunter2"));
        EXPECT_EQ(internal::GetCapturedStderr(), "");
        EXPECT_THAT(message, Not(HasSubstr("hunter2")));
        return message;
    }

    Certificate right{"IP:127.0.0.1"};
    Certificate named{"DNS:localhost"};
    Certificate expired{"IP:127.0.0.1", -1};
    Certificate unknown{"IP:127.0.0.1"};
    TemporaryFolder folder;
    ScopedVariable file{"SSL_CERT_FILE",
                        folder.write("trusted.pem", right.pem() + named.pem() + expired.pem())};
    ScopedVariable curlFile{"CURL_CA_BUNDLE", std::nullopt};
    ScopedVariable requestsFile{"REQUESTS_CA_BUNDLE", std::nullopt};
    ScopedVariable hashedFolder{"SSL_CERT_DIR", std::nullopt};
};

TEST_F(Certificates, AWrongOneGetsNoByte) {
    for (const std::string scheme : {"https://", "rtsps://", "rtmps://"})
        for (const auto& [certificate, name, cause] :
             {std::tuple{unknown, "127.0.0.1", "no known authority"},
              {expired, "127.0.0.1", "has expired"},
              {named, "127.0.0.1", "for another host"},
              {right, "localhost", "for another host"}}) {
            SCOPED_TRACE(scheme + name);
            const ScriptedServer server(guardedFiles, {certificate});
            EXPECT_THAT(refusalOf(scheme + kLogin + server.host(name) + "/live/a.ts"),
                        HasSubstr(cause));
            EXPECT_EQ(server.heard(), "");
        }
}

TEST_F(Certificates, ARightOneGivesFilesAndPlaylistsOverHttps) {
    for (const auto& [certificate, name] : {std::pair{right, "127.0.0.1"}, {named, "localhost"}})
        for (const char* path : {"/a.ts", "/a.m3u8"}) {
            const ScriptedServer server(guardedFiles, {certificate});
            EXPECT_THAT(allFrames("https://" + (kLogin + server.host(name)) + path),
                        AllOf(SizeIs(10), Each(Field(&Frame::source,
                                                     "https://me@" + server.host(name) + path))));
        }
}

TEST_F(Certificates, ARightOneGivesACameraOverRtsps) {
    const ScriptedServer server(guardedCamera, {right});
    const auto stream = must(openFrameSource("rtsps://" + (kLogin + server.host()) + "/live",
                                             {.patience = std::chrono::seconds(2)}));
    EXPECT_EQ(stream->kind(), SourceKind::Stream);
    const Frame frame = must(stream->take({})).value();
    EXPECT_EQ(frame.source, "rtsps://me@" + server.host() + "/live");
    EXPECT_THAT(quartersOf(must(frame.image))[0], isAbout(220, 30, 30));
}

TEST_F(Certificates, ARightOneGetsTheGreetingOfRtmps) {
    const ScriptedServer server(servingText(""), {right});
    EXPECT_THAT(refusalOf("rtmps://" + server.host() + "/live/a"), HasSubstr("no video comes"));
    EXPECT_EQ(server.heard(), "\3");
}

TEST_F(Certificates, EachConnectionToAServerIsChecked) {
    // The password would go with the second request.
    const ScriptedServer server(guardedFiles, {right, unknown});
    EXPECT_THAT(refusalOf("https://" + (kLogin + server.host()) + "/a.ts"),
                HasSubstr("no known authority"));
    EXPECT_THAT(server.heard(), Not(HasSubstr(kLoginAsSent)));
}

TEST_F(Certificates, ThoseThatARedirectOrAPlaylistLeadsToAreChecked) {
    const ScriptedServer impostor(guardedFiles, {unknown});
    const std::string there = "https://" + (kLogin + impostor.host());
    for (const ScriptedServer::Script& script :
         {redirectingTo(there + "/a.ts"), servingText(hlsPlaylist({there + "/a.ts"})),
          servingText(hlsPlaylist({"a.ts"}, there + "/key")),
          servingText(hlsPlaylist({there + "/a.ts"}, "key")),
          servingText("#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\n" + there + "/a.m3u8\n")}) {
        const ScriptedServer plain(script);
        const ScriptedServer secure(script, {right});
        for (const std::string& origin : {"http://" + plain.host(), "https://" + secure.host()})
            EXPECT_THAT(refusalOf(origin + "/a.m3u8"), HasSubstr("no known authority"));
    }
    EXPECT_EQ(impostor.heard(), "");
}

TEST_F(Certificates, WhatCannotBeCheckedIsRefused) {
    const ScriptedServer impostor(guardedCamera, {unknown});
    const ScriptedServer toRtsps(redirectingTo("rtsps://" + impostor.host() + "/live"));
    EXPECT_THAT(refusalOf("rtsp://" + (kLogin + toRtsps.host()) + "/live"),
                HasSubstr("cannot be checked"));

    const std::string manifest = dashManifest("https://" + impostor.host() + "/a.mp4");
    const ScriptedServer dash(servingText(manifest));
    const ScriptedServer secureDash(servingText(manifest), {right});
    EXPECT_THAT(refusalOf("http://" + dash.host() + "/a.mpd"), HasSubstr("cannot be checked"));
    EXPECT_THAT(refusalOf("https://" + secureDash.host() + "/a.mpd"), HasSubstr("DASH"));
    EXPECT_EQ(impostor.heard(), "");
}

TEST_F(Certificates, ARedirectTakesNoPasswordOutOfTls) {
    for (const std::string scheme : {"rtsp", "http"}) {
        const ScriptedServer plain(scheme == "rtsp" ? guardedCamera : servingText("a"));
        const ScriptedServer server(redirectingTo(scheme + "://" + plain.host() + "/a?sig=hunter2"),
                                    {right});
        EXPECT_THAT(refusalOf(scheme + "s://" + kLogin + server.host() + "/a"),
                    HasSubstr("no certificate can be checked"));
        EXPECT_THAT(plain.heard(), Not(HasSubstr(kLoginAsSent)));
    }
}

TEST_F(Certificates, NothingGoesOverHttpAfterAnHttpsAddress) {
    const ScriptedServer plain(guardedFiles);
    const std::string there = "http://" + plain.host() + "/a.ts?sig=hunter2";
    const auto whenAskedForTheRest = [there](const std::string& request) {
        return request.find("bytes=0-") != std::string::npos
                   ? httpRange(request, readFile(videoPath("index_last.mp4")), 1000)
                   : redirectingTo(there)(request);
    };
    for (const ScriptedServer::Script& script :
         {redirectingTo(there), servingText(hlsPlaylist({there})),
          servingText(hlsPlaylist({"a.ts"}, there)), ScriptedServer::Script(whenAskedForTheRest)}) {
        const ScriptedServer secure(script, {right});
        const ScriptedServer entrance(redirectingTo("https://" + secure.host() + "/a.m3u8"));
        for (const std::string& origin : {"https://" + secure.host(), "http://" + entrance.host()})
            EXPECT_THAT(refusalOf(origin + "/a.m3u8"), HasSubstr("from HTTPS to HTTP"));
    }
    EXPECT_EQ(plain.heard(), "");
}

/// Sends a request to a port of 127.0.0.1 from a child process. True if it was sent.
bool sendFromAnotherProcess(int port, std::string_view request) {
    const pid_t child = fork();
    if (child == 0) {
        const sockaddr_in address{
            AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
        const int client = socket(AF_INET, SOCK_STREAM, 0);
        _exit(connect(client, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
                      write(client, request.data(), request.size()) > 0
                  ? 0
                  : 1);
    }
    int status = 1;
    return waitpid(child, &status, 0) == child && status == 0;
}

TEST_F(Certificates, TheRelayServesNoOtherProcess) {
    // The first request names the relay's port. Its redirect makes FFmpeg connect again, and so
    // queue up behind the other process.
    const ScriptedServer server(
        [first = true](const std::string& request) mutable {
            if (!std::exchange(first, false))
                return guardedCamera(request);
            const int port = std::stoi(request.substr(request.find("127.0.0.1:") + 10));
            EXPECT_TRUE(sendFromAnotherProcess(port, "OPTIONS stranger\r\nCSeq: 1\r\n\r\n"));
            return redirectingTo("rtsp://" + (kLogin + ("127.0.0.1:" + std::to_string(port))) +
                                 "/live")(request);
        },
        {right});
    EXPECT_TRUE(openFrameSource("rtsps://" + (kLogin + server.host()) + "/live",
                                {.patience = std::chrono::seconds(2)}));
    EXPECT_THAT(server.heard(), Not(HasSubstr("stranger")));
}

TEST_F(Certificates, EachVariableThatDownloadsHonourNamesAuthorities) {
    const ScriptedServer server(guardedFiles, {unknown});
    const std::string address = "https://" + (kLogin + server.host()) + "/a.ts";
    const std::string own = folder.write(unknown.hashedName(), unknown.pem());
    for (const auto& [name, value] : {std::pair{"CURL_CA_BUNDLE", own},
                                      {"REQUESTS_CA_BUNDLE", own},
                                      {"SSL_CERT_DIR", folder.path()}}) {
        const ScopedVariable variable(name, value);
        EXPECT_THAT(allFrames(address), SizeIs(10)) << name;
    }
    const ScopedVariable none("SSL_CERT_FILE", std::nullopt);
    EXPECT_THAT(refusalOf(address), HasSubstr("no known authority"));
    const ScopedVariable mistyped("SSL_CERT_FILE", folder.path() / "gone.pem");
    EXPECT_THAT(refusalOf(address), EndsWith("gone.pem"));
}

} // namespace
} // namespace arenascope::test
