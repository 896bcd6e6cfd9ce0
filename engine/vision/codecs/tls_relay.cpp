#include "engine/vision/codecs/tls_relay.h"

#include "engine/vision/codecs/ffmpeg_log.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace arenascope {
namespace {

using RelayBuffer = std::array<std::uint8_t, 16 << 10>;

int notInherited(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return descriptor;
}

void copyToServer(int client, AVIOContext* server) {
    RelayBuffer buffer;
    for (ssize_t count = 0; (count = recv(client, buffer.data(), buffer.size(), 0)) != 0;) {
        if (count < 0 && errno != EINTR)
            return;
        avio_write(server, buffer.data(), static_cast<int>(std::max<ssize_t>(count, 0)));
        avio_flush(server);
    }
}

void copyToClient(AVIOContext* server, int client) {
    RelayBuffer buffer;
    for (int count = 0; (count = avio_read_partial(server, buffer.data(), buffer.size())) > 0;)
        for (ssize_t done = 0; done < count;) {
            const ssize_t sent = send(client, buffer.data() + done, count - done, MSG_NOSIGNAL);
            if (sent < 0 && errno != EINTR)
                return;
            done += std::max<ssize_t>(sent, 0);
        }
}

} // namespace

TlsRelay::TlsRelay(std::string server, FfmpegOptions options)
    : server_(std::move(server)), options_(std::move(options)),
      listener_(notInherited(socket(AF_INET, SOCK_STREAM, 0))) {}

Result<std::unique_ptr<TlsRelay>> TlsRelay::start(std::string server, FfmpegOptions options) {
    std::unique_ptr<TlsRelay> relay(new TlsRelay(std::move(server), std::move(options)));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(relay->listener_, generic, size) != 0 || listen(relay->listener_, 1) != 0 ||
        getsockname(relay->listener_, generic, &size) != 0)
        return systemFailure("cannot open the local port that checking the certificate needs: {}",
                             std::generic_category().message(errno));
    relay->port_ = ntohs(address.sin_port);
    relay->thread_ =
        std::jthread([self = relay.get()](const std::stop_token& stop) { self->serve(stop); });
    return relay;
}

TlsRelay::~TlsRelay() {
    thread_ = {};
    close(listener_);
}

std::optional<Error> TlsRelay::refusal() const {
    const std::scoped_lock lock(mutex_);
    return refusal_;
}

void TlsRelay::serve(const std::stop_token& stop) {
    constexpr int kMillisecondsBetweenLooks = 50;
    for (pollfd waiting{listener_, POLLIN}; !stop.stop_requested();) {
        if (poll(&waiting, 1, kMillisecondsBetweenLooks) <= 0)
            continue;
        if (const int client = accept(listener_, nullptr, nullptr); client >= 0) {
            carry(notInherited(client), stop);
            close(client);
        }
    }
}

void TlsRelay::carry(int client, const std::stop_token& stop) {
    std::stop_source ended;
    const std::stop_callback endWithRelay(stop, [&] { ended.request_stop(); });
    const std::stop_callback wakeClient(ended.get_token(), [&] { shutdown(client, SHUT_RDWR); });
    const AVIOInterruptCB interrupt{
        [](void* source) -> int {
            return static_cast<std::stop_source*>(source)->stop_requested();
        },
        &ended};

    const FfmpegLog log;
    AVIOContext* opened = nullptr;
    if (avio_open2(&opened, server_.c_str(), AVIO_FLAG_READ_WRITE, &interrupt,
                   Dictionary(options_).get()) < 0) {
        const std::scoped_lock lock(mutex_);
        refusal_ = log.refusal();
        return;
    }
    const IoContext server(opened);
    const std::jthread requests([&] {
        copyToServer(client, server.get());
        ended.request_stop();
    });
    copyToClient(server.get(), client);
    ended.request_stop();
}

} // namespace arenascope
