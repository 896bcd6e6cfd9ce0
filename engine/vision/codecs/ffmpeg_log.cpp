#include "engine/vision/codecs/ffmpeg_log.h"

#include "engine/vision/codecs/ffmpeg.h"
#include "engine/vision/sources/codecs.h"

namespace arenascope {
namespace {

thread_local FfmpegLog* listeningLog = nullptr;

std::optional<Failure> refusalIn(std::string_view format) {
    if (format.starts_with("Protocol '%s' not on whitelist"))
        return leadsElsewhere();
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
    const std::string_view text = format;
    const bool error = level <= AV_LOG_ERROR;
    // Whole files get other warnings, such as that their duration is a guess.
    log->ranOutOfData_ |= (error || text.starts_with("Packet corrupt")) && isDemuxerAtEnd(context);
    log->skippedSegment_ |= text.starts_with("Failed to open fragment");
    log->sawError_ |= error;
    if (const std::optional<Failure> refusal = refusalIn(text); refusal && !log->refusal_)
        log->refusal_ = refusal->value();
}

Failure leadsElsewhere() {
    return unsupported("the stream leads on to a file, or to an address whose certificate cannot "
                       "be checked; give that one as the source if you trust it");
}

} // namespace arenascope
