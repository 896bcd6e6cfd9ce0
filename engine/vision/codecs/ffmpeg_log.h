#pragma once

#include "engine/core/error.h"

#include <cstdarg>
#include <optional>

namespace arenascope {

/// FFmpeg's log quotes addresses with their passwords, so none of it is ever printed. It is also
/// the only place that names some causes: while one of these lives, it notes those of its thread.
class FfmpegLog {
public:
    /// Takes the log over, for the whole process.
    static void silence();

    FfmpegLog();
    FfmpegLog(const FfmpegLog&) = delete;
    FfmpegLog& operator=(const FfmpegLog&) = delete;
    ~FfmpegLog();

    /// A protocol that is not allowed, or a frame over the limit.
    const std::optional<Error>& refusal() const { return refusal_; }
    /// Whether a demuxer wanted more than its file has.
    bool ranOutOfData() const { return ranOutOfData_; }
    /// Whether the DASH demuxer, which connects by itself, went past a segment that it could not
    /// open.
    bool skippedSegment() const { return skippedSegment_; }
    /// Whether anything failed, which need not have cost a frame.
    bool sawFailure() const { return sawError_ || skippedSegment_; }

private:
    static void note(void* context, int level, const char* format, std::va_list);

    FfmpegLog* outer_;
    std::optional<Error> refusal_;
    bool ranOutOfData_ = false;
    bool skippedSegment_ = false;
    bool sawError_ = false;
};

Failure leadsElsewhere();

} // namespace arenascope
