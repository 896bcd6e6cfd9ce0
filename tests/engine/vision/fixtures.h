#pragma once

#include "engine/compile/compile.h"
#include "engine/load/open_model.h"
#include "tests/engine/vision/next_batch.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope::test {

/// A file that tests/references/record_images.py wrote.
inline std::filesystem::path imagePath(const std::filesystem::path& name) {
    return sourcePath("tests/references/images") / name;
}

inline std::array<int, 3> pixelAt(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.pixels.get() + y * image.rowBytes() + x * Image::kChannels;
    return {pixel[0], pixel[1], pixel[2]};
}

/// The pixels in the middle of the top left, top right, bottom left and bottom right quarters.
inline std::vector<std::array<int, 3>> quartersOf(const Image& image) {
    std::vector<std::array<int, 3>> quarters;
    for (const int y : {1, 3})
        for (const int x : {1, 3})
            quarters.push_back(pixelAt(image, x * image.width / 4, y * image.height / 4));
    return quarters;
}

inline Image plainImage(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    const auto pixel = std::make_shared<std::array<std::uint8_t, 3>>(std::array{red, green, blue});
    return {1, 1, {pixel, pixel->data()}};
}

inline std::vector<Frame> allFrames(const std::filesystem::path& source) {
    return must(nextBatch(*must(openFrameSource(source)), 1000));
}

/// A model that applies `operators` in turn to one float input.
inline std::shared_ptr<Model> chainModel(std::vector<DeclaredDim> shape,
                                         const std::vector<std::string>& operators) {
    // The sample lends its format and its opset.
    auto model = std::make_shared<Model>(*must(openModel("sample:digits")));
    model->metadata.clear();
    model->graph = {};
    std::string last = "image";
    model->graph.inputs.push_back({last, DataType::Float32, std::move(shape)});
    for (const std::string& op : operators)
        model->graph.nodes.push_back({op, op, "", {std::exchange(last, op)}, {op}});
    model->graph.outputs.push_back({last});
    return model;
}

} // namespace arenascope::test
