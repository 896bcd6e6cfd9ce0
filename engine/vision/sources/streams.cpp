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

/// The look-up of a host's name cannot be interrupted, so FFmpeg connects on another thread.
Result<std::unique_ptr<Capture>> connectTo(std::string address, std::chrono::milliseconds patience,
                                           const std::stop_token& stop) {
    const Codecs* codecs = TRY(loadCodecs());
    std::promise<Result<std::unique_ptr<Capture>>> promise;
    auto capture = promise.get_future();
    const AbandonableThread connecting(
        [codecs, patience, address = std::move(address),
         promise = std::move(promise)](const std::stop_token& abandoned) mutable {
            promise.set_value(codecs->openStream(address, patience, abandoned));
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
    const std::vector<std::string> schemes{"rtsp",  "rtsps", "rtmp", "rtmps", "http",
                                           "https", "udp",   "tcp",  "srt"};
    const std::string scheme = schemeOf(address);
    if (std::ranges::count(schemes, scheme) == 0)
        return unsupported("a stream's address starts with one of {}", schemes);
    auto capture = TRY(connectTo(scheme + address.substr(scheme.size()), options.patience, stop));
    const SourceKind kind = capture->live() ? SourceKind::Stream : SourceKind::Video;
    return captureSource(kind, withoutSecrets(address), std::move(capture), options, stop);
}

} // namespace arenascope
