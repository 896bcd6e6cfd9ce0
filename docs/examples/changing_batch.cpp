// Two threads read digits with one set of weights, each at a batch size that keeps changing.
// The engine reads and writes the matrices where they are.

#include <arenascope/arenascope.h>
#include <opencv2/core.hpp>

#include <algorithm>
#include <future>
#include <iostream>

namespace engine = arenascope::v1;

namespace {

constexpr int kMostImages = 16;

/// Gives the class of the last image of the last batch.
int classify(const engine::Program& program, cv::Mat images) {
    engine::Executor executor(program); // An arena of its own.
    cv::Mat scores(kMostImages, 10, CV_32F);

    int best = 0;
    for (const int count : {3, 11, 1, kMostImages}) {
        const std::array inputs{engine::TensorView(images.ptr<float>(), {count, 1, 16, 16})};
        std::array outputs{engine::TensorView(scores.ptr<float>(), {count, 10})};
        executor.run(inputs, outputs); // No heap call.

        const std::span<const float> row = outputs[0].values<float>().last(10);
        best = static_cast<int>(std::ranges::max_element(row) - row.begin());
    }
    return best;
}

} // namespace

int main() try {
    const engine::Program program(engine::Model("sample:digits"),
                                  engine::Options().threads(1).maxBatch(kMostImages));

    // Each image has one upright stroke.
    const cv::Mat images(std::vector{kMostImages, 1, 16, 16}, CV_32F, cv::Scalar(0));
    images(std::vector{cv::Range::all(), cv::Range::all(), cv::Range::all(), cv::Range(6, 10)}) = 1;

    auto other = std::async(std::launch::async, classify, program, images);
    const int mine = classify(program, images);
    std::cout << "Both threads read " << mine << " and " << other.get() << "\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
}
