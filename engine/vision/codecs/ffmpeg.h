#pragma once

#include "engine/core/error.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/avstring.h>
#include <libavutil/opt.h>
#include <libavutil/parseutils.h>
#include <libswscale/swscale.h>
}

#include <map>
#include <memory>
#include <span>

// FFmpeg's headers, and owners for its objects.

namespace arenascope {

template <auto Free>
struct FreedBy {
    // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): av_freep takes it so.
    void operator()(auto* object) const { Free(&object); }
};

using IoContext = std::unique_ptr<AVIOContext, FreedBy<avio_closep>>;
using FormatContext = std::unique_ptr<AVFormatContext, FreedBy<avformat_close_input>>;
using CodecContext = std::unique_ptr<AVCodecContext, FreedBy<avcodec_free_context>>;
using Packet = std::unique_ptr<AVPacket, FreedBy<av_packet_free>>;
using DecodedFrame = std::unique_ptr<AVFrame, FreedBy<av_frame_free>>;

using FfmpegOptions = std::map<std::string, std::string>;

/// For one call, which takes out the options that it knows.
class Dictionary {
public:
    explicit Dictionary(const FfmpegOptions& options) {
        for (const auto& [name, value] : options)
            if (av_dict_set(&entries_, name.c_str(), value.c_str(), 0) < 0)
                throw std::bad_alloc();
    }
    Dictionary(const Dictionary&) = delete;
    Dictionary& operator=(const Dictionary&) = delete;
    ~Dictionary() { av_dict_free(&entries_); }

    AVDictionary** get() { return &entries_; }

private:
    AVDictionary* entries_ = nullptr;
};

template <class T>
T* allocated(T* object) {
    if (object == nullptr)
        throw std::bad_alloc();
    return object;
}

/// Lets FFmpeg read from `reader`, whose `read` gives a count of bytes or one of FFmpeg's codes.
template <class Reader>
std::shared_ptr<AVIOContext> ioOver(const std::shared_ptr<Reader>& reader) {
    constexpr int kBufferBytes = 32 << 10;
    const auto read = [](void* self, std::uint8_t* data, int size) {
        return static_cast<Reader*>(self)->read({data, static_cast<std::size_t>(size)});
    };
    auto* buffer = static_cast<std::uint8_t*>(allocated(av_malloc(kBufferBytes)));
    return {allocated(
                avio_alloc_context(buffer, kBufferBytes, 0, reader.get(), read, nullptr, nullptr)),
            [reader = reader](AVIOContext* io) mutable {
                av_free(io->buffer);
                avio_context_free(&io);
                reader.reset();
            }};
}

inline std::string describeFfmpegError(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    return av_make_error_string(text.data(), text.size(), code);
}

} // namespace arenascope
