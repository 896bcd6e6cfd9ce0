#include "tests/engine/vision/scripted_server.h"

#include <netinet/in.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <iomanip>
#include <sstream>

namespace arenascope::test {
namespace {

using Channel = std::unique_ptr<BIO, decltype(&BIO_free_all)>;

BIO* tlsLayer(const Certificate& certificate) {
    const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(
        SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    SSL_CTX_use_certificate(context.get(), certificate.x509.get());
    SSL_CTX_use_PrivateKey(context.get(), certificate.key.get());
    return BIO_new_ssl(context.get(), 0);
}

/// Up to the end of its headers, or RTMP's first byte. Empty once the client has gone.
std::string readRequest(BIO* peer) {
    std::string request;
    for (char letter = 0; !request.ends_with("\r\n\r\n") && request != "\3"; request += letter)
        if (BIO_read(peer, &letter, 1) != 1)
            return "";
    return request;
}

} // namespace

Certificate::Certificate(const std::string& subject, int days)
    : key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free),
      x509(X509_new(), X509_free) {
    constexpr long kDay = 24L * 60 * 60;
    static int serial = 0;
    const std::string name = "Test " + std::to_string(++serial);
    X509_set_version(x509.get(), X509_VERSION_3);
    ASN1_INTEGER_set(X509_get_serialNumber(x509.get()), serial);
    X509_gmtime_adj(X509_getm_notBefore(x509.get()), -30 * kDay);
    X509_gmtime_adj(X509_getm_notAfter(x509.get()), days * kDay);
    X509_NAME_add_entry_by_txt(X509_get_subject_name(x509.get()), "O", MBSTRING_ASC,
                               reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0);
    X509_set_issuer_name(x509.get(), X509_get_subject_name(x509.get()));
    X509_set_pubkey(x509.get(), key.get());
    for (const auto& [kind, value] :
         {std::pair{NID_subject_alt_name, subject.c_str()}, {NID_basic_constraints, "CA:TRUE"}}) {
        X509_EXTENSION* extension = X509V3_EXT_conf_nid(nullptr, nullptr, kind, value);
        X509_add_ext(x509.get(), extension, -1);
        X509_EXTENSION_free(extension);
    }
    if (X509_sign(x509.get(), key.get(), EVP_sha256()) == 0)
        throw std::runtime_error("cannot make a certificate");
}

std::string Certificate::pem() const {
    const Channel memory(BIO_new(BIO_s_mem()), BIO_free_all);
    PEM_write_bio_X509(memory.get(), x509.get());
    std::string text(BIO_ctrl_pending(memory.get()), '\0');
    BIO_read(memory.get(), text.data(), static_cast<int>(text.size()));
    return text;
}

std::string Certificate::hashedName() const {
    std::ostringstream name;
    name << std::hex << std::setw(8) << std::setfill('0') << X509_subject_name_hash(x509.get());
    return name.str() + ".0";
}

ScriptedServer::ScriptedServer(Script script, std::vector<Certificate> certificates)
    : script_(std::move(script)), certificates_(std::move(certificates)),
      listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    // libcurl would send even these addresses to a proxy.
    setenv("no_proxy", "127.0.0.1,localhost", 1); // NOLINT(concurrency-mt-unsafe): no reader yet.
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_, generic, size) != 0 || listen(listener_, 8) != 0 ||
        getsockname(listener_, generic, &size) != 0)
        throw std::runtime_error("cannot listen on 127.0.0.1");
    port_ = ntohs(address.sin_port);
    thread_ = std::jthread([this] { serve(); });
}

ScriptedServer::~ScriptedServer() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
}

std::string ScriptedServer::host(const std::string& name) const {
    return name + ':' + std::to_string(port_);
}

std::string ScriptedServer::heard() const {
    const std::scoped_lock lock(mutex_);
    return heard_;
}

void ScriptedServer::serve() {
    // OpenSSL writes to clients that have hung up.
    sigset_t brokenPipe;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
    for (std::size_t count = 0;; ++count) {
        const int connection = accept(listener_, nullptr, nullptr);
        if (connection < 0)
            return;
        BIO* peer = BIO_new_socket(connection, BIO_CLOSE);
        if (!certificates_.empty())
            peer =
                BIO_push(tlsLayer(certificates_[std::min(count, certificates_.size() - 1)]), peer);
        converse(Channel(peer, BIO_free_all).get());
    }
}

void ScriptedServer::converse(BIO* peer) {
    for (std::string request; !(request = readRequest(peer)).empty();) {
        {
            const std::scoped_lock lock(mutex_);
            heard_ += request;
        }
        const std::string answer = script_(request);
        BIO_write(peer, answer.data(), static_cast<int>(answer.size()));
        if (!answer.starts_with("RTSP/"))
            return;
    }
}

std::string httpFile(const std::string& bytes) {
    return "HTTP/1.0 200 OK\r\nContent-Length: " + std::to_string(bytes.size()) + "\r\n\r\n" +
           bytes;
}

std::string httpRange(const std::string& request, const std::string& bytes, std::size_t most) {
    const std::size_t first = std::stoul(request.substr(request.find("bytes=") + 6));
    std::ostringstream answer;
    answer << "HTTP/1.0 206 Partial\r\nContent-Range: bytes " << first << '-' << bytes.size() - 1
           << '/' << bytes.size() << "\r\nContent-Length: " << bytes.size() - first << "\r\n\r\n"
           << bytes.substr(first, most);
    return answer.str();
}

std::string hlsPlaylist(const std::vector<std::string>& segments, const std::string& keyAddress) {
    std::string playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n";
    if (!keyAddress.empty())
        playlist += "#EXT-X-KEY:METHOD=AES-128,URI=\"" + keyAddress + "\"\n";
    for (const std::string& segment : segments)
        playlist += "#EXTINF:0.4,\n" + segment + '\n';
    return playlist + "#EXT-X-ENDLIST\n";
}

std::string dashManifest(const std::string& videoAddress) {
    return R"(<MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011" type="static" )"
           R"(mediaPresentationDuration="PT8S"><Period><AdaptationSet contentType="video">)"
           R"(<Representation id="0"><BaseURL>)" +
           videoAddress + "</BaseURL></Representation></AdaptationSet></Period></MPD>";
}

} // namespace arenascope::test
