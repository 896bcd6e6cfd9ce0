#pragma once

#include "engine/capacity/load.h"
#include "engine/edit/model_edits.h"
#include "engine/load/open_model.h"
#include "engine/measure/regression.h"
#include "engine/measure/strategy.h"

#include <set>
#include <variant>

namespace arenascope {

/// Which model, and the setting to run it at.
struct ModelRequest {
    std::string source;
    OpenOptions weights;
    ModelEdits edits;
    CompileOptions compile;

    /// For a model that is set beside this one: it has the same cut, and no other edit.
    ModelRequest forOther(std::string other) const {
        return {std::move(other), weights, edits.cutAlone(), compile};
    }
    bool operator==(const ModelRequest&) const = default;
};

/// What to run a model on, in place of seeded inputs. `readInputs` has the rule.
struct InputFiles {
    std::vector<std::string> arrays; ///< "FILE.npy" or "NAME=FILE.npy".
    std::string image;

    /// An .npy file, or else an image. An empty name gives no file.
    static InputFiles of(const std::string& file);
    bool operator==(const InputFiles&) const = default;
};

struct InspectRequest {
    ModelRequest model;
    bool compiles = false; ///< To find what only compiling shows.

    bool operator==(const InspectRequest&) const = default;
};

/// With no names and neither switch, it is for every tensor of a run.
struct TensorsRequest {
    ModelRequest model;
    InputFiles inputs;
    std::vector<std::string> names;
    bool weights = false;
    bool firstNonFinite = false;

    bool operator==(const TensorsRequest&) const = default;
};

struct RunRequest {
    ModelRequest model;
    InputFiles inputs;
    std::string folder;

    bool operator==(const RunRequest&) const = default;
};

struct PlanRequest {
    ModelRequest model;
    std::string bufferTable; ///< In place of a model.

    bool operator==(const PlanRequest&) const = default;
};

/// Its lists stand in place of the back end and the threads in `model`.
struct SweepRequest {
    struct Files {
        std::string results;
        std::string csv;
        std::string html;

        bool operator==(const Files&) const = default;
    };

    ModelRequest model;
    InputFiles inputs;
    std::vector<Index> batches;
    std::vector<std::string> backends;
    std::vector<int> threads;
    DimLists dims;
    double minSeconds = SweepOptions().minSeconds;
    Budget budget;
    std::optional<int> trials; ///< The default is one, or enough to compare if results are saved.
    bool skipsVerifying = false;
    Files files;
    std::vector<std::string> others; ///< More models.
    std::string host; ///< The machine to run on, as ssh names it; empty for this one.

    bool operator==(const SweepRequest&) const = default;
};

/// The threads in `model` are those of all workers together, and its maximum is the largest batch.
struct CapacityRequest {
    ModelRequest model;
    std::vector<std::string> others;
    std::vector<std::string> backends;
    std::optional<Index> streams;
    std::optional<double> framesPerSecond;
    std::optional<double> rate; ///< Of random arrivals, in place of those two.
    LatencyGoal goal;
    double holdSeconds = 0;
    std::string source; ///< A video or a folder; empty for seeded inputs.
    std::string recipe;
    std::string host;

    /// Fails unless the fields name one kind of load.
    Result<Load> load() const;
    bool operator==(const CapacityRequest&) const = default;
};

/// For a request that another machine sends on standard input.
struct ServeRequest {
    bool operator==(const ServeRequest&) const = default;
};

struct TrialRequest {
    ModelRequest model;
    InputFiles inputs;
    std::optional<Index> batch;
    double minSeconds = 0;

    bool operator==(const TrialRequest&) const = default;
};

struct CompareRequest {
    std::string before; ///< Results files.
    std::string after;
    std::optional<double> failAbovePercent;
    Metric metric = Metric::Latency;

    bool operator==(const CompareRequest&) const = default;
};

struct ProfileRequest {
    ModelRequest model;
    InputFiles inputs;
    std::optional<Index> batch;
    double minSeconds = 0.5;
    std::set<std::string> peers; ///< Back ends whose own profiles are wanted too.
    std::string trace;
    std::string host;
    std::string other; ///< A second model, whose runs take turns with the first's.

