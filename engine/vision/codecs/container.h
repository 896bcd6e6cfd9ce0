#pragma once

#include "engine/vision/codecs/ffmpeg.h"

#include <filesystem>

namespace arenascope {

/// A file or a stream for FFmpeg to take apart. Each step gives one of FFmpeg's codes.
class Container {
public:
    /// The demuxer may open nothing by itself, until `format()` is told otherwise.
    Container();

    /// Opens this file alone: a playlist is refused.
    static Result<Container> ofFile(const std::filesystem::path& file, const std::string& nameHint);

    /// Takes the bytes to be read, and finds their format. `name` helps where they do not tell.
    int probe(std::shared_ptr<AVIOContext> io, const std::string& name);
    /// Without `probe`, the demuxer connects by itself.
    int readHeader(const std::string& name, const FfmpegOptions& options);

    /// `names` are FFmpeg's, between commas.
    bool isOneOf(const char* names) const;
    /// Whether the bytes only name other files or addresses.
    bool isPlaylist() const { return isOneOf("hls,dash,concat,sdp,imf"); }

    AVFormatContext& format() const { return *format_; }
    /// Null without `probe`.
    AVIOContext* io() const { return io_.get(); }

private:
    std::shared_ptr<AVIOContext> io_;
    const AVInputFormat* demuxer_ = nullptr;
    FormatContext format_;
};

Failure notAVideo();

} // namespace arenascope
