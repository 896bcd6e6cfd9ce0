#include "engine/vision/codecs/hls_parts.h"

extern "C" {
#include <libavutil/aes.h>
}

#include <algorithm>
#include <charconv>

namespace arenascope {
namespace {

constexpr std::size_t kAesBlockBytes = 16;
using AesBlock = std::array<std::uint8_t, kAesBlockBytes>;

std::string_view optionOf(const AVDictionary* options, const char* name) {
    const AVDictionaryEntry* entry = av_dict_get(options, name, nullptr, 0);
    return entry != nullptr ? entry->value : "";
}

std::optional<std::int64_t> offsetIn(std::string_view text) {
    std::int64_t offset = -1;
    std::from_chars(text.data(), text.data() + text.size(), offset);
    return offset >= 0 ? std::optional(offset) : std::nullopt;
}

AesBlock blockFromHex(std::string_view hex) {
    AesBlock block{};
    for (std::size_t at = 0; at < std::min(block.size(), hex.size() / 2); ++at)
        std::from_chars(&hex[2 * at], &hex[2 * at] + 2, block[at], 16);
    return block;
}

/// AES-128 in CBC mode, with PKCS #7 padding. FFmpeg's would connect by itself.
class EncryptedSegment {
public:
    EncryptedSegment(std::shared_ptr<AVIOContext> cipherText, const AesBlock& key,
                     const AesBlock& vector)
        : cipherText_(std::move(cipherText)), vector_(vector) {
        av_aes_init(aes_.get(), key.data(), 128, 1);
    }

    int read(std::span<std::uint8_t> buffer) {
        // The last block has the padding, so one is held back until the end is known.
        while (ending_ == 0 && plain_.size() < buffer.size() + kAesBlockBytes)
            decryptBlock();
        const std::size_t count = std::min(buffer.size(), plain_.size());
        std::copy_n(plain_.begin(), count, buffer.begin());
        plain_.erase(plain_.begin(), plain_.begin() + static_cast<std::ptrdiff_t>(count));
        return count > 0 ? static_cast<int>(count) : ending_;
    }

private:
    void decryptBlock() {
        AesBlock block;
        if (avio_read(cipherText_.get(), block.data(), kAesBlockBytes) == std::ssize(block)) {
            av_aes_crypt(aes_.get(), block.data(), block.data(), 1, vector_.data(), 1);
            plain_.insert(plain_.end(), block.begin(), block.end());
            return;
        }
        ending_ = cipherText_->error < 0 ? cipherText_->error : AVERROR_EOF;
        if (ending_ == AVERROR_EOF && !plain_.empty() &&
            plain_.back() <= std::min(kAesBlockBytes, plain_.size()))
            plain_.resize(plain_.size() - plain_.back());
    }

    std::shared_ptr<AVIOContext> cipherText_;
    std::unique_ptr<AVAES, FreedBy<av_freep>> aes_{allocated(av_aes_alloc())};
    AesBlock vector_;
    std::vector<std::uint8_t> plain_;
    int ending_ = 0;
};

} // namespace

void HlsParts::supply(AVFormatContext& format) {
    format.opaque = this;
    format.io_open = [](AVFormatContext* asker, AVIOContext** io, const char* address, int,
                        AVDictionary** options) {
        return static_cast<HlsParts*>(asker->opaque)
            ->open(*asker, io, address, options != nullptr ? *options : nullptr);
    };
    format.io_close2 = [](AVFormatContext* asker, AVIOContext* io) {
        static_cast<HlsParts*>(asker->opaque)->open_.erase(io);
        return 0;
    };
}

int HlsParts::open(const AVFormatContext& format, AVIOContext** io, const std::string& address,
                   const AVDictionary* options) {
    // FFmpeg skips a part that fails. That suits a live stream, but would renumber a video's
    // frames. The duration comes after the playlists, so a variant that is gone does not count.
    const bool finished = format.duration > 0;
    if (finished && (missed_ || session_.brokeOff))
        return AVERROR(EIO);
    std::shared_ptr<AVIOContext> part = fetch(address, options);
    if (!part) {
        missed_ = finished;
        return AVERROR(EIO);
    }
    *io = part.get();
    open_[*io] = std::move(part);
    return 0;
}

std::shared_ptr<AVIOContext> HlsParts::fetch(const std::string& address,
                                             const AVDictionary* options) {
    if (address.starts_with("data:")) {
        AVIOContext* io = nullptr;
        avio_open(&io, address.c_str(), AVIO_FLAG_READ);
        return IoContext(io);
    }
    const bool encrypted = address.starts_with("crypto+");
    std::shared_ptr<AVIOContext> file =
        openHttpFile(session_, address.substr(encrypted ? address.find('+') + 1 : 0),
                     {offsetIn(optionOf(options, "offset")).value_or(0),
                      offsetIn(optionOf(options, "end_offset"))});
    if (!file || !encrypted)
        return file;
    return ioOver(std::make_shared<EncryptedSegment>(std::move(file),
                                                     blockFromHex(optionOf(options, "key")),
                                                     blockFromHex(optionOf(options, "iv"))));
}

} // namespace arenascope
