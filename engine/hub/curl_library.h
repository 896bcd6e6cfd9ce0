#pragma once

#include "engine/core/error.h"

#include <curl/curl.h>

namespace arenascope::hub {

/// The functions of libcurl that we call.
struct CurlLibrary {
    decltype(&curl_global_init) start;
    decltype(&curl_easy_init) create;
    decltype(&curl_easy_cleanup) destroy;
    decltype(&curl_easy_setopt) set;
    decltype(&curl_easy_getinfo) ask;
    decltype(&curl_easy_perform) perform;
    decltype(&curl_easy_strerror) describe;
};

/// Loads it on the first call, for good.
Result<const CurlLibrary*> loadCurl();

} // namespace arenascope::hub
