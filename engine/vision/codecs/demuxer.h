#pragma once

#include "engine/core/shape.h"
#include "engine/vision/codecs/connection.h"

#include <deque>

namespace arenascope {

/// Gives the packets of a file's or a stream's main video, and says why they ended.
class Demuxer {
public:
    static Result<std::unique_ptr<Demuxer>> ofFile(const std::filesystem::path& file);
    static Result<std::unique_ptr<Demuxer>> ofAddress(const std::string& address,
                                                      std::chrono::milliseconds patience,
                                                      const std::stop_token& stop);
    Demuxer(const Demuxer&) = delete;
    Demuxer& operator=(const Demuxer&) = delete;
    ~Demuxer();

    const AVStream& stream() const { return *stream_; }
    bool live() const { return live_; }
    /// The header's count, or else an estimate from the duration.
    std::optional<Index> frameCount() const;
    /// The mean, where the rate varies.
    std::optional<double> framesPerSecond() const;

    /// Starts the time that a live stream has for its next frame.
    void expectFrame(const std::stop_token& stop);
    /// Null after the last.
    Packet read(const std::stop_token& stop);

    /// To the last key frame up to that time of the stream's. False for all but a file that allows
    /// it.
    bool seek(std::int64_t time);

    /// Once `read` has given null: whether a finite video has lost its end.
    bool cutOff() const;
    /// What ended the packets, if it was a server that is not to be trusted or the like.
    std::optional<Error> refusal() const;

private:
    Demuxer(std::unique_ptr<Connection> connection, Container container);

    Status findVideo();
    bool headerGivesLength() const;
    bool outrunsClock(const std::stop_token& stop);
    bool queueNextPacket(const std::stop_token& stop);
    bool followsLostData(const AVPacket& packet);
    bool isCleanEnd(int code) const;

    std::unique_ptr<Connection> connection_; ///< Null for a file.
    Container container_;
    AVStream* stream_ = nullptr;
    bool live_ = false;

    std::deque<Packet> queue_;
    Index packetsRead_ = 0;
    std::optional<std::int64_t> latestNextTime_; ///< For DASH: a later packet leaves a gap.
    bool hasSought_ = false;                     ///< The count of packets then says nothing.
    bool sawFailure_ = false;
    bool ended_ = false;
    bool endedBadly_ = false; ///< In the demuxer's view, which junk after a whole file also upsets.
    bool lostData_ = false;
    std::optional<Error> refusal_;
};

} // namespace arenascope
