#include "engine/vision/codecs/container.h"

#include "engine/vision/codecs/ffmpeg_log.h"

namespace arenascope {

Container::Container() : format_(allocated(avformat_alloc_context())) {
    if (av_opt_set(format_.get(), "protocol_whitelist", "none", 0) < 0)
        throw std::bad_alloc();
}

Result<Container> Container::ofFile(const std::filesystem::path& file,
                                    const std::string& nameHint) {
    AVIOContext* io = nullptr;
    if (const int code = avio_open(&io, ("file:" + file.string()).c_str(), AVIO_FLAG_READ);
        code < 0)
        return systemFailure("cannot open the video: {}", describeFfmpegError(code));
    // Given the whole name, FFmpeg would take "a%20dog.jpg" for a pattern of numbered files.
    const std::string name = "video" + std::filesystem::path(nameHint).extension().string();
    const FfmpegLog log;
    Container container;
    if (container.probe(IoContext(io), name) < 0)
        return notAVideo();
    if (container.isPlaylist())
        return unsupported("the file is a playlist, and what it names is not opened; give the "
                           "video or the address itself");
    if (container.readHeader(name, {}) < 0)
        return log.refusal() ? Failure(*log.refusal()) : notAVideo();
    return container;
}

int Container::probe(std::shared_ptr<AVIOContext> io, const std::string& name) {
    io_ = std::move(io);
    format_->pb = io_.get();
    format_->flags |= AVFMT_FLAG_CUSTOM_IO;
    return av_probe_input_buffer2(io_.get(), &demuxer_, name.c_str(), nullptr, 0, 0);
}

int Container::readHeader(const std::string& name, const FfmpegOptions& options) {
    AVFormatContext* format = format_.release(); // A failure frees it.
    const int code =
        avformat_open_input(&format, name.c_str(), demuxer_, Dictionary(options).get());
    format_.reset(format);
    return code;
}

bool Container::isOneOf(const char* names) const {
    return demuxer_ != nullptr && av_match_list(demuxer_->name, names, ',') > 0;
}

Failure notAVideo() {
    return invalid("the file is neither an image nor a video that can be decoded");
}

} // namespace arenascope
