#pragma once

#include "engine/core/authorities.h"

#include <curl/curl.h>

#include <memory>
#include <optional>

namespace arenascope {

/// One connection of libcurl's, which moves only inside `advance`. It follows no redirect.
class CurlTransfer {
public:
    /// `authorities` must outlive it.
    CurlTransfer(const std::string& address, const Authorities& authorities);
    CurlTransfer(const CurlTransfer&) = delete;
    CurlTransfer& operator=(const CurlTransfer&) = delete;
    ~CurlTransfer();

    CURL* handle() const { return easy_.get(); }
    /// Before the first `advance`.
    void set(CURLoption option, auto value) { curl_easy_setopt(handle(), option, value); }
    template <class T>
    T info(CURLINFO name) const {
        T value{};
        curl_easy_getinfo(handle(), name, &value);
        return value;
    }

    /// Does what there is to do, after a short wait if there is nothing.
    void advance();
    /// Null until it has ended.
    std::optional<CURLcode> result() const { return result_; }
    /// Why the server's certificate was refused, if it was.
    std::optional<Error> refusal() const;

private:
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_;
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_;
    bool started_ = false;
    std::optional<CURLcode> result_;
};

} // namespace arenascope
