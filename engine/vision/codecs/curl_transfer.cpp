#include "engine/vision/codecs/curl_transfer.h"

#include "engine/vision/codecs/ffmpeg.h"

namespace arenascope {

CurlTransfer::CurlTransfer(const std::string& address, const Authorities& authorities)
    : easy_(allocated(curl_easy_init()), curl_easy_cleanup),
      multi_(allocated(curl_multi_init()), curl_multi_cleanup) {
    set(CURLOPT_URL, address.c_str());
    set(CURLOPT_NOSIGNAL, 1L);
    // HTTP/2 would fill memory while the reader pauses, and a relay speaks no HTTP at all.
    set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    set(CURLOPT_SSL_ENABLE_ALPN, 0L);
    if (curl_blob pem{const_cast<char*>(authorities.pem.data()), authorities.pem.size(),
                      CURL_BLOB_NOCOPY};
        pem.len > 0)
        set(CURLOPT_CAINFO_BLOB, &pem);
    if (!authorities.folders.empty())
        set(CURLOPT_CAPATH, authorities.folders.c_str());
}

CurlTransfer::~CurlTransfer() {
    curl_multi_remove_handle(multi_.get(), handle());
}

void CurlTransfer::advance() {
    constexpr int kLongestWaitInMilliseconds = 50;
    int count = 0;
    if ((std::exchange(started_, true)
             ? curl_multi_poll(multi_.get(), nullptr, 0, kLongestWaitInMilliseconds, nullptr)
             : curl_multi_add_handle(multi_.get(), handle())) != CURLM_OK ||
        curl_multi_perform(multi_.get(), &count) != CURLM_OK)
        result_ = CURLE_FAILED_INIT;
    else if (const CURLMsg* ending = curl_multi_info_read(multi_.get(), &count))
        result_ = ending->data.result;
}

std::optional<Error> CurlTransfer::refusal() const {
    if (result_ != CURLE_PEER_FAILED_VERIFICATION && result_ != CURLE_SSL_CACERT_BADFILE)
        return std::nullopt;
    // Each fault of the chain has a code above 1. The name is checked once the chain is good.
    if (result_ == CURLE_PEER_FAILED_VERIFICATION && info<long>(CURLINFO_SSL_VERIFYRESULT) <= 1)
        return systemFailure("the server's certificate is for another host").value();
    return systemFailure("the server's certificate has expired, or no known authority signed it; "
                         "to trust your own, name its file in SSL_CERT_FILE")
        .value();
}

} // namespace arenascope
