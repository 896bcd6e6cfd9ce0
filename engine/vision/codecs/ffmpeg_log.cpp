#include "engine/vision/codecs/ffmpeg_log.h"

#include "engine/vision/codecs/ffmpeg.h"
#include "engine/vision/sources/codecs.h"

namespace arenascope {
namespace {

thread_local FfmpegLog* listeningLog = nullptr;

std::optional<Failure> refusalIn(std::string_view format) {
    if (format.starts_with("Peer certificate failed") ||
        format.starts_with("Unable to verify peer"))
        return systemFailure("the server's certificate has expired, or no known authority signed "
                             "it; to trust your own, name its file in SSL_CERT_FILE");
    if (format.starts_with("The certificate's owner does not match"))
        return systemFailure("the server's certificate is for another host");
    if (format.starts_with("Protocol '%s' not on whitelist"))
        return unsupported("the stream leads on to a file, or to an address whose certificate "
                           "cannot be checked; give that one as the source if you trust it");
    if (format.starts_with("Picture size %ux%u exceeds"))
        return tooManyPixels();
    return std::nullopt;
}

bool isDemuxerAtEnd(const void* context) {
    if (context == nullptr || *static_cast<const AVClass* const*>(context) != avformat_get_class())
        return false;
    const AVIOContext* io = static_cast<const AVFormatContext*>(context)->pb;
    return io != nullptr && io->eof_reached != 0;
}

} // namespace

void FfmpegLog::silence() {
    av_log_set_callback(note);
}

FfmpegLog::FfmpegLog() : outer_(std::exchange(listeningLog, this)) {}

FfmpegLog::~FfmpegLog() {
    listeningLog = outer_;
}

void FfmpegLog::note(void* context, int level, const char* format, std::va_list) {
    FfmpegLog* log = listeningLog;
    if (log == nullptr || level > AV_LOG_WARNING)
        return;
    log->ranOutOfData_ |= isDemuxerAtEnd(context);
    if (const std::optional<Failure> refusal = refusalIn(format); refusal && !log->refusal_)
        log->refusal_ = refusal->value();
}

} // namespace arenascope
