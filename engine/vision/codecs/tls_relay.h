#pragma once

#include "engine/core/authorities.h"

#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace arenascope {

/// Carries this process's connections from a port of 127.0.0.1 to a server over TLS, one at a time,
/// and passes on no byte before the certificate is checked. FFmpeg cannot be left to do that: its
/// RTSP hands no option to TLS, and its RTMP loses them when it connects again to log in.
class TlsRelay {
public:
    /// `server` is "HOST:PORT".
    static Result<std::unique_ptr<TlsRelay>> start(std::string server);
    TlsRelay(const TlsRelay&) = delete;
    TlsRelay& operator=(const TlsRelay&) = delete;
    ~TlsRelay();

    int port() const { return port_; }
    /// Why the server's certificate was refused, if it was.
    std::optional<Error> refusal() const;

private:
    TlsRelay(std::string server, Authorities authorities);

    void serve(const std::stop_token& stop);
    void carry(int client, const std::stop_token& stop);

    std::string server_;
    Authorities authorities_;
    int listener_; ///< Held to the end, so that no other program can take the port and listen in.
    int port_ = 0;
    mutable std::mutex mutex_;
    std::optional<Error> refusal_;
    std::jthread thread_;
};

} // namespace arenascope
