#include "engine/verify/tolerance.h"
#include "tests/gpu/cases/on_card.h"
#include "tests/support/files.h"

#include <iostream>
#include <set>

namespace arenascope::test {
namespace {

std::set<std::filesystem::path> filesEndingIn(const std::filesystem::path& folder,
                                              std::string_view end) {
    std::set<std::filesystem::path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
        if (entry.path().native().ends_with(end))
            files.insert(entry.path());
    return files;
}

using CardModels = OnCard;

TEST_F(CardModels, TheSamplesRunWhollyOnTheCard) {
    for (const char* name : {"sample:digits", "sample:char-rnn"})
        expectAsOnCpu(must(openModel(name)), {{9, 1, 10}, 1e-4});
    expectAsOnCpu(must(openModel("sample:resnet18")), {{2, 1}, 1e-3});
}

TEST_F(CardModels, TheBenchmarksModelsRunWhollyOnTheCard) {
    const char* folder = std::getenv("ARENASCOPE_GPU_MODELS"); // NOLINT(concurrency-mt-unsafe)
    if (folder == nullptr)
        GTEST_SKIP() << "ARENASCOPE_GPU_MODELS names no folder of ONNX files";
    ASSERT_THAT(filesEndingIn(folder, ".onnx"), testing::Not(testing::IsEmpty()));
    for (const auto& file : filesEndingIn(folder, ".onnx")) {
        SCOPED_TRACE(file);
        const Loaded card = expectAsOnCpu(must(openModel(file)), {{2, 1, 3}, 1e-3});
        std::cout << file.stem().native() << ": " << card.program->steps.size() << " steps\n";
    }
}

TEST_F(CardModels, TheCorpusRunsPartitioned) {
    std::set<std::filesystem::path> files = filesEndingIn(corpusPath("onnx"), ".onnx");
    files.merge(filesEndingIn(corpusPath("mxnet"), ".params"));
    if (files.empty())
        GTEST_SKIP() << "there is no corpus";
    for (const auto& file : files) {
        SCOPED_TRACE(file);
        const auto model = must(openModel(file));
        Comparison comparison{.tolerance = toleranceFor(*model), .options = {}};
        // The speech model's sizes and rate cannot be told from its file.
        if (findInput(model->graph, "sr"))
            comparison.options.shapes.shapes = {{"input", {1, 576}}, {"state", {2, 1, 128}}};
        const Loaded card = expectAsOnCpu(model, comparison);
        const auto& steps = card.program->steps;
        std::cout << file.stem().native() << ": "
                  << std::ranges::count(steps, RunsOn::Host, &StepSummary::runsOn) << " of "
                  << steps.size() << " steps on the host\n";

        // That has the channels last.
        comparison.options.backendOptions = {{"precision", "tf32"}};
        comparison.tolerance = 0.15;
        if (must(cuda::usableCard(0)).capability >= 80)
            expectAsOnCpu(model, comparison);
    }
}

} // namespace
} // namespace arenascope::test
