#include "engine/vision/preprocess.h"
#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {
namespace {

using namespace testing;

template <class T>
std::vector<T> prepared(const Image& image, const Preprocessing& steps, const ImageInput& input) {
    std::vector<T> values(input.elements());
    must(Preprocessor::create(steps, input))
        .prepare(image, {values.data(), kDataTypeOf<T>, {input.elements()}});
    return values;
}

void expectPillowsResult(const char* name, const Preprocessing& steps, Index channels) {
    const Image pillows = must(readImage(imagePath(name)));
    std::vector<float> expected;
    for (int y = 0; y < pillows.height; ++y)
        for (int x = 0; x < pillows.width; ++x)
            std::ranges::copy_n(pixelAt(pillows, x, y).data(), channels,
                                std::back_inserter(expected));

    const ImageInput input{ImageLayout::ChannelsLast, channels, pillows.height, pillows.width};
    // Pillow also rounds between its two passes.
    EXPECT_THAT(prepared<float>(must(readImage(imagePath("noise.png"))), steps, input),
                Pointwise(FloatNear(1), expected))
        << name;
}

TEST(Preprocess, ResizesAsPillowDoes) {
    expectPillowsResult("noise_shrunk.png", {.scale = 1}, 3);
    expectPillowsResult("noise_enlarged.png", {.scale = 1}, 3);
    expectPillowsResult("noise_grey.png", {.scale = 1}, 1);
    expectPillowsResult("noise_cropped.png",
                        {.scale = 1, .fit = Fit::CentreCrop, .cropFraction = 0.75F}, 3);
}

TEST(Preprocess, OrdersChannelsAndThenNormalises) {
    const Preprocessing steps{
        .order = ChannelOrder::Bgr, .scale = 0.5F, .mean = {1, 2, 3}, .deviation = {1, 2, 4}};
    const Image image = plainImage(10, 20, 30);
    EXPECT_THAT(prepared<float>(image, steps, {ImageLayout::ChannelsFirst, 3, 1, 2}),
                ElementsAre(14, 14, 4, 4, 0.5, 0.5));
    EXPECT_THAT(prepared<float>(image, steps, {ImageLayout::ChannelsLast, 3, 1, 2}),
                ElementsAre(14, 4, 0.5, 14, 4, 0.5));
}

TEST(Preprocess, FillsAnIntegerInput) {
    EXPECT_THAT(prepared<std::uint8_t>(plainImage(0, 127, 255), {.scale = 1},
                                       {ImageLayout::ChannelsLast, 3, 1, 1}),
                ElementsAre(0, 127, 255));
}

TEST(Preprocess, RefusesStepsThatCannotWork) {
    EXPECT_THAT(errorOf(Preprocessor::create({.deviation = {1, 0, 1}}, {})),
                HasSubstr("deviation"));
    EXPECT_THAT(errorOf(Preprocessor::create({.cropFraction = 2}, {})), HasSubstr("crop fraction"));
}

} // namespace
} // namespace arenascope::test
