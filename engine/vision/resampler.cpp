#include "engine/vision/resampler.h"

#include <cmath>
#include <cstring>

namespace arenascope {
namespace {

constexpr int kChannels = Image::kChannels;
constexpr int kWeightBits = 22;
constexpr std::int32_t kHalfLevel = 1 << (kWeightBits - 1);

std::uint8_t levelOf(std::int32_t sum) {
    return static_cast<std::uint8_t>(std::clamp(sum >> kWeightBits, 0, 255));
}

double filterWeight(Filter filter, double distance) {
    const double x = std::abs(distance);
    if (filter != Filter::Bicubic)
        return std::max(1 - x, 0.0);
    return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? (((x - 5) * x + 8) * x - 4) * -0.5 : 0;
}

/// Adds a bilinear sample, in 65,536ths of a level.
void addSample(const Image& image, Position at, int padding, std::array<int, kChannels>& sum) {
    const auto width = static_cast<float>(image.width);
    const auto height = static_cast<float>(image.height);
    const bool inside = at.x >= 0 && at.x <= width && at.y >= 0 && at.y <= height;
    if (!inside) {
        for (int& channel : sum)
            channel += padding << 16;
        return;
    }
    const auto x = static_cast<int>(std::max(at.x - 0.5F, 0.0F) * 256);
    const auto y = static_cast<int>(std::max(at.y - 0.5F, 0.0F) * 256);
    const std::uint8_t* upper =
        image.pixels.get() + (y >> 8) * image.rowBytes() + (x >> 8) * kChannels;
    const std::uint8_t* lower = (y >> 8) + 1 < image.height ? upper + image.rowBytes() : upper;
    const int next = (x >> 8) + 1 < image.width ? kChannels : 0;
    const auto blend = [](int a, int b, int share) { return (a << 8) + (b - a) * (share & 255); };
    for (int c = 0; c < kChannels; ++c)
        sum[c] +=
            blend(blend(upper[c], upper[c + next], x), blend(lower[c], lower[c + next], x), y);
}

} // namespace

void Resampler::Taps::plan(Filter filter, int size, AxisFit wanted, Index canvasSize) {
    if (size == sourceSize && wanted == fit)
        return;
    sourceSize = size;
    fit = wanted;
    const double step = size / static_cast<double>(fit.size);
    const double spread = filter == Filter::Linear ? 1 : std::max(step, 1.0);
    const double radius = spread * (filter == Filter::Bicubic ? 2 : 1);
    begin = std::max<Index>(fit.offset, 0);
    windows.resize(std::min(fit.offset + fit.size, canvasSize) - begin);
    stride = 2 * static_cast<Index>(std::ceil(radius)) + 1;
    weights.resize(windows.size() * stride);

    for (Index target = 0; target < std::ssize(windows); ++target) {
        const double centre = (static_cast<double>(begin + target - fit.offset) + 0.5) * step;
        const int first = std::max(static_cast<int>(std::floor(centre - radius + 0.5)), 0);
        const int end = std::min(static_cast<int>(std::floor(centre + radius + 0.5)), size);
        windows[target] = {first, end - first};

        const auto weightAt = [&](int x) {
            return filterWeight(filter, (x - centre + 0.5) / spread);
        };
        double total = 0;
        for (int x = first; x < end; ++x)
            total += weightAt(x);
        for (int x = first; x < end; ++x)
            weights[target * stride + x - first] =
                static_cast<std::int32_t>(std::lround(weightAt(x) / total * (1 << kWeightBits)));
    }
}

void Resampler::resizeRow(const std::uint8_t* source, std::uint8_t* target) const {
    if (across_.fit.size == across_.sourceSize) {
        std::memcpy(target, source + (across_.begin - across_.fit.offset) * kChannels,
                    across_.windows.size() * kChannels);
        return;
    }
    const std::int32_t* weights = across_.weights.data();
    const Index stride = across_.stride;
    for (const auto [first, count] : across_.windows) {
        std::int32_t red = kHalfLevel;
        std::int32_t green = kHalfLevel;
        std::int32_t blue = kHalfLevel;
        const std::uint8_t* pixel = source + Index{first} * kChannels;
        for (int tap = 0; tap < count; ++tap, pixel += kChannels) {
            red += weights[tap] * pixel[0];
            green += weights[tap] * pixel[1];
            blue += weights[tap] * pixel[2];
        }
        *target++ = levelOf(red);
        *target++ = levelOf(green);
        *target++ = levelOf(blue);
        weights += stride;
    }
}

void Resampler::draw(const Image& image, AxisFit across, AxisFit down, const Canvas& canvas) {
    across_.plan(filter_, image.width, across, canvas.width);
    down_.plan(filter_, image.height, down, canvas.height);
    const Index length = std::ssize(across_.windows) * kChannels;
    rows_.resize(down_.stride * length);
    sums_.resize(length);
    const auto resized = [&](int row) { return &rows_[row % down_.stride * length]; };
    std::int32_t* sums = sums_.data();

    int unread = 0;
    for (Index y = 0; y < std::ssize(down_.windows); ++y) {
        const auto [first, count] = down_.windows[y];
        for (unread = std::max(unread, first); unread < first + count; ++unread)
            resizeRow(image.pixels.get() + unread * image.rowBytes(), resized(unread));

        std::ranges::fill(sums_, kHalfLevel);
        for (int tap = 0; tap < count; ++tap) {
            const std::uint8_t* row = resized(first + tap);
            const std::int32_t weight = down_.weights[y * down_.stride + tap];
            if (weight == 0)
                continue;
#pragma omp simd
            for (Index i = 0; i < length; ++i)
                sums[i] += weight * row[i];
        }
        std::uint8_t* target =
            canvas.pixels + ((down_.begin + y) * canvas.width + across_.begin) * kChannels;
#pragma omp simd
        for (Index i = 0; i < length; ++i)
            target[i] = levelOf(sums[i]);
    }
}

void drawWarped(const Image& image, const Affine& toImage, std::uint8_t padding,
                const Canvas& canvas) {
    constexpr float kMostSamples = 8; // Each way; their sum must fit in 32 bits.
    const float shrinking =
        std::max(std::hypot(toImage.xx, toImage.yx), std::hypot(toImage.xy, toImage.yy));
    const auto samples =
        static_cast<int>(shrinking > 1 ? std::min(std::round(shrinking), kMostSamples) : 1);
    const float step = 1 / static_cast<float>(samples);
    const float perSample = step * step / 65536;

    std::uint8_t* target = canvas.pixels;
    for (Index y = 0; y < canvas.height; ++y) {
        for (Index x = 0; x < canvas.width; ++x) {
            std::array<int, kChannels> sum{};
            for (Index v = y * samples; v < (y + 1) * samples; ++v)
                for (Index u = x * samples; u < (x + 1) * samples; ++u)
                    addSample(image,
                              toImage({(static_cast<float>(u) + 0.5F) * step,
                                       (static_cast<float>(v) + 0.5F) * step}),
                              padding, sum);
            for (const int channel : sum)
                *target++ = static_cast<std::uint8_t>(
                    static_cast<float>(channel + 32768 * samples * samples) * perSample);
        }
    }
}

} // namespace arenascope
