#include "app/cli/invocation.h"
#include "engine/requests/arguments.h"
#include "engine/requests/forms.h"
#include "engine/results/results_file.h"
#include "tests/app/cli/process.h"
#include "tests/support/results.h"
#include "tests/support/shell.h"

namespace arenascope::test {
namespace {

/// Every field is set, with text that a shell or a parser could take for something else.
ModelRequest awkwardModel() {
    return {.source = "-it's $HOME/模型 (1).onnx",
            .weights = {.epoch = 0, .params = "--weights; `true`.params", .signature = "-a b"},
            .edits = {{"a,b", "x=y", "two\nlines"},
                      {"-start"},
                      {"drop,out"},
                      true,
                      {{"x", "N,3,?"}},
                      true,
                      {{"input.1", "a=b"}},
                      {{"note", "$HOME"}, {"gone", ""}}},
            .compile = {.backend = "cpu-plain",
                        .threads = 3,
                        .shapes = {.shapes = {{"b=c", {2, 3}}, {"scalar", {}}},
                                   .dims = {{"length", 7}},
                                   .maxDims = {{"width", 640}},
                                   .sizeCap = 4096},
                        .maxBatch = 32,
                        .cacheTokens = 2048,
                        .memoryLimit = 1'000'001,
                        .fallback = false,
                        .backendOptions = {{"cache", "a=b *"}, {"precision", "fp16"}}}};
}

std::vector<Request> exampleRequests() {
    const ModelRequest model = awkwardModel();
    ModelRequest anyBackend = model; // For requests that have a list of them.
    anyBackend.compile.backend = kDefaultBackend;
    ModelRequest anySetting = anyBackend;
    anySetting.compile.threads = 0;
    const InputFiles inputs{{"a=[1,2].npy", "-b.npy"}, "a \"photo\".jpg"};
    const DimLists dims{{"height", {16, 64}}, {"one", {5}}};
    return {
        InspectRequest{model, true},
        TensorsRequest{model, inputs, {"conv,1", "fc"}, true, true},
        RunRequest{model, inputs, "out put"},
        PlanRequest{model},
        PlanRequest{.bufferTable = "buffers.csv"},
        SweepRequest{anySetting,
                     inputs,
                     {8, 1, 2},
                     {"cpu", "onnxruntime"},
                     {2},
                     dims,
                     0.07,
                     {0.07 * 3, 512 << 20, 99},
                     5,
                     true,
                     {"r.json", "r.csv", "r.html"},
                     {"-b.onnx", "c d.onnx"},
                     "me@box"},
        CapacityRequest{anyBackend,
                        {"b.onnx"},
                        {"cpu", "openvino"},
                        8,
                        29.97,
                        {},
                        {0.07 * 3, 99.9},
                        60,
#ifdef ARENASCOPE_VISION
                        "-a video.mp4",
                        "yolox"
#endif
        },
        CapacityRequest{.model = anyBackend, .rate = 0.07 * 100, .goal = {100}, .host = "box"},
        CompareRequest{"old.json", "-new.json", 0.07 * 100, Metric::Memory},
        ProfileRequest{
            model, inputs, 4, 1e-5, {"onnxruntime", "openvino"}, "trace.json", "box", "other.onnx"},
        ReplayRequest{model, {3, 1, 3}, dims, 100, Strategy::Buckets},
        VerifyRequest{
            anyBackend, inputs, "other.onnx", {"cpu", "cpu"}, 1.0 / 3, "box", "small.onnx"},
        DiffRequest{model, "sweep", true},
        ExportRequest{model, "out.onnx", "yolox", true},
        PeakRequest{2, "box"},
#ifdef ARENASCOPE_VISION
        PredictRequest{model,
                       {"yolox", "names.txt", 3, 0.1, "faces.onnx", "me.png"},
                       "photos & videos/*",
                       Shape{640, 480},
                       true,
                       Shard{0, 4},
                       10,
                       "rows.csv",
                       "pictures",
                       true,
                       false,
                       true},
        PredictRequest{.model = model, .source = "photos", .output = "rows.jsonl", .resume = true},
        ReportRequest{model, "report.html", "photos", "yolox"},
        EvaluateRequest{model,
                        {"yolox", "names.txt"},
                        {"-labels.json", "photos", "masks"},
                        {"a,b.onnx", "-c.onnx"},
                        true,
                        true,
                        4,
                        "yolov8"},
        QuantizeRequest{model,
                        {"yolox", "names.txt"},
                        {"data.yaml", "photos", "masks"},
                        "out.onnx",
                        0.07 * 10,
                        {"conv,1", "fc"},
                        4},
#endif
#ifdef ARENASCOPE_HUB
        FetchRequest{.name = "owner/model", .file = "onnx/model.onnx", .offline = true},
        FetchRequest{.list = true},
#endif
        TrialRequest{model, inputs, 8, 0.0625},
        ServeRequest(),
    };
}

void expectToGiveBack(Words arguments, const Request& request) {
    arguments.insert(arguments.begin() + 1, "--json"); // --timings needs it.
    const auto invocation = cli::parseArguments(arguments);
    ASSERT_TRUE(invocation) << invocation.error().fault;
    EXPECT_TRUE(invocation->request == request) << commandLine(arguments);
}

TEST(Requests, TheExamplesSetEveryFieldOfEveryKind) {
    std::set<std::string> unset;
    for (Request blank : blankRequests())
        for (const RequestForm form = formOf(blank); const Field& field : form.fields)
            unset.insert(form.command + ' ' + field.name);
    for (Request request : exampleRequests()) {
        Request blank = blankRequests()[request.index()];
        const RequestForm defaults = formOf(blank);
        for (std::size_t i = 0; const Field& field : formOf(request).fields)
            if (field.access.write() != defaults.fields[i++].access.write())
                unset.erase(defaults.command + ' ' + field.name);
    }
    EXPECT_THAT(unset, testing::ElementsAre("run INPUT")); // Another way to type --input.
}

TEST(Requests, SavedAndReadAgainEachIsEqual) {
    const std::vector<Request> requests = exampleRequests();
    SweepResult result = must(readResults(sourcePath("tests/engine/measure/data/results-v1.json")));
    std::ranges::transform(requests, std::back_inserter(result.requests), argumentsOf);
    const TemporaryFolder folder;
    must(saveResults(folder.path() / "results.json", result));

    const std::vector<Words> saved = must(readResults(folder.path() / "results.json")).requests;
    ASSERT_EQ(saved.size(), requests.size());
    for (std::size_t i = 0; i < saved.size(); ++i)
        expectToGiveBack(saved[i], requests[i]);
}

TEST(Requests, CopiedAsACommandEachComesBackThroughAShell) {
    for (const Request& request : exampleRequests())
        expectToGiveBack(argumentsThroughShell(commandLine(argumentsOf(request))), request);
}

TEST(Requests, ACommandLeavesOutTheDefaults) {
    EXPECT_EQ(commandLine(argumentsOf(SweepRequest{.model = {"a b.onnx"}, .batches = {1, 8}})),
              "arenascope-cli sweep 'a b.onnx' --batches 1,8");
}

} // namespace
} // namespace arenascope::test
