#include "engine/vision/codecs/connection.h"

#include "engine/vision/codecs/ffmpeg_log.h"
#include "engine/vision/codecs/temporary_file.h"

namespace arenascope {
namespace {

struct AddressParts {
    std::string user; ///< With its password and its "@", or empty.
    std::string host; ///< In brackets, if it is IPv6.
    int port = -1;
    std::string path;
};

AddressParts splitAddress(const std::string& address) {
    const int room = static_cast<int>(address.size()) + 1;
    std::vector<char> user(room);
    std::vector<char> host(room);
    std::vector<char> path(room);
    AddressParts parts;
    av_url_split(nullptr, 0, user.data(), room, host.data(), room, &parts.port, path.data(), room,
                 address.c_str());
    parts.user = user.front() != '\0' ? user.data() + std::string("@") : "";
    parts.host = host.data();
    if (parts.host.find(':') != std::string::npos)
        parts.host = '[' + parts.host + ']';
    parts.path = path.data();
    return parts;
}

/// Empty if the protocol has no such property.
std::string propertyOf(AVIOContext* io, const char* name) {
    std::uint8_t* value = nullptr;
    av_opt_get(io, name, AV_OPT_SEARCH_CHILDREN, &value);
    const std::unique_ptr<std::uint8_t, FreedBy<av_freep>> owner(value);
    return value != nullptr ? reinterpret_cast<const char*>(value) : "";
}

Connection::Length lengthOverHttp(const Container& container) {
    using enum Connection::Length;
    // Some cameras make up a length for these.
    if (container.isOneOf("mpjpeg") ||
        av_stristart(propertyOf(container.io(), "mime_type").c_str(), "multipart/", nullptr) != 0)
        return Endless;
    if (container.isPlaylist())
        return container.format().duration > 0 ? Finite : Endless;
    return avio_size(container.io()) > 0 ? Finite : Unknown;
}

/// An MP4 file may have its index at the end, and then its reader has to go back.
bool needsRangesThatServerLacks(const Container& container) {
    const AVIOContext& io = *container.io();
    const std::string_view probed(reinterpret_cast<const char*>(io.buf_ptr),
                                  io.buf_end - io.buf_ptr);
    return io.seekable == 0 && container.isOneOf("mp4") &&
           probed.find("moov") >= probed.find("mdat");
}

} // namespace

Connection::Connection(std::string address, std::chrono::milliseconds patience)
    : address_(std::move(address)), scheme_(address_.substr(0, address_.find(':'))),
      patience_(patience) {}

Result<Container> Connection::open(const std::stop_token& stop) {
    startWait(stop, true);
    if (scheme_ == "rtsps" || scheme_ == "rtmps")
        TRY(startRelay(scheme_ == "rtsps" ? 322 : 443));
    return scheme_.starts_with("rtsp") ? openRtsp() : openBytes();
}

Status Connection::startRelay(int usualPort) {
    const AddressParts parts = splitAddress(address_);
    const std::string server = parts.host + ':' + toText(parts.port < 0 ? usualPort : parts.port);
    relay_ = TRY(TlsRelay::start(server));
    address_ = scheme_.substr(0, 4) + "://" + parts.user + "127.0.0.1:" + toText(relay_->port()) +
               parts.path;
    // A server with several names tells them apart by this.
    if (scheme_ == "rtmps")
        options_["rtmp_tcurl"] =
            "rtmps://" + server + parts.path.substr(0, parts.path.rfind('/', parts.path.find('?')));
    return {};
}

Result<Container> Connection::openRtsp() {
    // FFmpeg 8.1 holds a redirect's scheme to this list too.
    options_["protocol_whitelist"] = relay_ ? "rtsp,tcp" : "rtsp,tcp,udp,rtp";
    options_["allowed_media_types"] = "video";
    if (relay_)
        options_["rtsp_transport"] = "tcp";
    else
        options_["rtsp_flags"] = "prefer_tcp";
    const FfmpegLog log;
    Container container;
    container.format().interrupt_callback = interruptCallback();
    // FFmpeg would take the password along to a plain address.
    unredirected_ = relay_ ? &container.format() : nullptr;
    const int code = container.readHeader(address_, options_);
    unredirected_ = nullptr;
    if (code < 0)
        return log.refusal() ? Failure(*log.refusal()) : noVideo(code);
    return container;
}

Result<Container> Connection::openBytes() {
    std::shared_ptr<AVIOContext> io = TRY(connect());
    watchedIo_ = io;
    Container container;
    container.format().interrupt_callback = interruptCallback();
    if (const int code = container.probe(std::move(io), address_); code < 0)
        return noVideo(code);
    const bool http = scheme_.starts_with("http");
    if (http && needsRangesThatServerLacks(container))
        return download(container);
    if (container.isPlaylist())
        TRY(allowPlaylist(container));
    const FfmpegLog log;
    // HLS can keep only connections of FFmpeg's own.
    if (const int code =
            container.readHeader(address_, {{"http_persistent", "0"}, {"http_multiple", "0"}});
        code < 0)
        return log.refusal() ? Failure(*log.refusal()) : noVideo(code);
    if (http)
        length_ = lengthOverHttp(container);
    if (container.isPlaylist() && container.io()->error < 0)
        return noVideo(container.io()->error);
    if (length_ == Length::Finite && log.skippedSegment())
        return systemFailure("the video's first segment is missing");
    return container;
}

Status Connection::allowPlaylist(Container& container) {
    if (!scheme_.starts_with("http") || !container.isOneOf("hls,dash"))
        return unsupported("the address gives a playlist of a kind that is not followed; give the "
                           "video's own address");
    if (container.isOneOf("dash")) {
        // This demuxer connects by itself.
        if (http_.secure)
            return unsupported("FFmpeg cannot check the certificates of a DASH stream; use its "
                               "HLS address");
        av_opt_set(&container.format(), "protocol_whitelist", "http,tcp", 0);
        return {};
    }
    hlsParts_.supply(container.format());
    return {};
}

Result<Container> Connection::download(const Container& container) {
    TemporaryFile file;
    std::vector<char> block(1 << 16);
    int count = 0;
    while ((count = avio_read(container.io(), reinterpret_cast<std::uint8_t*>(block.data()),
                              static_cast<int>(block.size()))) > 0)
        TRY(file.append({block.data(), static_cast<std::size_t>(count)}));
    if (failed())
        return noVideo(count);
    length_ = Length::Finite;
    return Container::ofFile(file.path(), "video.mp4");
}

Result<std::shared_ptr<AVIOContext>> Connection::connect() {
    if (scheme_.starts_with("http")) {
        if (std::shared_ptr<AVIOContext> file = openHttpFile(http_, address_))
            return file;
        return noVideo(AVERROR(EIO));
    }
    options_["protocol_whitelist"] = scheme_.starts_with("rtmp") ? "rtmp,tcp" : scheme_;
    const FfmpegLog log;
    const AVIOInterruptCB interrupt = interruptCallback();
    AVIOContext* io = nullptr;
    if (const int code = avio_open2(&io, address_.c_str(), AVIO_FLAG_READ, &interrupt,
                                    Dictionary(options_).get());
        code < 0)
        return log.refusal() ? Failure(*log.refusal()) : noVideo(code);
    return std::shared_ptr<AVIOContext>(IoContext(io));
}

void Connection::startWait(const std::stop_token& stop, bool whileDataComes) {
    stop_ = stop;
    whileDataComes_ = whileDataComes;
    deadline_ = std::chrono::steady_clock::now() + patience_;
}

bool Connection::mustGiveUp() {
    const auto now = std::chrono::steady_clock::now();
    if (const auto io = watchedIo_.lock();
        whileDataComes_ && io && std::exchange(bytesSeen_, io->bytes_read) != io->bytes_read)
        deadline_ = now + patience_;
    if (unredirected_ != nullptr && unredirected_->url != address_)
        refusal_ = unsupported("the server redirects to {}, where no certificate can be checked",
                               unredirected_->url)
                       .value();
    interrupted_ =
        interrupted_ || refusal_ || http_.refusal || stop_.stop_requested() || now >= deadline_;
    return interrupted_;
}

AVIOInterruptCB Connection::interruptCallback() {
    return {[](void* self) -> int { return static_cast<Connection*>(self)->mustGiveUp(); }, this};
}

std::optional<Error> Connection::refusal() const {
    if (refusal_)
        return refusal_;
    return relay_ ? relay_->refusal() : http_.refusal;
}

Failure Connection::noVideo(int code) const {
    if (stop_.stop_requested())
        return cancelled();
    if (const std::optional<Error> refused = refusal())
        return Failure(*refused);
    const std::string cause = interrupted_ || http_.fault.empty()
                                  ? describeFfmpegError(interrupted_ ? AVERROR(ETIMEDOUT) : code)
                                  : http_.fault;
    return systemFailure("no video comes from this address ({}); check it, the network, and the "
                         "user name and password",
                         cause);
}

} // namespace arenascope