    bool operator==(const ProfileRequest&) const = default;
};

struct ReplayRequest {
    ModelRequest model;
    std::vector<Index> batches;
    DimLists dims;
    Index repeat = 1;
    Strategy strategy = Strategy::Arena;

    bool operator==(const ReplayRequest&) const = default;
};

struct VerifyRequest {
    ModelRequest model;
    InputFiles inputs;
    std::string other;                 ///< A second model; empty for the same one.
    std::vector<std::string> backends; ///< The reference's first. One serves two models.
    std::optional<double> tolerance;
    std::string host;
    std::string reduced; ///< Where to save the smallest part that differs, or that makes a NaN.

    bool operator==(const VerifyRequest&) const = default;
};

struct DiffRequest {
    ModelRequest model;
    std::string other;
    bool failsOnChange = false;

    bool operator==(const DiffRequest&) const = default;
};

struct ExportRequest {
    ModelRequest model;
    std::string file;
    std::string recipe; ///< To store in the file.
    bool skipsVerifying = false;

    bool operator==(const ExportRequest&) const = default;
};

struct PeakRequest {
    std::optional<int> threads;
    std::string host;

    bool operator==(const PeakRequest&) const = default;
};

/// A recipe, and what overrides parts of it.
struct RecipeRequest {
    std::string name;
    std::string labels;
    std::optional<Index> top;
    std::optional<double> threshold;
    std::string then;
    std::string reference;

    bool operator==(const RecipeRequest&) const = default;
};

/// One of `count` parts of a folder.
struct Shard {
    Index index = 0;
    Index count = 1;

    bool operator==(const Shard&) const = default;
};

struct PredictRequest {
    ModelRequest model;
    RecipeRequest recipe;
    std::string source;
    std::optional<Shape> cameraSize; ///< Width and height.
    bool mirror = false;
    std::optional<Shard> shard;
    std::optional<Index> limit;
    std::string output;
    std::string imageFolder;
    bool overwrite = false;
    bool resume = false;
    bool timings = false;

    bool operator==(const PredictRequest&) const = default;
};

/// Photos with their labels, or a folder of .npz files.
struct DataRequest {
    std::string path;
    std::string imageFolder;
    std::string maskFolder;

    bool operator==(const DataRequest&) const = default;
};

struct EvaluateRequest {
    ModelRequest model;
    RecipeRequest recipe;
    DataRequest data;
    std::vector<std::string> others;
    bool heldOut = false; ///< Only on the samples that `quantize` does not calibrate on.
    bool timed = false;
    std::optional<Index> batch; ///< For the timing.
    std::string othersRecipe;   ///< As for `chooseRecipe`.

    bool operator==(const EvaluateRequest&) const = default;
};

struct QuantizeRequest {
    ModelRequest model;
    RecipeRequest recipe;
    DataRequest data;
    std::string file;
    double maxDropPoints = 1;
    std::vector<std::string> keptInFloat; ///< The names of layers.
    std::optional<Index> batch;           ///< For the timing.

    bool operator==(const QuantizeRequest&) const = default;
};

struct ReportRequest {
    ModelRequest model; ///< Its source may be a project.
    std::string file;
    std::string source; ///< For a model: frames to show its results on.
    std::string recipe;

    bool operator==(const ReportRequest&) const = default;
};

struct FetchRequest {
    std::string name;
    std::string file;
    bool list = false;
    bool offline = false;

    bool operator==(const FetchRequest&) const = default;
};

/// All that a front can ask for. Flags and forms both make one, and `argumentsOf` saves it.
using Request = std::variant<InspectRequest, TensorsRequest, RunRequest, PlanRequest, SweepRequest,
                             CapacityRequest, CompareRequest, ProfileRequest, ReplayRequest,
                             VerifyRequest, DiffRequest, ExportRequest, PeakRequest,
#ifdef ARENASCOPE_VISION
                             PredictRequest, EvaluateRequest, QuantizeRequest, ReportRequest,
#endif
#ifdef ARENASCOPE_HUB
                             FetchRequest,
#endif
                             TrialRequest, ServeRequest>;

/// One of each kind, with its defaults.
std::vector<Request> blankRequests();

} // namespace arenascope
