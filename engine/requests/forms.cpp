#include "engine/requests/forms.h"

#include "engine/compile/backend_list.h"
#include "engine/measure/profile.h"
#include "engine/requests/model_fields.h"
#include "engine/requests/syntax.h"
#ifdef ARENASCOPE_VISION
#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/recipe_json.h"
#endif

#include <fmt/format.h>

namespace arenascope {
namespace {

using enum Field::Count;

Field batchField(std::optional<Index>& batch) {
    return {"--batch", "N", "The default is the model's own", valueAt(batch, syntax::kCount)};
}

Field minTimeField(const std::string& help, double& seconds) {
    return {"--min-time", "SECONDS", help + "; the default is " + toText(seconds),
            valueAt(seconds, syntax::kSeconds)};
}

Field hostField(std::string& host) {
    return {"--on", "HOST", "Run there, through ssh", valueAt(host, syntax::kHost)};
}

Field othersField(Words& others) {
    return {"OTHER", "", "More models, to measure beside MODEL", textsAt(others), Repeatable};
}

Field backendsField(Words& backends) {
    return {"--backend", "LIST", "Back ends to compare, such as cpu,onnxruntime",
            valueAt(backends, syntax::kNames)};
}

RequestForm formFor(InspectRequest& request) {
    return {"inspect", "Describe a model's graph as it is written, and list its problems",
            withModelFields(request.model,
                            {{"--compile", "", "Compile it too, and list what that finds",
                              switchAt(request.compiles)}})};
}

RequestForm formFor(TensorsRequest& request) {
    return {
        "tensors", "Give the statistics of weights, or of the tensors inside a run",
        withModelFields(request.model,
                        {{"--names", "A,B", "Only these weights or tensors",
                          valueAt(request.names, syntax::kNames)},
                         {"--weights", "", "Every weight, with no run", switchAt(request.weights)},
                         {"--first-nan", "", "Only the first tensor that has a NaN or an infinity",
                          switchAt(request.firstNonFinite)},
                         arraysField(request.inputs),
                         imageField(request.inputs)})};
}

RequestForm formFor(RunRequest& request) {
    const Field arrays = arraysField(request.inputs);
    return {"run", "Run a model once on .npy files",
            withModelFields(request.model, {arrays,
                                            {"INPUT",
                                             "",
                                             "More inputs, written as for --input",
                                             {arrays.access.read, [] { return Words(); }},
                                             Repeatable},
                                            imageField(request.inputs),
                                            {"--output-dir", "DIR",
                                             "Where to write output_0.npy, output_1.npy and so on",
                                             textAt(request.folder), Required}})};
}

RequestForm formFor(PlanRequest& request) {
    return {"plan", "Plan the memory of a model, or of a table of buffers",
            withModelFields(
                request.model,
                {{"MODEL", "", modelHelp(), textAt(request.model.source)},
                 {"--buffers", "FILE.csv", "Plan id,lower,upper,size rows in place of a model",
                  textAt(request.bufferTable)}})};
}

RequestForm formFor(SweepRequest& request) {
    std::vector<Field> own{
        othersField(request.others),
        {"--batches", "LIST", "Batch sizes, such as 1,2,4,8 or 1-8",
         valueAt(request.batches, syntax::kBatches), Required},
        dimListsField(request.model, request.dims),
        minTimeField("How long each point samples", request.minSeconds),
        backendsField(request.backends),
        {"--threads", "LIST",
         "Thread counts to compare; the default is one for each physical performance core",
         valueAt(request.threads, syntax::kThreadCounts)},
        {"--latency-budget", "TIME", "The most that a batch may take, such as 20ms",
         valueAt(request.budget.latencyMs, syntax::kMilliseconds)},
        {"--percentile", "90|99", "The one that the budget is for; the default is 90",
         valueAt(request.budget.percentile, syntax::kSweptPercentile)},
        {"--memory-budget", "SIZE", "The most memory that a setting may take, such as 512MiB",
         valueAt(request.budget.memoryBytes, syntax::kBytes)},
        {"--trials", "N",
         fmt::format("New processes for each point; the default is 1, or with --output {} to {}, "
                     "by their noise",
                     kTrialsForComparing, kMostTrialsForComparing),
         valueAt(request.trials, syntax::kTrials)},
        {"--output", "FILE", "Save the results with their samples", textAt(request.files.results)},
        {"--csv", "FILE", "Save the table", textAt(request.files.csv)},
        {"--html", "FILE", "Save a report with charts", textAt(request.files.html)},
        {"--no-verify", "", "Do not compare the outputs with cpu-plain's",
         switchAt(request.skipsVerifying)},
        arraysField(request.inputs),
        imageField(request.inputs),
        hostField(request.host),
    };
    return {"sweep", "Find the batch size, back end and thread count to deploy",
            withModelFields(request.model, std::move(own))};
}

RequestForm formFor(CapacityRequest& request) {
    CompileOptions& compile = request.model.compile;
    std::vector<Field> own{
        othersField(request.others),
        {"--streams", "N", "How many cameras", valueAt(request.streams, syntax::kStreams)},
        {"--fps", "F", "The frames a second of each",
         valueAt(request.framesPerSecond, syntax::kRate)},
        {"--rate", "R", "Random arrivals a second, in place of streams",
         valueAt(request.rate, syntax::kRate)},
        {"--latency-budget", "TIME", "The most from a frame's arrival to its result, such as 100ms",
         valueAt(request.goal.budgetMs, syntax::kMilliseconds), Required},
        {"--percentile", "P", "The one that the budget is for; the default is 99",
         valueAt(request.goal.percentile, syntax::kPercentile)},
        {"--hold", "SECONDS", "Play that load for at least this long",
         valueAt(request.holdSeconds, syntax::kSeconds)},
        backendsField(request.backends),
        {"--threads", "N",
         "Those of all workers together; the default is one for each physical performance core",
         valueAt(compile.threads, syntax::kThreads)},
        {"--max-batch", "N",
         fmt::format("The most frames that a worker takes at once; the default is {}",
                     kUsualMostBatch),
         valueAt(compile.maxBatch, syntax::kCount)},
#ifdef ARENASCOPE_VISION
        {"--source", "VIDEO|FOLDER", "Decode these frames and apply the recipe too",
         textAt(request.source)},
        {"--recipe", "NAME|FILE", "As for predict", textAt(request.recipe)},
#endif
        hostField(request.host),
    };
    return {"capacity", "Play a load, and find the most that stays within a latency budget",
            withModelFields(request.model, std::move(own))};
}

RequestForm formFor(ServeRequest& /*request*/) {
    return {"serve", "Take one request on standard input, as --on has another machine do"};
}

RequestForm formFor(TrialRequest& request) {
    return {
        "trial", "Time one setting and print its peak memory, as sweep does in new processes",
        withModelFields(request.model, {batchField(request.batch),
                                        minTimeField("How long to sample", request.minSeconds),
                                        arraysField(request.inputs), imageField(request.inputs)})};
}

RequestForm formFor(CompareRequest& request) {
    return {"compare",
            "Compare two results files, as a gate for CI",
            {{"OLD", "", "What sweep --output wrote", textAt(request.before), Required},
             {"NEW", "", "The same, after the change", textAt(request.after), Required},
             {"--fail-above", "5%", "Exit with 3 if a point is worse by more, or is broken",
              valueAt(request.failAbovePercent, syntax::kPercent)},
             {"--metric", "NAME", "latency (the default) or memory",
              valueAt(request.metric, syntax::kMetric)}}};
}

RequestForm formFor(ProfileRequest& request) {
    std::vector<Field> own{
        {"OTHER", "", "A second model, to find where it is slower or faster",
         textAt(request.other)},
        batchField(request.batch),
        minTimeField("How long to profile", request.minSeconds),
        {"--trace", "FILE", "Write a trace that Perfetto opens", textAt(request.trace)},
        arraysField(request.inputs),
        imageField(request.inputs),
        hostField(request.host),
    };
    for (const auto& peer : backendsWithOwnProfiler()) {
        const auto read = [&request, peer](const std::string&) {
            request.peers.insert(peer->name);
            return Status();
        };
        const auto write = [&request, peer] { return Words(request.peers.count(peer->name)); };
        own.push_back({"--" + peer->name,
                       "",
                       "Add " + peer->profiler->title + "'s own profile",
                       {read, write}});
    }
    return {"profile", "Time each step and each kind of operator",
            withModelFields(request.model, std::move(own))};
}

RequestForm formFor(ReplayRequest& request) {
    return {"replay", "Run a sequence of changing batch sizes, with no warm-up",
            withModelFields(
                request.model,
                {{"--batches", "LIST", "The sequence, such as 3,1,7",
                  valueAt(request.batches, syntax::kBatches), Required},
                 dimListsField(request.model, request.dims),
                 {"--repeat", "N", "How many times to play it; the default is 1",
                  valueAt(request.repeat, syntax::kCount)},
                 {"--strategy", "NAME",
                  "How a changing batch is handled: arena (the default), rebind, buckets or padded",
                  valueAt(request.strategy, syntax::kStrategy)}})};
}

RequestForm formFor(VerifyRequest& request) {
    std::vector<Field> own{
        {"OTHER", "", "A second model to compare MODEL with", textAt(request.other)},
        {"--backend", "A,B",
         fmt::format("The default is {0},{1}; with OTHER it is {1}, and one name serves both",
                     kReferenceBackend, kDefaultBackend),
         valueAt(request.backends, syntax::kTwoBackends)},
        arraysField(request.inputs),
        imageField(request.inputs),
        {"--tolerance", "ERROR", "The largest relative error; the default follows the precision",
         valueAt(request.tolerance, syntax::kTolerance)},
        {"--reduce", "OUT.onnx",
         "Save the smallest part that still differs or makes a NaN, with its inputs",
         textAt(request.reduced)},
        hostField(request.host),
    };
    return {"verify", "Compare two back ends or two models, and find the first node that differs",
            withModelFields(request.model, std::move(own))};
}

RequestForm formFor(DiffRequest& request) {
    return {"diff", "Compare two models' graphs and weights",
            withModelFields(request.model, {{"OTHER", "", "The model to compare it with",
                                             textAt(request.other), Required},
                                            {"--fail-on-change", "", "Exit with 3 if they differ",
                                             switchAt(request.failsOnChange)}})};
}

RequestForm formFor(ExportRequest& request) {
    std::vector<Field> own{
        {"OUT", "", "The .onnx file to write", textAt(request.file), Required},
#ifdef ARENASCOPE_VISION
        {"--recipe", "NAME|FILE", "Store this recipe in the file", textAt(request.recipe)},
#endif
        {"--no-verify", "", "Do not compare its outputs with the original's",
         switchAt(request.skipsVerifying)},
    };
    return {"export", "Write a model as one ONNX file, with any edits",
            withModelFields(request.model, std::move(own))};
}

RequestForm formFor(PeakRequest& request) {
    return {"peak",
            "Measure this machine's highest rate of arithmetic and of reading memory",
            {{"--threads", "N", "The default is one for each physical performance core",
              valueAt(request.threads, syntax::kThreads)},
             hostField(request.host)}};
}

#ifdef ARENASCOPE_VISION
Field recipeField(RecipeRequest& recipe) {
    return {"--recipe", "NAME|FILE",
            "What happens before and after the model: " + toText(recipeNames()),
            textAt(recipe.name)};
}

Field labelsField(RecipeRequest& recipe) {
    return {"--labels", "FILE",
            "The classes' names: text, a synset file, JSON, or " + toText(labelSetNames()),
            textAt(recipe.labels)};
}

/// DATA, then `own`, then what says how the data is read and the models are timed.
template <class Scoring>
std::vector<Field> withDataFields(Scoring& request, std::vector<Field> own) {
    own.insert(own.begin(), {"DATA", "",
                             "A folder of photos, of class folders or of .npz files, an "
                             "Ultralytics .yaml, or a COCO .json",
                             textAt(request.data.path), Required});
    own.insert(own.end(), {{"--image-dir", "DIR", "Where the photos of a COCO .json are",
                            textAt(request.data.imageFolder)},
                           {"--mask-dir", "DIR", "Where the masks of a folder's photos are",
                            textAt(request.data.maskFolder)},
                           recipeField(request.recipe),
                           labelsField(request.recipe),
                           {"--batch", "N", "The batch to time; the default is the model's own",
                            valueAt(request.batch, syntax::kCount)}});
    return withModelFields(request.model, std::move(own));
}

RequestForm formFor(EvaluateRequest& request) {
    return {"evaluate", "Score a model on labelled photos, or hold another model to it",
            withDataFields(
                request,
                {{"--against", "OTHER", "A model to compare it with, photo by photo; repeatable",
                  textsAt(request.others), Repeatable},
                 {"--against-recipe", "RECIPE", "The recipe of each OTHER, given as for --recipe",
                  textAt(request.othersRecipe)},
                 {"--held-out", "", "Leave out the photos that quantize calibrates on",
                  switchAt(request.heldOut)},
                 {"--time", "", "Time each model too", switchAt(request.timed)}})};
}

RequestForm formFor(QuantizeRequest& request) {
    return {"quantize", "Write a faster int8 model, if it stays within a limit on your data",
            withDataFields(request,
                           {{"OUT", "", "The .onnx file to write", textAt(request.file), Required},
                            {"--max-drop", "1%",
                             "The points of the task's metric that it may lose; the default is 1%",
                             valueAt(request.maxDropPoints, syntax::kPercent)},
                            {"--keep-float", "A,B", "Layers that must stay in float",
                             valueAt(request.keptInFloat, syntax::kNames)}}),
            "quantise"};
}

RequestForm formFor(ReportRequest& request) {
    return {"report", "Write one HTML file on a project, or measure a model and write one on that",
            withModelFields(request.model,
                            {{"MODEL", "", "An .arenascope project, or " + modelHelp(),
                              textAt(request.model.source), Required},
                             {"OUT", "", "The .html file to write", textAt(request.file), Required},
                             {"--source", "IMAGE|FOLDER|VIDEO",
                              "Show a model's results on a few of these", textAt(request.source)},
                             {"--recipe", "NAME|FILE", "As for predict", textAt(request.recipe)}})};
}

RequestForm formFor(PredictRequest& request) {
    RecipeRequest& recipe = request.recipe;
    std::vector<Field> own{
        {"SOURCE", "",
         "An image, a folder with its subfolders, a video, a stream's address, camera:first or "
         "camera:N",
         textAt(request.source), Required},
        {"--output", "FILE.jsonl|csv", "Write a row for each image here, and print a summary",
         textAt(request.output)},
        {"--overwrite", "", "Replace the output if it exists", switchAt(request.overwrite)},
        {"--resume", "", "Go on from the rows that the output has", switchAt(request.resume)},
        {"--shard", "K/N", "Take only one of N parts of a folder",
         valueAt(request.shard, syntax::kShard)},
        {"--limit", "N", "Stop after this many images or frames",
         valueAt(request.limit, syntax::kCount)},
        {"--images", "DIR", "Write each resulting image, mask or image with boxes here",
         textAt(request.imageFolder)},
        {"--timings", "", "List the time of each batch's stages in the JSON",
         switchAt(request.timings)},
        {"--camera-size", "640x480", "The size to ask of a camera",
         valueAt(request.cameraSize, syntax::kFrameSize)},
        {"--mirror", "", "Mirror a camera's frames", switchAt(request.mirror)},
        recipeField(recipe),
        labelsField(recipe),
        {"--top", "N", "How many classes to list for each image",
         valueAt(recipe.top, syntax::kTopClasses)},
        {"--threshold", "SCORE", "Keep the boxes that score above this, such as 0.5",
         valueAt(recipe.threshold, syntax::kFraction)},
        {"--then", "MODEL", "A second model, which takes the crop of each box",
         textAt(recipe.then)},
        {"--reference", "PHOTO", "Compare each embedding with this photo's",
         textAt(recipe.reference)},
    };
    return {"predict", "Run a model on an image, a folder, a video or a camera",
            withModelFields(request.model, std::move(own))};
}
#endif

#ifdef ARENASCOPE_HUB
RequestForm formFor(FetchRequest& request) {
    return {"fetch",
            "Download a model, and print its path",
            {{"NAME", "", "A name from --list, or owner/repository or its address on Hugging Face",
              textAt(request.name)},
             {"--file", "PATH", "Which file, where a repository has several", textAt(request.file)},
             {"--list", "", "List the models that have short names", switchAt(request.list)},
             {"--offline", "", "Use only the cache", switchAt(request.offline)}}};
}
#endif

} // namespace

RequestForm formOf(Request& request) {
    return std::visit([](auto& kind) { return formFor(kind); }, request);
}

} // namespace arenascope
