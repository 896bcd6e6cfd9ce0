// Two threads read digits with one set of weights, each at a batch size that keeps changing.
// The engine reads and writes the matrices where they are.

#include "engine/runtime/compile.h"
#include "engine/runtime/executor.h"
#include "engine/runtime/open_model.h"
#include "engine/vision/mat_view.h"

#include <opencv2/core.hpp>

#include <future>
#include <iostream>

namespace {

using namespace arenascope;

constexpr int kMostImages = 16;

/// Gives the class of the last image of the last batch.
Result<int> classify(const std::shared_ptr<const Program>& program, const cv::Mat& images) {
    const auto executor = TRY(Executor::create(program)); // An arena of its own.
    const cv::Mat scores(kMostImages, 10, CV_32F);

    int best = 0;
    for (const int count : {3, 11, 1, kMostImages}) {
        const std::array inputs = {viewOf(images.rowRange(0, count)).value()};
        std::array outputs = {viewOf(scores).value()};
        TRY(executor->run(inputs, outputs)); // No heap call.

        const std::span<const float> row(scores.ptr<float>(count - 1), scores.cols);
        best = static_cast<int>(std::ranges::max_element(row) - row.begin());
    }
    return best;
}

Status run() {
    const auto model = TRY(openModel("sample:digits"));
    const auto program = TRY(compile(model, {.threads = 1, .maxBatch = kMostImages}));

    // Each image has one upright stroke.
    const cv::Mat images(std::vector{kMostImages, 1, 16, 16}, CV_32F, cv::Scalar(0));
    images(std::vector{cv::Range::all(), cv::Range::all(), cv::Range::all(), cv::Range(6, 10)}) = 1;

    auto other = std::async(std::launch::async, classify, program, images);
    const int mine = TRY(classify(program, images));
    std::cout << "Both threads read " << mine << " and " << TRY(other.get()) << "\n";
    return {};
}

} // namespace

int main() try {
    const Status status = run();
    if (!status)
        std::cerr << status.error().text() << "\n";
    return status ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
}
