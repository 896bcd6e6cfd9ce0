#pragma once

#include "engine/vision/codecs/curl_transfer.h"

#include <functional>

namespace arenascope {

/// What the requests for one source share. One thread uses it at a time.
struct HttpSession {
    /// A wait ends as soon as `mustGiveUp` says so.
    explicit HttpSession(std::function<bool()> mustGiveUp);

    std::function<bool()> mustGiveUp;
    std::unique_ptr<CURLSH, decltype(&curl_share_cleanup)> cookies;
    Authorities authorities;
    bool secure = false; ///< From the first HTTPS address on, no plain one is asked.

    std::optional<Error> refusal; ///< Why a server was not trusted, or an address not followed.
    std::string fault;            ///< Why the last request failed, if it did.
    bool brokeOff = false;        ///< Whether some file has lost its end.
};

/// The bytes of a file from `begin` on, up to `end` if that is known.
struct ByteRange {
    std::int64_t begin = 0;
    std::optional<std::int64_t> end;
};

struct HttpHeaders {
    std::int64_t offset = 0;              ///< Of the body in the file.
    std::optional<std::int64_t> fileSize; ///< Whatever part of it the body is.
    bool takesRanges = false;
    bool chunked = false;
    bool compressed = false;
    std::string mimeType;
    std::string cookies; ///< One on each line.
};

/// A GET that a server has granted, and whose body is arriving.
class HttpRequest {
public:
    /// Follows redirects. Null if it fails, and the session then says why.
    static std::unique_ptr<HttpRequest> send(HttpSession& session, std::string address,
                                             ByteRange range);

    /// Where the redirects led.
    const std::string& address() const { return address_; }
    const HttpHeaders& headers() const { return headers_; }

    /// Waits for more of the body. Empty when no more comes.
    std::string receive();
    /// Whether the body has come to its proper end.
    bool complete() const;

private:
    HttpRequest(HttpSession& session, std::string address, ByteRange range, bool decompress);

    bool granted() const;
    void awaitBody();
    void noteHeader(std::string_view line);

    HttpSession& session_;
    std::string address_;
    HttpHeaders headers_;
    std::string body_; ///< What has arrived since the last `receive`.
    CurlTransfer transfer_;
};

} // namespace arenascope
