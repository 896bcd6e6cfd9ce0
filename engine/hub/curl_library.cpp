#include "engine/hub/curl_library.h"

#include <dlfcn.h>

namespace arenascope::hub {
namespace {

Result<CurlLibrary> openCurl() {
#ifdef __APPLE__
    void* module = dlopen("libcurl.4.dylib", RTLD_LAZY | RTLD_LOCAL);
#else
    void* module = dlopen("libcurl-arenascope.so.4", RTLD_LAZY | RTLD_LOCAL); // The wheel's.
    if (module == nullptr)
        module = dlopen("libcurl.so.4", RTLD_LAZY | RTLD_LOCAL);
#endif
    const auto bind = [module]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(dlsym(module, name));
        return function != nullptr;
    };
    CurlLibrary curl{};
    if (module == nullptr || !bind(curl.start, "curl_global_init") ||
        !bind(curl.create, "curl_easy_init") || !bind(curl.destroy, "curl_easy_cleanup") ||
        !bind(curl.set, "curl_easy_setopt") || !bind(curl.ask, "curl_easy_getinfo") ||
        !bind(curl.perform, "curl_easy_perform") || !bind(curl.describe, "curl_easy_strerror")) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the text for each thread.
        return systemFailure("downloads need libcurl, which cannot be loaded: {}", dlerror());
    }
    if (const CURLcode code = curl.start(CURL_GLOBAL_DEFAULT); code != CURLE_OK)
        return systemFailure("downloads need libcurl, which cannot be loaded: {}",
                             curl.describe(code));
    return curl;
}

} // namespace

Result<const CurlLibrary*> loadCurl() {
    static const Result<CurlLibrary> curl = openCurl();
    if (!curl)
        return Failure(curl.error());
    return &*curl;
}

} // namespace arenascope::hub
