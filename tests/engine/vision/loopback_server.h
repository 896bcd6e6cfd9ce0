#pragma once

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>
#include <string>
#include <thread>

namespace arenascope::test {

/// Sends a fixed answer to the first request on a free port of 127.0.0.1, and refuses later ones.
class LoopbackServer {
public:
    enum class Afterwards { HangsUp, StaysSilent };

    explicit LoopbackServer(std::string answer, Afterwards afterwards = Afterwards::HangsUp)
        : listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        // libcurl would send even this address to a proxy.
        setenv("no_proxy", "127.0.0.1", 1); // NOLINT(concurrency-mt-unsafe): before any thread.
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        if (bind(listener_, generic, size) != 0 || listen(listener_, 1) != 0 ||
            getsockname(listener_, generic, &size) != 0)
            throw std::runtime_error("cannot listen on 127.0.0.1");
        host_ = "127.0.0.1:" + std::to_string(ntohs(address.sin_port));
        thread_ = std::thread(&LoopbackServer::serve, this, std::move(answer), afterwards);
    }
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;
    ~LoopbackServer() {
        hangUp();
        close(listener_);
    }

    /// With the port.
    const std::string& host() const { return host_; }
    /// Waits for it.
    const std::string& request() const { return request_.get(); }

    void hangUp() {
        if (!thread_.joinable())
            return;
        shutdown(listener_, SHUT_RDWR);
        hangingUp_.set_value();
        thread_.join();
    }

private:
    void serve(const std::string& answer, Afterwards afterwards) {
        const int connection = accept(listener_, nullptr, nullptr);
        if (connection < 0)
            return;
        shutdown(listener_, SHUT_RDWR);
        std::string request;
        for (char letter = 0; !request.ends_with("\r\n\r\n") && read(connection, &letter, 1) == 1;)
            request += letter;
        asked_.set_value(request);
        send(connection, answer.data(), answer.size(), MSG_NOSIGNAL);
        if (afterwards == Afterwards::StaysSilent)
            hangingUp_.get_future().wait();
        close(connection);
    }

    int listener_;
    std::string host_;
    std::promise<std::string> asked_;
    std::shared_future<std::string> request_ = asked_.get_future();
    std::promise<void> hangingUp_;
    std::thread thread_;
};

} // namespace arenascope::test
