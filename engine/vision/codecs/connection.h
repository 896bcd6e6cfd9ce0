#pragma once

#include "engine/vision/codecs/container.h"
#include "engine/vision/codecs/hls_parts.h"
#include "engine/vision/codecs/tls_relay.h"

#include <chrono>
#include <stop_token>

namespace arenascope {

/// Decides what FFmpeg may reach for one address, and how long it may wait. It must outlive the
/// Container that it opens.
class Connection {
public:
    enum class Length { Finite, Endless, Unknown };

    Connection(std::string address, std::chrono::milliseconds patience);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    Result<Container> open(const std::stop_token& stop);
    /// What the protocol says, once it is open.
    Length length() const { return length_; }

    /// Reads from now on give up at `stop`, or when the patience runs out. With `whileDataComes`,
    /// any data that arrives renews it.
    void startWait(const std::stop_token& stop, bool whileDataComes);
    /// Whether a read has given up. Data is lost then, so all later ones fail.
    bool interrupted() const { return interrupted_; }
    /// Why a server was not trusted, or an address not followed. That ends all reading.
    std::optional<Error> refusal() const;
    /// Whether a file or a segment broke off, so that its last packet may be only a part of one.
    bool brokeOff() const { return http_.brokeOff; }
    /// Whether the data has ended early, for any of these reasons or at a missing HLS segment.
    bool failed() const { return interrupted_ || brokeOff() || hlsParts_.missed(); }

    /// The message for FFmpeg's `code`, while no frame has come.
    Failure noVideo(int code) const;

private:
    Result<Container> openRtsp();
    Result<Container> openBytes();
    Result<Container> download(const Container& container);
    Status startRelay(int usualPort);
    Status allowPlaylist(Container& container);

    Result<std::shared_ptr<AVIOContext>> connect();
    bool mustGiveUp();
    AVIOInterruptCB interruptCallback();

    std::string address_; ///< The relay's, where there is one.
    std::string scheme_;
    HttpSession http_{[this] { return mustGiveUp(); }};
    HlsParts hlsParts_{http_};
    std::unique_ptr<TlsRelay> relay_;
    FfmpegOptions options_;
    Length length_ = Length::Endless;
    std::optional<Error> refusal_;

    std::chrono::milliseconds patience_;
    std::chrono::steady_clock::time_point deadline_;
    std::stop_token stop_;
    bool whileDataComes_ = false;
    bool interrupted_ = false;
    std::weak_ptr<const AVIOContext> watchedIo_;
    std::int64_t bytesSeen_ = 0;
    const AVFormatContext* unredirected_ = nullptr; ///< One that must stay at `address_`.
};

} // namespace arenascope
