#include "engine/vision/codecs/ffmpeg_video.h"

#include "engine/core/system.h"
#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/image_headers.h"
#include "engine/vision/codecs/rgb_converter.h"

namespace arenascope {
namespace {

class FfmpegCapture final : public Capture {
public:
    FfmpegCapture(std::unique_ptr<Demuxer> demuxer, CodecContext decoder)
        : demuxer_(std::move(demuxer)), decoder_(std::move(decoder)) {}

    bool grab(const std::stop_token& stop) override {
        if (damagedAhead_ > 0) {
            --damagedAhead_;
        } else {
            demuxer_->expectFrame(stop);
            outcome_ = grabbed_ == 0 ? decodeFirstWholeFrame(stop) : decodeNext(stop);
            while (sought_ && outcome_ != Outcome::End && time().value_or(-1) < *sought_)
                outcome_ = decodeNext(stop);
            sought_.reset();
        }
        grabbed_ += outcome_ != Outcome::End ? 1 : 0;
        return outcome_ != Outcome::End;
    }

    std::optional<PixelView> retrieve() override {
        if (!holdsFrame())
            return std::nullopt;
        try {
            rgb_ = converter_.convert(*frame_, &demuxer_->stream());
        } catch (const std::exception&) {
            return std::nullopt;
        }
        if (rgb_.empty())
            return std::nullopt;
        return PixelView{rgb_.cols, rgb_.rows, rgb_.data};
    }

    std::optional<double> time() const override {
        if (!holdsFrame() || frame_->best_effort_timestamp == AV_NOPTS_VALUE || !origin_)
            return std::nullopt;
        return (static_cast<double>(frame_->best_effort_timestamp) -
                static_cast<double>(*origin_)) *
               av_q2d(demuxer_->stream().time_base);
    }

    Status ending() const override {
        if (const std::optional<Error> refusal = demuxer_->refusal())
            return Failure(*refusal);
        if (!demuxer_->cutOff())
            return {};
        if (const Index promised = frameCount().value_or(0); promised > grabbed_)
            return invalid("the video is cut off after {} of its {} frames", grabbed_, promised);
        return invalid("the video is cut off at frame {}", grabbed_);
    }

    bool seek(double seconds) override {
        // Where a file has no index, FFmpeg lands near a time, and a key frame may be far behind
        // it.
        constexpr double kRunUpSeconds = 10;
        const AVStream& stream = demuxer_->stream();
        const double from =
            seconds - (avformat_index_get_entries_count(&stream) > 0 ? 0 : kRunUpSeconds);
        if (!origin_ || !demuxer_->seek(*origin_ + std::llround(std::max(from, 0.0) /
                                                                av_q2d(stream.time_base))))
            return false;
        avcodec_flush_buffers(decoder_.get());
        draining_ = false;
        damagedAhead_ = 0;
        sought_ = seconds;
        return true;
    }

    bool live() const override { return demuxer_->live(); }
    std::optional<Index> frameCount() const override { return demuxer_->frameCount(); }
    std::optional<double> framesPerSecond() const override { return demuxer_->framesPerSecond(); }

private:
    enum class Outcome { Whole, Damaged, End };

    bool holdsFrame() const { return outcome_ == Outcome::Whole && damagedAhead_ == 0; }

    /// B-frames are stored after the frame that they precede, so a cut can take them and spare it.
    bool followsLostFrame() const {
        const std::int64_t time = frame_->best_effort_timestamp;
        const std::optional<double> rate = framesPerSecond();
        if (!draining_ || decoder_->has_b_frames == 0 || !demuxer_->cutOff())
            return false;
        return time == AV_NOPTS_VALUE || previous_ == AV_NOPTS_VALUE || !rate ||
               (static_cast<double>(time) - static_cast<double>(previous_)) *
                       av_q2d(demuxer_->stream().time_base) * *rate >
                   1.5;
    }

