#include "engine/vision/codecs/connection.h"

#include "engine/vision/codecs/ffmpeg_log.h"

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
    TRY(chooseProtocols());
    return scheme_.starts_with("rtsp") ? openRtsp() : openBytes();
}

/// TLS is on a list only where our options are sure to reach it.
Status Connection::chooseProtocols() {
    if (scheme_.starts_with("http") || scheme_.ends_with('s')) {
        Result<Authorities> authorities = Authorities::fromEnvironment();
        if (!authorities && scheme_ != "http")
            return Failure(authorities.error());
        if (authorities)
            authorities_ = std::move(*authorities);
    }
    std::string protocols = scheme_;
    if (scheme_.starts_with("http")) {
        protocols += ",tcp,httpproxy,crypto,data";
        if (authorities_) {
            options_ = authorities_->tlsOptions();
            protocols += ",https,tls";
        }
        // A server hangs up on a reader that pauses.
        options_.insert({{"reconnect", "1"}, {"reconnect_delay_max", "1"}});
    } else if (scheme_.starts_with("rtmp")) {
        protocols = "rtmp,tcp";
    } else if (scheme_.starts_with("rtsp")) {
        protocols = scheme_ == "rtsp" ? "tcp,udp,rtp" : "tcp";
    }
    options_["protocol_whitelist"] = protocols;
    if (scheme_ == "rtsps" || scheme_ == "rtmps")
        return startRelay(scheme_ == "rtsps" ? 322 : 443);
    return {};
}

Status Connection::startRelay(int usualPort) {
    const AddressParts parts = splitAddress(address_);
    const std::string server = parts.host + ':' + toText(parts.port < 0 ? usualPort : parts.port);
    relay_ = TRY(TlsRelay::start("tls://" + server, authorities_->tlsOptions()));
    address_ = scheme_.substr(0, 4) + "://" + parts.user + "127.0.0.1:" + toText(relay_->port()) +
               parts.path;
    // A server with several names tells them apart by this.
    if (scheme_ == "rtmps")
        options_["rtmp_tcurl"] =
            "rtmps://" + server + parts.path.substr(0, parts.path.rfind('/', parts.path.find('?')));
    return {};
}

Result<Container> Connection::openRtsp() {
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
    AVIOContext* opened = nullptr;
    if (const int code = connect(&opened, address_.c_str(), nullptr); code < 0)
        return noVideo(code);
    std::shared_ptr<AVIOContext> io = IoContext(opened);
    watchedIo_ = io;
    Container container;
    container.format().interrupt_callback = interruptCallback();
    if (const int code = container.probe(std::move(io), address_); code < 0)
        return noVideo(code);
    const bool http = scheme_.starts_with("http");
    if (http && needsRangesThatServerLacks(container))
        return download(container);
    if (container.isPlaylist()) {
        container.format().opaque = this;
        TRY(allowPlaylist(container));
    }
    const FfmpegLog log;
    // A connection that HLS keeps would serve its next address unseen by `connect`.
    if (const int code =
            container.readHeader(address_, {{"http_persistent", "0"}, {"http_multiple", "0"}});
        code < 0)
        return log.refusal() ? Failure(*log.refusal()) : noVideo(code);
    if (http)
        length_ = lengthOverHttp(container);
    return container;
}

Status Connection::allowPlaylist(Container& container) const {
    if (!scheme_.starts_with("http") || !container.isOneOf("hls,dash"))
        return unsupported("the address gives a playlist of a kind that is not followed; give the "
                           "video's own address");
    if (container.isOneOf("dash")) {
        // This demuxer connects by itself, and without our options.
        if (!propertyOf(container.io(), "location").starts_with("http:"))
            return unsupported("FFmpeg cannot check the certificates of a DASH stream; use its "
                               "HLS address");
        av_opt_set(&container.format(), "protocol_whitelist", "http,tcp", 0);
        return {};
    }
    container.format().io_open = [](AVFormatContext* format, AVIOContext** io, const char* address,
                                    int, AVDictionary** asked) {
        auto& self = *static_cast<Connection*>(format->opaque);
        const int code = self.connect(io, address, asked != nullptr ? *asked : nullptr);
        self.missedParts_ += code < 0 ? 1 : 0;
        return code;
    };
    return {};
}

Result<Container> Connection::download(const Container& container) {
    TemporaryFile file;
    std::vector<char> block(1 << 16);
    int count = 0;
    while ((count = avio_read(container.io(), reinterpret_cast<std::uint8_t*>(block.data()),
                              static_cast<int>(block.size()))) > 0)
        TRY(file.append({block.data(), static_cast<std::size_t>(count)}));
    if (interrupted_ || avio_tell(container.io()) < avio_size(container.io()))
        return noVideo(count);
    length_ = Length::Finite;
    return Container::ofFile(file.path(), "video.mp4");
}

int Connection::connect(AVIOContext** io, const char* address, const AVDictionary* asked) {
    const FfmpegLog log;
    const AVIOInterruptCB interrupt = interruptCallback();
    const int code =
        avio_open2(io, address, AVIO_FLAG_READ, &interrupt, Dictionary(options_, asked).get());
    if (code < 0 && !refusal_)
        refusal_ = log.refusal();
    if (code >= 0 && scheme_ == "https" && propertyOf(*io, "location").starts_with("http:")) {
        refusal_ = unsupported("the server redirects from HTTPS to HTTP, where no certificate "
                               "can be checked")
                       .value();
        avio_closep(io);
        return AVERROR(EPERM);
    }
    return code;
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
    interrupted_ = interrupted_ || refusal_ || stop_.stop_requested() || now >= deadline_;
    return interrupted_;
}

AVIOInterruptCB Connection::interruptCallback() {
    return {[](void* self) -> int { return static_cast<Connection*>(self)->mustGiveUp(); }, this};
}

std::optional<Error> Connection::refusal() const {
    return refusal_ || !relay_ ? refusal_ : relay_->refusal();
}

Failure Connection::noVideo(int code) const {
    if (stop_.stop_requested())
        return cancelled();
    if (const std::optional<Error> refused = refusal())
        return Failure(*refused);
    return systemFailure("no video comes from this address ({}); check it, the network, and the "
                         "user name and password",
                         describeFfmpegError(interrupted_ ? AVERROR(ETIMEDOUT) : code));
}

} // namespace arenascope
