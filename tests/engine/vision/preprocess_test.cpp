#include "engine/vision/preprocess.h"
#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {
namespace {

using namespace testing;

template <class T>
std::vector<T> prepared(const Image& image, const Preprocessing& steps, const ImageInput& input) {
    std::vector<T> values(input.elements());
    Preprocessor(steps, input).prepare(image, {values.data(), kDataTypeOf<T>, {input.elements()}});
    return values;
}

/// A file that tests/references/record_resizing.py wrote.
Image resized(const std::string& name) {
    return must(readImage(sourcePath("tests/references/resized") / (name + ".png")));
}

void expectResized(const char* name, const Preprocessing& steps, Index channels = 3,
                   float tolerance = 0) {
    const Image wanted = resized(name);
    std::vector<float> expected;
    for (int y = 0; y < wanted.height; ++y)
        for (int x = 0; x < wanted.width; ++x)
            std::ranges::copy_n(pixelAt(wanted, x, y).data(), channels,
                                std::back_inserter(expected));

    const ImageInput input{ImageLayout::ChannelsLast, channels, wanted.height, wanted.width};
    EXPECT_THAT(prepared<float>(resized("noise"), steps, input),
                Pointwise(FloatNear(tolerance), expected))
        << name;
}

TEST(Preprocess, ResizesAsPillowDoes) {
    expectResized("shrunk", {.scale = 1});
    expectResized("enlarged", {.scale = 1});
    expectResized("bicubic", {.scale = 1, .filter = Filter::Bicubic});
    expectResized("grey", {.scale = 1}, 1);
    expectResized("cropped", {.scale = 1, .fit = Fit::CentreCrop, .cropFraction = 0.75F});
}

TEST(Preprocess, PadsAroundOpenCvsResizing) {
    Preprocessing steps{
        .scale = 1, .fit = Fit::Letterbox, .filter = Filter::Linear, .padding = 114};
    // OpenCV's weights have 11 bits.
    expectResized("letterbox", steps, 3, 1);
    steps.fit = Fit::Pad;
    expectResized("padded", steps, 3, 1);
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

} // namespace
} // namespace arenascope::test
