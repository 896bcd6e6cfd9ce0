#include "engine/vision/codecs/http_file.h"

#include <algorithm>
#include <cstddef>
#include <thread>

namespace arenascope {
namespace {

/// What demuxers ask of a connection, under the names that FFmpeg's HTTP gives it.
struct HttpProperties {
    const AVClass* type;
    const char* location;
    const char* mimeType;
    const char* cookies;
};

constexpr std::array<AVOption, 4> kHttpOptions{{
    {.name = "location", .offset = offsetof(HttpProperties, location), .type = AV_OPT_TYPE_STRING},
    {.name = "mime_type", .offset = offsetof(HttpProperties, mimeType), .type = AV_OPT_TYPE_STRING},
    {.name = "cookies", .offset = offsetof(HttpProperties, cookies), .type = AV_OPT_TYPE_STRING},
}};
const AVClass kHttpPropertiesClass{.class_name = "HttpProperties",
                                   .item_name = av_default_item_name,
                                   .option = kHttpOptions.data(),
                                   .version = LIBAVUTIL_VERSION_INT};

class HttpFile {
public:
    HttpFile(HttpSession& session, std::unique_ptr<HttpRequest> request, ByteRange range)
        : session_(session), address_(request->address()), headers_(request->headers()),
          position_(range.begin), end_(range.end), request_(std::move(request)),
          blockStart_(headers_.offset) {
        if (headers_.compressed || (headers_.chunked && !headers_.takesRanges))
            headers_.fileSize.reset();
    }

    bool seekable() const { return headers_.takesRanges && headers_.fileSize; }
    HttpProperties* properties() { return &properties_; }

    int read(std::span<std::uint8_t> buffer) {
        const std::int64_t end =
            std::min(end_.value_or(INT64_MAX), headers_.fileSize.value_or(INT64_MAX));
        if (position_ >= end)
            return AVERROR_EOF;
        while (ending_ == 0 && (position_ < blockStart_ || position_ >= blockEnd()))
            ending_ = receiveBlock();
        if (ending_ != 0) {
            session_.brokeOff |= ending_ != AVERROR_EOF;
            return ending_;
        }
        const std::int64_t count =
            std::min<std::int64_t>(std::ssize(buffer), std::min(end, blockEnd()) - position_);
        std::copy_n(block_.data() + (position_ - blockStart_), count, buffer.data());
        position_ += count;
        failures_ = 0;
        return static_cast<int>(count);
    }

    std::int64_t seek(std::int64_t offset, int whence) {
        constexpr std::int64_t kCheaperToSkip = 256 << 10;
        if (whence == AVSEEK_SIZE)
            return headers_.fileSize.value_or(AVERROR(ENOSYS));
        if (whence != SEEK_SET || !seekable())
            return AVERROR(ENOSYS);
        if (offset < blockStart_ || offset - blockEnd() > kCheaperToSkip)
            request_.reset();
        return position_ = offset;
    }

private:
    std::int64_t blockEnd() const { return blockStart_ + std::ssize(block_); }

    /// One step towards the block at `position_`. Gives 0, or the code with which the file ends.
    int receiveBlock() {
        if (!request_)
            return askAgain();
        blockStart_ = blockEnd();
        block_ = blockStart_ <= position_ ? request_->receive() : "";
        if (!block_.empty())
            return 0;
        const bool whole = request_->complete() && !headers_.fileSize;
        request_.reset();
        return whole ? AVERROR_EOF : 0;
    }

    /// After a seek, or because the server has hung up on a reader that paused.
    int askAgain() {
        constexpr int kMostFailures = 3;
        if (!seekable() || ++failures_ > kMostFailures)
            return AVERROR(EIO);
        for (int tenths = failures_ == kMostFailures ? 10 : 0; tenths > 0 && !session_.mustGiveUp();
             --tenths)
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        if (session_.mustGiveUp())
            return AVERROR_EXIT;
        request_ = HttpRequest::send(session_, address_, {position_, end_});
        if (!request_)
            return 0;
        block_.clear();
        blockStart_ = request_->headers().offset;
        // With another size, it is another file.
        return request_->headers().fileSize == headers_.fileSize ? 0 : AVERROR(EIO);
    }

    HttpSession& session_;
    std::string address_;
    HttpHeaders headers_; ///< Of the first answer.
    HttpProperties properties_{&kHttpPropertiesClass, address_.c_str(), headers_.mimeType.c_str(),
                               headers_.cookies.c_str()};
    std::int64_t position_;
    std::optional<std::int64_t> end_;

    std::unique_ptr<HttpRequest> request_; ///< Its next bytes are those after `block_`.
    std::string block_;
    std::int64_t blockStart_;
    int failures_ = 0; ///< Requests since the last one that brought anything.
    int ending_ = 0;
};

const AVClass kHttpFileClass{.class_name = "HttpFile",
                             .item_name = av_default_item_name,
                             .version = LIBAVUTIL_VERSION_INT,
                             .child_next = [](void* io, void* previous) -> void* {
                                 auto* file =
                                     static_cast<HttpFile*>(static_cast<AVIOContext*>(io)->opaque);
                                 return previous == nullptr ? file->properties() : nullptr;
                             }};

} // namespace

std::shared_ptr<AVIOContext> openHttpFile(HttpSession& session, const std::string& address,
                                          ByteRange range) {
    std::unique_ptr<HttpRequest> request = HttpRequest::send(session, address, range);
    if (!request)
        return nullptr;
    const auto file = std::make_shared<HttpFile>(session, std::move(request), range);
    std::shared_ptr<AVIOContext> io = ioOver(file);
    io->av_class = &kHttpFileClass;
    io->seekable = file->seekable() ? AVIO_SEEKABLE_NORMAL : 0;
    io->seek = [](void* self, std::int64_t offset, int whence) {
        return static_cast<HttpFile*>(self)->seek(offset, whence);
    };
    return io;
}

} // namespace arenascope
