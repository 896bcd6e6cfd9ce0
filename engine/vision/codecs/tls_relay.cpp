#include "engine/vision/codecs/tls_relay.h"

#include "engine/vision/codecs/curl_transfer.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <filesystem>

namespace arenascope {
namespace {

constexpr int kMillisecondsBetweenLooks = 50;

int notInherited(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return descriptor;
}

using Endpoint = std::pair<in_addr_t, in_port_t>;

/// `query` is getsockname or getpeername.
std::optional<Endpoint> endpointOf(int descriptor, auto query) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    if (query(descriptor, reinterpret_cast<sockaddr*>(&address), &size) != 0 ||
        address.sin_family != AF_INET)
        return std::nullopt;
    return Endpoint(address.sin_addr.s_addr, address.sin_port);
}

/// Whether this process also holds the connection's other end.
bool comesFromThisProcess(int client) {
    const std::optional<Endpoint> near = endpointOf(client, getsockname);
    const std::optional<Endpoint> far = endpointOf(client, getpeername);
    std::error_code fault;
    for (std::filesystem::directory_iterator entry("/dev/fd", fault), end;
         near && far && !fault && entry != end; entry.increment(fault)) {
        const auto own =
            static_cast<int>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
        if (endpointOf(own, getsockname) == far && endpointOf(own, getpeername) == near)
            return true;
    }
    return false;
}

/// One direction of the relay. Neither end ever waits.
class Lane {
public:
    bool empty() const { return sent_ == filled_; }
    bool closed() const { return closed_; }

    /// `receive` and `send` give a count of bytes, 0 for "not now", or null once the end is closed.
    /// True if any byte moved.
    bool move(auto receive, auto send) {
        const bool filling = empty();
        const std::optional<std::size_t> count = filling ? receive(buffer_.data(), buffer_.size())
                                                         : send(&buffer_[sent_], filled_ - sent_);
        closed_ = !count;
        if (filling)
            sent_ = filled_ = 0;
        (filling ? filled_ : sent_) += count.value_or(0);
        return count.value_or(0) > 0;
    }

private:
    std::array<char, 16 << 10> buffer_{};
    std::size_t filled_ = 0;
    std::size_t sent_ = 0;
    bool closed_ = false;
};

std::optional<std::size_t> movedBySocket(ssize_t count) {
    if (count > 0)
        return count;
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? std::optional<std::size_t>(0)
                                                            : std::nullopt;
}

/// `call` is curl_easy_recv or curl_easy_send.
auto throughTls(const CurlTransfer& server, auto call) {
    return [&server, call](char* data, std::size_t size) -> std::optional<std::size_t> {
        std::size_t count = 0;
        const CURLcode code = call(server.handle(), data, size, &count);
        if (code == CURLE_AGAIN)
            return 0;
        return code == CURLE_OK && count > 0 ? std::optional(count) : std::nullopt;
    };
}

/// Both directions are on one thread, since a TLS connection must not be used by two at once.
void copyBothWays(int client, const CurlTransfer& server, const std::stop_token& stop) {
    const auto fromClient = [client](char* data, std::size_t size) {
        return movedBySocket(recv(client, data, size, MSG_DONTWAIT));
    };
    const auto toClient = [client](const char* data, std::size_t size) {
        return movedBySocket(send(client, data, size, MSG_DONTWAIT | MSG_NOSIGNAL));
    };
    const auto eventsOf = [](const Lane& from, const Lane& to) {
        return static_cast<short>((from.empty() ? POLLIN : 0) | (to.empty() ? 0 : POLLOUT));
    };
    Lane up;
    Lane down;
    while (!stop.stop_requested() && !up.closed() && !down.closed()) {
        const bool movedUp = up.move(fromClient, throughTls(server, curl_easy_send));
        if (down.move(throughTls(server, curl_easy_recv), toClient) || movedUp)
            continue;
        std::array ends{
            pollfd{client, eventsOf(up, down)},
            pollfd{server.info<curl_socket_t>(CURLINFO_ACTIVESOCKET), eventsOf(down, up)}};
        poll(ends.data(), ends.size(), kMillisecondsBetweenLooks);
    }
}

} // namespace

TlsRelay::TlsRelay(std::string server, Authorities authorities)
    : server_(std::move(server)), authorities_(std::move(authorities)),
      listener_(notInherited(socket(AF_INET, SOCK_STREAM, 0))) {}

Result<std::unique_ptr<TlsRelay>> TlsRelay::start(std::string server) {
    Authorities authorities = TRY(Authorities::fromEnvironment());
    std::unique_ptr<TlsRelay> relay(new TlsRelay(std::move(server), std::move(authorities)));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(relay->listener_, generic, size) != 0 || listen(relay->listener_, SOMAXCONN) != 0 ||
        getsockname(relay->listener_, generic, &size) != 0)
        return systemFailure("cannot open the local port that checking the certificate needs: {}",
                             systemReason(errno));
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
    for (pollfd waiting{listener_, POLLIN}; !stop.stop_requested();) {
        if (poll(&waiting, 1, kMillisecondsBetweenLooks) <= 0)
            continue;
        if (const int client = accept(listener_, nullptr, nullptr); client >= 0) {
            if (comesFromThisProcess(notInherited(client)))
                carry(client, stop);
            close(client);
        }
    }
}

void TlsRelay::carry(int client, const std::stop_token& stop) {
    CurlTransfer server("https://" + server_, authorities_);
    server.set(CURLOPT_CONNECT_ONLY, 1L);
    while (!server.result() && !stop.stop_requested())
        server.advance();
    if (server.result() == CURLE_OK) {
        copyBothWays(client, server, stop);
        return;
    }
    const std::scoped_lock lock(mutex_);
    refusal_ = server.refusal();
}

} // namespace arenascope
