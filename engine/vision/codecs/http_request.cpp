#include "engine/vision/codecs/http_request.h"

#include "engine/core/lower_case.h"
#include "engine/vision/codecs/ffmpeg.h"
#include "engine/vision/codecs/ffmpeg_log.h"

#include <algorithm>
#include <charconv>

namespace arenascope {
namespace {

bool hasScheme(const std::string& address, const char* scheme) {
    return av_stristart(address.c_str(), scheme, nullptr) != 0;
}

/// People and playlists leave spaces in an address, and an "@" in its password.
std::string escapedAddress(const std::string& address) {
    const std::size_t loginEnd =
        address.rfind('@', address.find_first_of("/?#", address.find("://") + 3));
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string escaped;
    for (std::size_t at = 0; const unsigned char c : address) {
        if (c <= ' ' || c > '~' || (c == '@' && loginEnd != std::string::npos && at < loginEnd))
            escaped += {'%', kDigits[c >> 4], kDigits[c & 15]};
        else
            escaped += static_cast<char>(c);
        ++at;
    }
    return escaped;
}

Status admit(HttpSession& session, const std::string& address) {
    if (hasScheme(address, "https://")) {
        if (!session.secure)
            session.authorities = TRY(Authorities::fromEnvironment());
        session.secure = true;
    } else if (!hasScheme(address, "http://")) {
        return leadsElsewhere();
    } else if (session.secure) {
        return unsupported("the server leads from HTTPS to HTTP, where no certificate can be "
                           "checked");
    }
    return {};
}

std::optional<std::int64_t> countAtStartOf(std::string_view text) {
    std::int64_t count = -1;
    std::from_chars(text.data(), text.data() + text.size(), count);
    // The bound leaves room to add to it.
    return count >= 0 && count < INT64_MAX / 2 ? std::optional(count) : std::nullopt;
}

} // namespace

HttpSession::HttpSession(std::function<bool()> mustGiveUp)
    : mustGiveUp(std::move(mustGiveUp)), cookies(allocated(curl_share_init()), curl_share_cleanup) {
    curl_share_setopt(cookies.get(), CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE);
}

HttpRequest::HttpRequest(HttpSession& session, std::string address, ByteRange range,
                         bool decompress)
    : session_(session), address_(std::move(address)), transfer_(address_, session.authorities) {
    transfer_.set(CURLOPT_USERAGENT, LIBAVFORMAT_IDENT); // Servers know it for a player's.
    transfer_.set(CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
    transfer_.set(CURLOPT_COOKIEFILE, ""); // Turns cookies on, and reads no file.
    transfer_.set(CURLOPT_SHARE, session.cookies.get());
    transfer_.set(CURLOPT_RANGE, (std::to_string(range.begin) + '-' +
                                  (range.end ? std::to_string(*range.end - 1) : ""))
                                     .c_str());
    if (decompress)
        transfer_.set(CURLOPT_ACCEPT_ENCODING, "");
    transfer_.set(CURLOPT_HEADERDATA, this);
    transfer_.set(
        CURLOPT_HEADERFUNCTION, +[](char* data, std::size_t, std::size_t size, void* self) {
            static_cast<HttpRequest*>(self)->noteHeader({data, size});
            return size;
        });
    transfer_.set(CURLOPT_WRITEDATA, this);
    transfer_.set(
        CURLOPT_WRITEFUNCTION, +[](char* data, std::size_t, std::size_t size, void* self) {
            constexpr std::size_t kMostInOneStep = 64 << 20; // Only decompressing gives so much.
            auto& request = *static_cast<HttpRequest*>(self);
            if (request.granted())
                request.body_.append(data, size);
            return request.body_.size() <= kMostInOneStep ? size : 0;
        });
}

std::unique_ptr<HttpRequest> HttpRequest::send(HttpSession& session, std::string address,
                                               ByteRange range) {
    constexpr int kMostRedirects = 10;
    bool decompress = false;
    for (int redirects = 0; redirects <= kMostRedirects; ++redirects) {
        if (const Status admitted = admit(session, address); !admitted) {
            session.refusal = admitted.error();
            return nullptr;
        }
        std::unique_ptr<HttpRequest> request(
            new HttpRequest(session, escapedAddress(address), range, decompress));
        request->awaitBody();
        const CurlTransfer& transfer = request->transfer_;
        if (request->granted()) {
            // Asked to decompress from the start, libcurl would refuse a mislabelled file.
            if (request->headers_.compressed && !std::exchange(decompress, true))
                continue;
            session.fault.clear();
            return request;
        }
        if (const char* next = transfer.info<char*>(CURLINFO_REDIRECT_URL)) {
            address = next;
            continue;
        }
        if (!session.refusal)
            session.refusal = transfer.refusal();
        const CURLcode result = transfer.result().value_or(CURLE_OPERATION_TIMEDOUT);
        session.fault = result == CURLE_OK
                            ? "HTTP " + toText(transfer.info<long>(CURLINFO_RESPONSE_CODE))
                            : curl_easy_strerror(result);
        return nullptr;
    }
    session.fault = curl_easy_strerror(CURLE_TOO_MANY_REDIRECTS);
    return nullptr;
}

bool HttpRequest::granted() const {
    return transfer_.info<long>(CURLINFO_RESPONSE_CODE) / 100 == 2;
}

void HttpRequest::awaitBody() {
    while (body_.empty() && !transfer_.result() && !session_.mustGiveUp())
        transfer_.advance();
}

std::string HttpRequest::receive() {
    awaitBody();
    return std::exchange(body_, {});
}

bool HttpRequest::complete() const {
    // A body that ends by hanging up is whole even if the server does not take leave of TLS.
    return transfer_.result() == CURLE_OK ||
           (transfer_.result() == CURLE_RECV_ERROR && session_.secure && !headers_.chunked &&
            !headers_.fileSize);
}

void HttpRequest::noteHeader(std::string_view line) {
    if (line.starts_with("HTTP/")) // A proxy's answer or a demand to log in may come first.
        headers_ = {};
    line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
    const std::size_t colon = line.find(':');
    const std::string name = lowerCase(line.substr(0, colon));
    line.remove_prefix(std::min(line.find_first_not_of(": \t", colon), line.size()));
    const std::string value = lowerCase(line);
    const bool partial = transfer_.info<long>(CURLINFO_RESPONSE_CODE) == 206;
    if (name == "content-range" && partial) {
        headers_.offset = countAtStartOf(value.substr(value.find_first_of(" =") + 1)).value_or(0);
        headers_.fileSize = countAtStartOf(value.substr(value.find('/') + 1));
        headers_.takesRanges = true;
    } else if (name == "content-length" && !partial) {
        headers_.fileSize = countAtStartOf(value);
    } else if (name == "accept-ranges") {
        headers_.takesRanges |= value == "bytes";
    } else if (name == "transfer-encoding") {
        headers_.chunked = value.ends_with("chunked");
    } else if (name == "content-encoding") {
        headers_.compressed = value == "gzip" || value == "deflate";
    } else if (name == "content-type") {
        headers_.mimeType = line;
    } else if (name == "set-cookie") {
        headers_.cookies += std::string(line) + '\n';
    }
}

} // namespace arenascope
