#include "engine/vision/sources/streams.h"

#include "engine/core/lower_case.h"
#include "engine/core/secrets.h"
#include "engine/vision/sources/abandonable_thread.h"
#include "engine/vision/sources/capture_source.h"

#include <algorithm>

namespace arenascope {
namespace {

constexpr std::string_view kSchemeEnd = "://";

std::string schemeOf(std::string_view address) {
    return lowerCase(address.substr(0, address.find(kSchemeEnd)));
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
    return captureSource(file ? SourceKind::Video : SourceKind::Stream, withoutSecrets(address),
                         std::move(capture), options, stop);
}

} // namespace arenascope
