#include "engine/hub/http.h"

#include "engine/core/authorities.h"
#include "engine/hub/curl_library.h"
#include "engine/hub/retry.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>

namespace arenascope::hub {
namespace {

constexpr int kMostRedirects = 10;
constexpr int kMostWaits = 5;
constexpr long kConnectSeconds = 15;
constexpr long kSilentSeconds = 30;

/// With the slash that ends the host and port, so that no other host starts the same way.
std::string originOf(const std::string& url) {
    return url.substr(0, url.find('/', url.find("://") + 3)) + '/';
}

/// The address in `<ADDRESS>; rel="next"`.
std::string nextLink(std::string_view links) {
    const std::size_t close = links.rfind('>', links.find("rel=\"next\""));
    const std::size_t open = links.rfind('<', close);
    if (links.find("rel=\"next\"") == std::string_view::npos || close == std::string_view::npos ||
        open == std::string_view::npos)
        return {};
    return std::string(links.substr(open + 1, close - open - 1));
}

/// The seconds in `"api";r=0;t=55`, which says that no request remains until then. Else 0.
long secondsToReset(std::string limits) {
    constexpr std::string_view kSpent = ";r=0;t=";
    std::erase(limits, ' ');
    long seconds = 0;
    if (const std::size_t at = limits.find(kSpent); at != std::string::npos)
        std::from_chars(limits.data() + at + kSpent.size(), limits.data() + limits.size(), seconds);
    return seconds;
}

bool isBusy(long status) {
    return status == 408 || status == 429 || status >= 500;
}

Failure refusal(long status, const std::string& url) {
    if (status == 401 || status == 403)
        return invalid("{} is private, gated or not there (HTTP {}); check the name, or set "
                       "HF_TOKEN to a token that may read it",
                       url, status);
    if (status == 404)
        return invalid("there is nothing at {} (HTTP 404); check the name", url);
    if (isBusy(status))
        return systemFailure("the server is busy or has failed (HTTP {}) at {}; try again later",
                             status, url);
    return invalid("the server refused {} (HTTP {})", url, status);
}

/// One request and its answer. It follows no redirect, so that we decide who gets the token.
class Exchange {
public:
    Exchange(const CurlLibrary& curl, const BodySink& sink, const Context& context)
        : curl_(curl), handle_(curl.create(), curl.destroy), sink_(sink), context_(context) {}

    Status perform(const std::string& url, std::uint64_t offset) {
        if (!handle_)
            return overLimit("out of memory");
        std::array<char, CURL_ERROR_SIZE> detail{};
        configure(url, offset);
        if (url.starts_with("https://"))
            trust(TRY(Authorities::fromEnvironment()));
        set(CURLOPT_ERRORBUFFER, detail.data());
        const CURLcode code = curl_.perform(handle_.get());
        set(CURLOPT_ERRORBUFFER, static_cast<char*>(nullptr));
        if (context_.stop.stop_requested())
            return cancelled();
        if (code == CURLE_OK || endedByUs_)
            return {};
        const char* cause = detail[0] != '\0' ? detail.data() : curl_.describe(code);
        if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE)
            return invalid("cannot trust {}: {}; if your network has its own certificates, name "
                           "their file in SSL_CERT_FILE",
                           originOf(url), cause);
        return systemFailure("the connection to {} failed: {}", originOf(url), cause);
    }

    long status() const {
        long status = 0;
        curl_.ask(handle_.get(), CURLINFO_RESPONSE_CODE, &status);
        return status;
    }
    bool succeeded() const { return status() == 200 || status() == 206; }
    bool redirected() const { return status() / 100 == 3; }
    std::string redirect() const {
        char* url = nullptr;
        curl_.ask(handle_.get(), CURLINFO_REDIRECT_URL, &url);
        return url != nullptr ? url : "";
    }
    const std::string& nextPage() const { return nextPage_; }
    /// How long a busy server wants to be left alone; zero if it does not say.
    std::chrono::seconds askedWait() const {
        curl_off_t seconds = status() == 429 ? secondsToReset_ : 0;
        if (seconds <= 0 && isBusy(status()))
            curl_.ask(handle_.get(), CURLINFO_RETRY_AFTER, &seconds);
        return std::chrono::seconds(std::max<curl_off_t>(seconds, 0));
    }

private:
    template <class Value>
    void set(CURLoption option, Value value) {
        curl_.set(handle_.get(), option, value);
    }

    void trust(Authorities authorities) {
        if (curl_blob pem{authorities.pem.data(), authorities.pem.size(), CURL_BLOB_COPY};
            pem.len > 0)
            set(CURLOPT_CAINFO_BLOB, &pem);
        if (!authorities.folders.empty())
            set(CURLOPT_CAPATH, authorities.folders.c_str());
    }

