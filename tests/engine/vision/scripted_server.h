#pragma once

#include <openssl/types.h>

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace arenascope::test {

/// One that signs itself, so that it is its own authority.
struct Certificate {
    /// `subject` is "IP:127.0.0.1" or "DNS:localhost". Negative `days` make it expired.
    explicit Certificate(const std::string& subject, int days = 1);

    std::string pem() const;
    /// What it must be called in a folder of authorities.
    std::string hashedName() const;

    std::shared_ptr<EVP_PKEY> key;
    std::shared_ptr<X509> x509;
};

/// Answers each request on a free port of 127.0.0.1. It hangs up after any answer but RTSP's.
class ScriptedServer {
public:
    using Script = std::function<std::string(const std::string& request)>;

    /// With `certificates` it speaks TLS. Each connection gets the next, and the last stays.
    explicit ScriptedServer(Script script, std::vector<Certificate> certificates = {});
    ScriptedServer(const ScriptedServer&) = delete;
    ScriptedServer& operator=(const ScriptedServer&) = delete;
    ~ScriptedServer();

    /// With the port.
    std::string host(const std::string& name = "127.0.0.1") const;
    /// All requests so far, decrypted.
    std::string heard() const;

private:
    void serve();
    void converse(BIO* peer);

    Script script_;
    std::vector<Certificate> certificates_;
    int listener_;
    int port_ = 0;
    mutable std::mutex mutex_;
    std::string heard_;
    std::jthread thread_;
};

std::string httpFile(const std::string& bytes);
/// From the first byte that `request` asks for. It breaks off after `most` of them.
std::string httpRange(const std::string& request, const std::string& bytes, std::size_t most);
/// A finished one. `keyAddress` makes the segments count as encrypted.
std::string hlsPlaylist(const std::vector<std::string>& segments,
                        const std::string& keyAddress = "");
std::string dashManifest(const std::string& videoAddress);

} // namespace arenascope::test
