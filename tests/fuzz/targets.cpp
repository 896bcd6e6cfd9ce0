#include "tests/fuzz/targets.h"

#include "engine/formats/csv/buffer_table.h"
#include "engine/formats/mxnet/array_file.h"
#include "engine/formats/npy/npy.h"
#include "engine/formats/onnx/external_files.h"
#include "engine/formats/safetensors/network.h"
#include "engine/jobs/capacity/capacity_report.h"
#include "engine/jobs/project/results_html.h"
#include "engine/jobs/remote/wire_reports.h"
#include "engine/load/open_model.h"
#include "engine/results/results_file.h"
#include "engine/results/sweep_json.h"
#include "engine/score/grade.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/recipe_config.h"
#include "engine/vision/recipes/recipe_json.h"
#include "tests/fuzz/model_exercise.h"
#include "tests/fuzz/random_graph.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/files.h"

namespace arenascope::fuzz {
namespace {

/// The readers take files. After a crash, this one stays behind.
std::filesystem::path asFile(std::string_view input, const char* name) {
    static const test::TemporaryFolder folder;
    std::filesystem::remove(folder.path() / name); // Overwriting makes ext4 flush it to disk.
    return folder.write(name, input);
}

std::string mxnetData(const char* name) {
    return test::sourcePath("tests/engine/formats/mxnet/data") / name;
}

bool openAndExercise(const std::string& source, const OpenOptions& options = {}) {
    const auto model = openModel(source, options);
    return model && exerciseModel(*model);
}

bool runOnnx(std::string_view input) {
    const std::filesystem::path path = asFile(input, "model.onnx");
    std::ignore = onnx::externalFilesOf(*SourceFile::open(path).value());
    return openAndExercise(path);
}

bool runTflite(std::string_view input) {
    return openAndExercise(asFile(input, "model.tflite"));
}

bool runMxnetSymbol(std::string_view input) {
    return openAndExercise(asFile(input, "symbol.json"), {.params = mxnetData("cases.params")});
}

bool runMxnetArrays(std::string_view input) {
    constexpr Index kMostElements = 1 << 20; // A sparse array may stand for any number.
    const std::filesystem::path path = asFile(input, "arrays.params");
    const auto arrays = mxnet::readArrays(SourceFile::open(path).value());
    if (!arrays)
        return false;
    bool readable = true;
    for (const mxnet::NamedArray& array : *arrays)
        readable = array.elements.elements() <= kMostElements && array.elements.read() && readable;
    const auto isWeight = [](const auto& array) { return array.name.starts_with("arg:"); };
    if (readable && std::ranges::any_of(*arrays, isWeight))
        openAndExercise(mxnetData("gluon-symbol.json"), {.params = path});
    return readable;
}

bool runNpy(std::string_view input) {
    const Result<Tensor> tensor = readNpy(asFile(input, "array.npy"));
    return tensor && Tensor::convert(*tensor, DataType::Float32);
}

bool runSafetensors(std::string_view input) {
    const auto file = SourceFile::open(asFile(input, "model.safetensors")).value();
    const Result<safetensors::Header> header = safetensors::readHeader(*file);
    if (!header)
        return false;
    for (const auto& [name, tensor] : *header)
        if (tensor.type != DataType::Undefined &&
            !Constant::stored(tensor.type, tensor.shape, file, tensor.offset).read())
            throw std::logic_error("a tensor of an accepted header cannot be read: " + name);
    return safetensors::readModel(file).has_value();
}

bool runRecipe(std::string_view input) {
    const Result<Recipe> recipe = parseRecipe(input);
    if (!recipe)
        return false;
    if (const Result<Recipe> again = parseRecipe(recipeJson(*recipe)); !again)
        throw std::logic_error("a recipe cannot be read once saved: " + again.error().text());
    return true;
}

bool runConfig(std::string_view input) {
    const Model model{asFile({}, "configured.onnx")};
    asFile(input, "config.json");
    asFile(input, "preprocessor_config.json");
    return RecipeConfig::of(model).has_value();
}

bool runLabels(std::string_view input) {
    labelsInMetadata({.metadata = {{"names", std::string(input)}}});
    const bool asJson = readLabels(asFile(input, "labels.json")).has_value();
    return readLabels(asFile(input, "labels.txt")) || asJson;
}

/// Grades each photo that it accepts, as if nothing had been found in it.
bool runBoxLabels(const std::filesystem::path& file) {
    asFile({}, "set/images/a.jpg");
    const Result<Dataset> dataset = readDataset({file}, ResultKind::Boxes, {{"cat"}, {"dog"}});
    if (!dataset)
        return false;
    for (const Example& example : dataset->examples)
        if (const auto truth = PhotoTruth::of(example.truth, {64, 48}, 2))
            gradeOf(ResultKind::Boxes, *truth, {.boxes = {{{1}, {0, 0, 9, 9}}}});
    return true;
}

bool runCoco(std::string_view input) {
    return runBoxLabels(asFile(input, "set/labels.json"));
}

/// A photo's label, a line of dashes, and data.yaml. It is read for a folder, so that no mutation
/// can send it to list another.
bool runUltralytics(std::string_view input) {
    const std::size_t dashes = std::min(input.find("---"), input.size());
    asFile(input.substr(0, dashes), "set/labels/a.txt");
    return runBoxLabels(asFile(input.substr(dashes), "set/data.yaml").replace_filename("images"));
}

bool runResults(std::string_view input) {
    const Result<SweepResult> results = readResults(asFile(input, "results.json"));
    return results && !jsonText(sweepJson(*results), -1).empty();
}

bool runProject(std::string_view input) {
    const Result<Project> project = readProject(asFile(input, "a.arenascope"));
    if (!project)
        return false;
    for (const ProjectModel& model : project->models) {
        answersOf(model);
        resultsHtml(model);
    }
    return !originsHtml(*project).empty();
}

bool runRemote(std::string_view input) {
    return remote::readLine(
               input,
               [](const Json& json) {
                   jsonOf(CapacityReport{.load = {8, 15},
                                         .result = fromWire<CapacityResult>(json.at(0))});
                   const auto profile = fromWire<Profile>(json.at(1));
                   stepsTable(profile).json();
                   traceOf({&profile, 1});
                   tableOf(VerifyReport{.result = fromWire<Verification>(json.at(2))}).json();
                   return Status();
               })
        .has_value();
}

bool runBufferTable(std::string_view input) {
    const Result<BufferTable> table = parseBufferTable(input);
    return table && planMemory(table->requests, PlanEffort::Greedy);
}

bool runGraph(std::string_view input) {
    requireAgreement(randomGraph(input));
    return true;
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array kTargets{
        Target{"onnx", runOnnx, onnxSeeds, mutateOnnx},
        Target{"mxnet_symbol", runMxnetSymbol, mxnetSymbolSeeds, mutateJson},
        Target{"mxnet_arrays", runMxnetArrays, mxnetArraySeeds, mutateBytes},
        Target{"npy", runNpy, npySeeds, mutateBytes},
        Target{"safetensors", runSafetensors, safetensorsSeeds, mutateSafetensors},
        Target{"tflite", runTflite, tfliteSeeds, mutateBytes},
        Target{"recipe", runRecipe, recipeSeeds, mutateJson},
        Target{"config", runConfig, configSeeds, mutateJson},
        Target{"labels", runLabels, labelSeeds, mutateJson},
        Target{"coco", runCoco, cocoSeeds, mutateJson},
        Target{"ultralytics", runUltralytics, ultralyticsSeeds, mutateBytes},
        Target{"results", runResults, resultsSeeds, mutateJson},
        Target{"project", runProject, projectSeeds, mutateJson},
        Target{"remote", runRemote, remoteSeeds, mutateJson},
        Target{"buffer_table", runBufferTable, bufferTableSeeds, mutateBytes},
        Target{"graphs", runGraph, graphSeeds, mutateBytes}};
    return kTargets;
}

} // namespace arenascope::fuzz
