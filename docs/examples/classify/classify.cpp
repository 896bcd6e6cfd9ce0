// classify MODEL PHOTO [BACKEND]: prints the likeliest class, for a model that takes N×C×H×W.

#include <arenascope/arenascope.h>
#include <stb_image.h>
#include <stb_image_resize.h>

#include <algorithm>
#include <iostream>

namespace engine = arenascope::v1;

namespace {

/// Stretches the photo to the input's size. Colour is normalised as for ImageNet, and grey to 0–1.
void loadPhoto(const char* path, const engine::TensorView& input) {
    const auto shape = input.shape();
    if (shape.size() != 4 || (shape[1] != 1 && shape[1] != 3))
        throw std::runtime_error("the model takes no grey or colour image");
    const auto channels = static_cast<int>(shape[1]);
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> photo(
        stbi_load(path, &width, &height, nullptr, channels), stbi_image_free);
    if (!photo)
        throw std::runtime_error(std::string(path) + ": " + stbi_failure_reason());

    const std::size_t area = shape[2] * shape[3];
    std::vector<stbi_uc> pixels(area * channels);
    stbir_resize_uint8(photo.get(), width, height, 0, pixels.data(), static_cast<int>(shape[3]),
                       static_cast<int>(shape[2]), 0, channels);

    constexpr std::array kMean{0.485F, 0.456F, 0.406F};
    constexpr std::array kDeviation{0.229F, 0.224F, 0.225F};
    const std::span<float> planes = input.values<float>();
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const std::size_t channel = i % channels;
        const float value = static_cast<float>(pixels[i]) / 255;
        planes[channel * area + i / channels] =
            channels == 1 ? value : (value - kMean[channel]) / kDeviation[channel];
    }
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 3) {
        std::cerr << "usage: classify MODEL PHOTO [BACKEND]\n";
        return 2;
    }
    const engine::Program program(engine::Model(argv[1]),
                                  engine::Options().backend(argc > 3 ? argv[3] : "cpu"));
    engine::Executor executor(program);
    engine::Bindings bindings(program);

    loadPhoto(argv[2], bindings.input());
    executor.run(bindings);

    const std::span<const float> scores = bindings.output().values<const float>();
    std::cout << "class " << std::ranges::max_element(scores) - scores.begin() << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
