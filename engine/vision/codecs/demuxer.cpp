#include "engine/vision/codecs/demuxer.h"

#include "engine/vision/codecs/ffmpeg_log.h"
#include "engine/vision/sources/codecs.h"

#include <algorithm>
#include <cmath>

namespace arenascope {
namespace {

std::span<AVStream*> streamsOf(const AVFormatContext& format) {
    return {format.streams, format.nb_streams};
}

Index pixelsOf(const AVStream& stream) {
    return Index{stream.codecpar->width} * stream.codecpar->height;
}

bool isVideo(const AVStream& stream) {
    // FFmpeg also opens any text file, as a film of a terminal that prints it.
    const AVCodecID codec = stream.codecpar->codec_id;
    return stream.codecpar->codec_type == AVMEDIA_TYPE_VIDEO && codec != AV_CODEC_ID_ANSI &&
           codec != AV_CODEC_ID_BINTEXT;
}

/// As the ffmpeg program chooses: the default track, or else the largest, and a cover last.
AVStream* mainVideoOf(const AVFormatContext& format) {
    const auto streams = streamsOf(format);
    const auto best = std::ranges::max_element(streams, {}, [](const AVStream* stream) {
        return std::tuple(isVideo(*stream),
                          (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0,
                          (stream->disposition & AV_DISPOSITION_DEFAULT) != 0, pixelsOf(*stream));
    });
    return best != streams.end() && isVideo(**best) ? *best : nullptr;
}

/// Decodes a few frames, so those too must keep to the limit.
int findStreamInfo(AVFormatContext& format) {
    std::vector<AVDictionary*> options(format.nb_streams);
    for (AVDictionary*& entries : options)
        av_dict_set_int(&entries, "max_pixels", kMaxImagePixels, 0);
    const int code = avformat_find_stream_info(&format, options.data());
    for (AVDictionary*& entries : options)
        av_dict_free(&entries);
    return code;
}

/// Where the index says that the track's last packet ends.
std::int64_t endOf(AVStream* track) {
    const AVIndexEntry* last =
        avformat_index_get_entry(track, avformat_index_get_entries_count(track) - 1);
    return last != nullptr ? last->pos + last->size : 0;
}

/// The video's own where that is known, since the sound may go on for longer. Else 0.
double secondsOf(const AVFormatContext& format, const AVStream& stream) {
    if (format.duration_estimation_method == AVFMT_DURATION_FROM_BITRATE && format.bit_rate > 0 &&
        stream.duration > 0)
        return 0;
    std::int64_t microseconds = 0;
    if (const AVDictionaryEntry* tag = av_dict_get(stream.metadata, "DURATION", nullptr, 0);
        tag != nullptr && av_parse_time(&microseconds, tag->value, 1) == 0)
        return static_cast<double>(microseconds) / AV_TIME_BASE;
    if (stream.duration > 0)
        return static_cast<double>(stream.duration) * av_q2d(stream.time_base);
    return static_cast<double>(std::max<std::int64_t>(format.duration, 0)) / AV_TIME_BASE;
}

} // namespace

Demuxer::Demuxer(std::unique_ptr<Connection> connection, Container container)
    : connection_(std::move(connection)), container_(std::move(container)) {}

Demuxer::~Demuxer() {
    expectFrame({}); // Time for RTSP to take its leave.
}

Result<std::unique_ptr<Demuxer>> Demuxer::ofFile(const std::filesystem::path& file) {
    Container container = TRY(Container::ofFile(file, file));
    std::unique_ptr<Demuxer> demuxer(new Demuxer(nullptr, std::move(container)));
    TRY(demuxer->findVideo());
    return demuxer;
}

Result<std::unique_ptr<Demuxer>> Demuxer::ofAddress(const std::string& address,
                                                    std::chrono::milliseconds patience,
                                                    const std::stop_token& stop) {
    auto connection = std::make_unique<Connection>(address, patience);
    Container container = TRY(connection->open(stop));
    const Connection::Length length = connection->length();
    connection->startWait(stop, true);
    std::unique_ptr<Demuxer> demuxer(new Demuxer(std::move(connection), std::move(container)));
    TRY(demuxer->findVideo());
    demuxer->live_ = length == Connection::Length::Endless ||
                     (length == Connection::Length::Unknown && !demuxer->headerGivesLength() &&
                      !demuxer->outrunsClock(stop));
    return demuxer;
}

Status Demuxer::findVideo() {
    AVFormatContext& format = container_.format();
    const auto tooLarge = [&] {
        const AVStream* video = mainVideoOf(format);
        return video != nullptr && pixelsOf(*video) > kMaxImagePixels;
    };
    if (tooLarge())
        return tooManyPixels();
    const FfmpegLog log;
    const int code = findStreamInfo(format);
    if (log.refusal())
        return Failure(*log.refusal());
    if (tooLarge())
        return tooManyPixels();
    endedBadly_ = log.ranOutOfData();
    sawFailure_ = log.sawFailure();
    stream_ = mainVideoOf(format);
    if (stream_ == nullptr)
        return connection_ ? connection_->noVideo(code < 0 ? code : AVERROR_STREAM_NOT_FOUND)
                           : notAVideo();
    for (AVStream* stream : streamsOf(format))
        if (stream != stream_)
            stream->discard = AVDISCARD_ALL;
    return {};
}

bool Demuxer::headerGivesLength() const {
    // The duration of a fragmented MP4 is only that of the fragments so far.
    return container_.isOneOf("mp4") ? stream_->nb_frames > 0
                                     : secondsOf(container_.format(), *stream_) > 0;
}

/// Where nothing gives a length, only the pace tells a file from a live stream: a camera may start
/// with a burst, but cannot stay ahead of the clock. The packets that this reads are kept.
bool Demuxer::outrunsClock(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    constexpr Seconds kLap(0.5);
    constexpr int kLaps = 6;
    constexpr double kFasterThanLive = 1.5;
    constexpr Seconds kLongerThanAnyBurst(60);
    constexpr Index kLargerThanAnyBurst = 64 << 20;
    const Seconds period(1 / framesPerSecond().value_or(25));

    Index bytes = 0;
    for (int lap = 0; lap < kLaps; ++lap) {
        const Clock::time_point start = Clock::now();
        Seconds played(0);
        for (; Clock::now() - start < kLap; played += period) {
            if (!queueNextPacket(stop))
                return !connection_->interrupted();
            bytes += queue_.back()->size;
            if (bytes > kLargerThanAnyBurst || period * queue_.size() > kLongerThanAnyBurst)
                return true;
        }
        if (played < kFasterThanLive * (Clock::now() - start))
            return false;
    }
    // The rate of a bare stream is a guess.
    return (container_.format().iformat->flags & AVFMT_NOTIMESTAMPS) == 0;
}

std::optional<Index> Demuxer::frameCount() const {
    if (live_)
        return std::nullopt;
    const double count =
        stream_->nb_frames > 0
            ? static_cast<double>(stream_->nb_frames)
            : std::round(secondsOf(container_.format(), *stream_) * framesPerSecond().value_or(0));
    return count >= 1 && count < 1e15 ? std::optional(static_cast<Index>(count)) : std::nullopt;
}

std::optional<double> Demuxer::framesPerSecond() const {
    // A stream that does not know its rate gives its clock's, such as 90,000.
    for (const AVRational rate :
         {stream_->avg_frame_rate, av_guess_frame_rate(&container_.format(), stream_, nullptr)})
        if (rate.num > 0 && rate.den > 0 && av_q2d(rate) <= 1000)
            return av_q2d(rate);
    return std::nullopt;
}

void Demuxer::expectFrame(const std::stop_token& stop) {
    if (connection_)
        connection_->startWait(stop, !live_);
}

bool Demuxer::queueNextPacket(const std::stop_token& stop) {
    const FfmpegLog log;
    Packet packet(allocated(av_packet_alloc()));
    while (!ended_) {
        if (!live_)
            expectFrame(stop);
        av_packet_unref(packet.get());
        const int code = av_read_frame(&container_.format(), packet.get());
        if (code == AVERROR(EAGAIN))
            continue;
        endedBadly_ |= log.ranOutOfData() || (code < 0 && !isCleanEnd(code));
        sawFailure_ |= log.sawFailure();
        if (log.refusal())
            refusal_ = log.refusal();
        ended_ = code < 0 || (connection_ && connection_->interrupted());
        // An empty packet repeats the frame before, and would tell a decoder that the end has come.
        if (!ended_ && packet->stream_index == stream_->index && packet->size > 0) {
            if (followsLostData(*packet)) {
                ended_ = lostData_ = true;
                return false;
            }
            queue_.push_back(std::move(packet));
            ++packetsRead_;
            return true;
        }
    }
    return false;
}

bool Demuxer::isCleanEnd(int code) const {
    // Motion JPEG's demuxer takes the closing boundary for the start of one more frame.
    constexpr int kBlankLineBytes = 2;
    return code == AVERROR_EOF ||
           (code == AVERROR_INVALIDDATA && container_.isOneOf("mpjpeg") &&
            avio_size(container_.io()) - avio_tell(container_.io()) <= kBlankLineBytes);
}

/// The DASH demuxer goes on after a segment that is missing or cut. A failure alone may be the
/// sound's, or at a segment past the end, and a gap alone may be in the recording.
bool Demuxer::followsLostData(const AVPacket& packet) {
    if (live_ || !container_.isOneOf("dash"))
        return false;
    const bool gap = latestNextTime_ && packet.dts > *latestNextTime_;
    latestNextTime_.reset();
    if (packet.dts != AV_NOPTS_VALUE && packet.duration > 0)
        latestNextTime_ =
            av_sat_add64(av_sat_add64(packet.dts, packet.duration), packet.duration / 2);
    return (gap && sawFailure_) || (packet.flags & AV_PKT_FLAG_CORRUPT) != 0;
}

Packet Demuxer::read(const std::stop_token& stop) {
    if (queue_.empty() && !queueNextPacket(stop))
        return nullptr;
    Packet packet = std::move(queue_.front());
    queue_.pop_front();
    // A decoder would paint over the missing part of the last one.
    const bool mayBePartial = (packet->flags & AV_PKT_FLAG_CORRUPT) != 0 ||
                              (connection_ && connection_->brokeOff() && stream_->nb_frames == 0);
    if (!live_ && mayBePartial && queue_.empty() && !queueNextPacket(stop)) {
        lostData_ = true;
        return nullptr;
    }
    return packet;
}

bool Demuxer::seek(std::int64_t time) {
    const FfmpegLog log;
    if (connection_ ||
        av_seek_frame(&container_.format(), stream_->index, time, AVSEEK_FLAG_BACKWARD) < 0)
        return false;
    queue_.clear();
    ended_ = lostData_ = false;
    hasSought_ = true;
    return true;
}

bool Demuxer::cutOff() const {
    if (live_ || lostData_ || hasSought_)
        return lostData_;
    if (stream_->nb_frames > 0 && packetsRead_ == stream_->nb_frames &&
        avformat_index_get_entries_count(stream_) <= packetsRead_)
        return false;
    AVIOContext* io = container_.io();
    const std::int64_t size = avio_size(io);
    if (io->error < 0 || (connection_ && connection_->failed()))
        return true;
    if (container_.isOneOf("mp4") &&
        (size > 0 ? std::ranges::any_of(streamsOf(container_.format()),
                                        [&](AVStream* track) { return endOf(track) > size; })
                  : endOf(stream_) > io->bytes_read))
        return true;
    const std::optional<Index> promised = frameCount();
    return (endedBadly_ || (sawFailure_ && container_.isOneOf("dash"))) &&
           (!promised || packetsRead_ < *promised);
}

std::optional<Error> Demuxer::refusal() const {
    return refusal_ || !connection_ ? refusal_ : connection_->refusal();
}

} // namespace arenascope