    Outcome decodeNext(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            const int received = avcodec_receive_frame(decoder_.get(), frame_.get());
            if (received >= 0) {
                if (followsLostFrame())
                    return Outcome::End;
                previous_ = frame_->best_effort_timestamp;
                if (!origin_ && frame_->best_effort_timestamp != AV_NOPTS_VALUE)
                    origin_ = frame_->best_effort_timestamp;
                return Outcome::Whole;
            }
            if (received != AVERROR(EAGAIN))
                return received == AVERROR_EOF ? Outcome::End : Outcome::Damaged;
            // No packet makes the decoder give the frames that it holds back.
            const Packet packet = demuxer_->read(stop);
            draining_ = !packet;
            sawKeyFrame_ = sawKeyFrame_ || !packet || (packet->flags & AV_PKT_FLAG_KEY) != 0;
            packetsBeforeKeyFrame_ += sawKeyFrame_ ? 0 : 1;
            if (const int sent = avcodec_send_packet(decoder_.get(), packet.get()); sent < 0)
                return sent == AVERROR_EOF ? Outcome::End : Outcome::Damaged;
        }
        return Outcome::End;
    }

    /// A video with no whole frame has none at all. A recording that joined a broadcast starts
    /// with packets that nothing can decode, and those are no damage.
    Outcome decodeFirstWholeFrame(const std::stop_token& stop) {
        Index damaged = 0;
        Outcome outcome = decodeNext(stop);
        for (; outcome == Outcome::Damaged; outcome = decodeNext(stop))
            ++damaged;
        if (outcome == Outcome::Whole)
            damagedAhead_ = std::max<Index>(damaged - packetsBeforeKeyFrame_, 0);
        return outcome;
    }

    std::unique_ptr<Demuxer> demuxer_;
    CodecContext decoder_;
    DecodedFrame frame_{allocated(av_frame_alloc())};
    RgbConverter converter_;
    cv::Mat rgb_;

    Outcome outcome_ = Outcome::End;
    Index grabbed_ = 0;
    Index damagedAhead_ = 0; ///< Those to be reported before `frame_`.
    Index packetsBeforeKeyFrame_ = 0;
    bool sawKeyFrame_ = false;
    bool draining_ = false;
    std::int64_t previous_ = AV_NOPTS_VALUE; ///< The time of the last whole frame.
    std::optional<std::int64_t> origin_;
    std::optional<double> sought_; ///< Frames before this time are passed over.
};

/// Null if it cannot start. `stream` may be null.
CodecContext startDecoder(AVCodecID id, const AVStream* stream, int threads) {
    const AVCodec* codec = avcodec_find_decoder(id);
    CodecContext decoder(allocated(avcodec_alloc_context3(codec)));
    if (stream != nullptr) {
        if (avcodec_parameters_to_context(decoder.get(), stream->codecpar) < 0)
            return nullptr;
        decoder->pkt_timebase = stream->time_base;
    }
    decoder->max_pixels = kMaxImagePixels;
    decoder->thread_count = threads;
    return avcodec_open2(decoder.get(), codec, nullptr) == 0 ? std::move(decoder) : nullptr;
}

} // namespace

Result<std::unique_ptr<Capture>> decodeVideo(std::unique_ptr<Demuxer> demuxer, int mostThreads) {
    const AVStream& stream = demuxer->stream();
    const int threads = std::min(usableCores(), mostThreads);
    CodecContext decoder = startDecoder(stream.codecpar->codec_id, &stream, threads);
    if (!decoder)
        return unsupported("this FFmpeg cannot decode the video, whose codec is {}",
                           avcodec_get_name(stream.codecpar->codec_id));
    return std::make_unique<FfmpegCapture>(std::move(demuxer), std::move(decoder));
}

Result<Image> decodeGif(std::string_view bytes) {
    TRY(checkGifHeader(bytes));
    const CodecContext decoder = startDecoder(AV_CODEC_ID_GIF, nullptr, 1);
    const Packet packet(allocated(av_packet_alloc()));
    const DecodedFrame frame(allocated(av_frame_alloc()));
    // The decoder copies a packet that does not own its bytes.
    packet->data = reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
    packet->size = static_cast<int>(bytes.size());
    if (!decoder || avcodec_send_packet(decoder.get(), packet.get()) < 0 ||
        avcodec_receive_frame(decoder.get(), frame.get()) < 0)
        return damagedImage();
    RgbConverter converter;
    const cv::Mat rgb = converter.convert(*frame, nullptr);
    if (rgb.empty())
        return damagedImage();
    return imageOver(rgb.clone());
}

} // namespace arenascope
