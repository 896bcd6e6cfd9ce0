#include "engine/vision/sources/streams.h"

#include "engine/vision/sources/abandonable_thread.h"
#include "engine/vision/sources/capture_source.h"

#include <algorithm>

namespace arenascope {
namespace {

constexpr std::string_view kSchemeEnd = "://";

std::string loweredAddress(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lowered;
}

std::string schemeOf(std::string_view address) {
    return loweredAddress(address.substr(0, address.find(kSchemeEnd)));
}

void removeUserPassword(std::string& address) {
    const std::size_t start = address.find(kSchemeEnd) + kSchemeEnd.size();
    const std::size_t colon = address.find(':', start);
    const std::size_t hostEnd = address.find_first_of("/?#", start);
    if (colon >= hostEnd)
        return;
    std::size_t sign = address.rfind('@', hostEnd);
    if (sign == std::string::npos) {
        // People type passwords with a slash in them unescaped. A port is told apart by its digits.
        const bool port = address.find_first_not_of("0123456789", colon + 1) == hostEnd;
        if (port || address[start] == '[')
            return;
        sign = address.rfind('@');
    }
    if (sign != std::string::npos && sign > colon)
        address.erase(colon, sign - colon);
}

void hideSecretParameters(std::string& address) {
    for (const std::string_view ending :
         {"password=", "passwd=", "pass=", "pwd=", "passphrase=", "token=", "secret=", "key="}) {
        for (std::size_t at = 0;
             (at = loweredAddress(address).find(ending, at)) != std::string::npos;) {
            at += ending.size();
            address.replace(at, address.find('&', at) - at, "***");
        }
    }
}

/// FFmpeg cannot be interrupted while it connects, so it does that on another thread.
Result<std::unique_ptr<Capture>> connectTo(std::string address, std::chrono::milliseconds patience,
                                           const std::stop_token& stop) {
    const Codecs* codecs = TRY(loadCodecs());
    std::promise<std::unique_ptr<Capture>> promise;
    std::future<std::unique_ptr<Capture>> capture = promise.get_future();
    const AbandonableThread connecting([codecs, patience, address = std::move(address),
                                        promise = std::move(promise)](auto&) mutable {
        promise.set_value(codecs->openStream(address, patience));
    });
    while (capture.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        if (stop.stop_requested())
            return cancelled();
    return capture.get();
}

} // namespace

bool isAddress(std::string_view source) {
    const std::string scheme = schemeOf(source);
    return !scheme.empty() && scheme.size() < source.size() &&
           scheme.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+") == std::string::npos;
}

std::string withoutPassword(std::string_view source) {
    std::string shown(source);
    if (isAddress(source)) {
        removeUserPassword(shown);
        hideSecretParameters(shown);
    }
    return shown;
}

Result<std::unique_ptr<FrameSource>> openStreamSource(const std::string& address,
                                                      const SourceOptions& options,
                                                      const std::stop_token& stop) {
    const std::vector<std::string> schemes{"rtsp",  "rtsps", "rtmp", "http",
                                           "https", "udp",   "tcp",  "srt"};
    const std::string scheme = schemeOf(address);
    if (std::ranges::count(schemes, scheme) == 0)
        return unsupported("a stream's address starts with one of {}", schemes);
    auto capture = TRY(connectTo(scheme + address.substr(scheme.size()), options.patience, stop));
    if (!capture)
        return systemFailure("no video comes from this address; check it, the network, and the "
                             "user name and password");
    const bool file = scheme.starts_with("http") && capture->frameCount();
    return captureSource(file ? SourceKind::Video : SourceKind::Stream, withoutPassword(address),
                         std::move(capture), options, stop);
}

} // namespace arenascope