    void configure(const std::string& url, std::uint64_t offset) {
        const Settings& settings = context_.settings;
        set(CURLOPT_URL, url.c_str());
        set(CURLOPT_USERAGENT, "Arenascope/" ARENASCOPE_VERSION);
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, kSilentSeconds);
        if (offset > 0)
            set(CURLOPT_RANGE, (toText(offset) + '-').c_str());
        if (!settings.token.empty() && url.starts_with(originOf(settings.endpoint))) {
            set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
            set(CURLOPT_XOAUTH2_BEARER, settings.token.c_str());
        }
        set(CURLOPT_HEADERFUNCTION, &onHeader);
        set(CURLOPT_HEADERDATA, this);
        set(CURLOPT_WRITEFUNCTION, &onBody);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_XFERINFOFUNCTION, &onTick);
        set(CURLOPT_XFERINFODATA, this);
        set(CURLOPT_NOPROGRESS, 0L);
    }

    static std::size_t onHeader(const char* data, std::size_t, std::size_t size, Exchange* self) {
        const std::string_view line(data, size);
        std::string name(line.substr(0, line.find(':')));
        std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
        const std::size_t digits = std::min(line.find_first_of("0123456789"), size);
        if (name == "link")
            self->nextPage_ = nextLink(line);
        else if (name == "ratelimit")
            self->secondsToReset_ = secondsToReset(std::string(line));
        else if (name == "content-range" && self->status() == 206)
            std::from_chars(data + digits, data + size, self->position_);
        return size;
    }

    static std::size_t onBody(const char* data, std::size_t, std::size_t size, Exchange* self) {
        if (self->redirected())
            return size;
        self->endedByUs_ = !self->succeeded() || !self->sink_(self->position_, {data, size});
        self->position_ += size;
        return self->endedByUs_ ? 0 : size;
    }

    static int onTick(Exchange* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        return self->context_.stop.stop_requested() ? 1 : 0;
    }

    const CurlLibrary& curl_;
    std::unique_ptr<CURL, decltype(CurlLibrary::destroy)> handle_;
    const BodySink& sink_;
    const Context& context_;
    std::uint64_t position_ = 0;
    std::string nextPage_;
    long secondsToReset_ = 0;
    bool endedByUs_ = false;
};

/// Its refusal is of no kind that is tried again, since that would be too early.
Status waitAsAsked(std::chrono::seconds wait, int earlierWaits, const std::string& url,
                   const Context& context) {
    if (wait > context.settings.longestWait || earlierWaits == kMostWaits)
        return overLimit("{} takes no more requests for {} s; try again then", originOf(url),
                         wait.count());
    if (context.reportWait)
        context.reportWait(wait);
    // The server rounds to seconds.
    return pauseFor(wait + 2 * context.settings.firstPause, context.stop);
}

} // namespace

Result<Reply> httpGet(const std::string& url, std::uint64_t offset, const BodySink& sink,
                      const Context& context) {
    TRY(checkOnline(context.settings));
    if (!url.starts_with("https://") && !url.starts_with("http://"))
        return invalid("{} is not an HTTP or HTTPS address", url);
    const CurlLibrary* curl = TRY(loadCurl());
    std::string address = url;
    for (int redirects = 0, waits = 0; redirects <= kMostRedirects;) {
        Exchange exchange(*curl, sink, context);
        TRY(exchange.perform(address, offset));
        if (exchange.succeeded() || (exchange.status() == 416 && offset > 0))
            return Reply{exchange.nextPage()};
        if (const std::chrono::seconds wait = exchange.askedWait(); wait.count() > 0) {
            TRY(waitAsAsked(wait, waits++, address, context));
            continue;
        }
        if (!exchange.redirected())
            return refusal(exchange.status(), url);
        ++redirects;
        const bool wasPlain = address.starts_with("http://");
        address = exchange.redirect();
        if (!address.starts_with("https://") && !(wasPlain && address.starts_with("http://")))
            return invalid("{} leads to an address that is not HTTPS", url);
    }
    return invalid("{} redirects more than {} times", url, kMostRedirects);
}

Result<Page> httpGetStart(const std::string& url, std::size_t most, const Context& context) {
    Page page;
    const auto keep = [&](std::uint64_t, std::string_view bytes) {
        page.body += bytes.substr(0, most - page.body.size());
        return page.body.size() < most;
    };
    page.nextPage = TRY(httpGet(url, 0, keep, context)).nextPage;
    return page;
}

std::string urlPath(std::string_view path) {
    std::string encoded;
    for (const unsigned char c : path) {
        const bool plain = c < 0x80 && (std::isalnum(c) != 0 || std::string_view("/-._~").find(c) !=
                                                                    std::string_view::npos);
        encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", c);
    }
    return encoded;
}

} // namespace arenascope::hub
