#include "engine/results/results_file.h"

#include "engine/core/json_integers.h"
#include "engine/core/secrets.h"
#include "engine/core/source_file.h"
#include "engine/core/text_file.h"
#include "engine/results/sweep_json.h"
#include "engine/tables/stored_json.h"

#include <numeric>

namespace arenascope {
namespace {

constexpr int kResultsVersion = 2;
/// A point has these only where they are not null.
constexpr std::array kSparseFields{"precision",  "card",           "build_ms",    "upload_ms",
                                   "compute_ms", "download_ms",    "budget",      "cached_tokens",
                                   "new_tokens", "first_token_ms", "tokens_per_s"};

/// nlohmann's parser and accessors throw; this turns that into an error.
template <class T>
Result<T> readJson(std::string_view text, Result<T> (*read)(const Json&)) {
    TRY(checkStoredJson(text));
    try {
        return read(Json::parse(text));
    } catch (const Json::exception& error) {
        return invalid("these results are damaged: {}", causeOf(error));
    }
}

template <class T>
std::optional<T> optionalAt(const Json& object, const char* key) {
    return object.at(key).is_null() ? std::nullopt : std::optional(object.at(key).get<T>());
}

template <class T>
std::optional<T> sparseFieldAt(const Json& object, const char* key) {
    return object.contains(key) ? optionalAt<T>(object, key) : std::nullopt;
}

const Json::array_t& listAt(const Json& object, const char* key) {
    return object.at(key).get_ref<const Json::array_t&>();
}

/// False for one that was read as English text.
bool hasParts(const Message& message) {
    return message.pattern() != std::string_view("{}") || message.arguments().front().nested;
}

/// In parts where the file has those, so that it can be translated, and else as its English text.
Message messageAt(const Json& object, const std::string& key) {
    return object.contains(key + "_parts") ? messageFrom(object.at(key + "_parts"))
                                           : Message("{}", object.at(key).get<std::string>());
}

Result<std::vector<double>> timesAt(const Json& object, const char* key) {
    auto samples = object.at(key).get<std::vector<double>>();
    constexpr double kShortestMs = 1e-9;
    constexpr double kLongestMs = 1e12;
    if (samples.empty() || std::ranges::min(samples) < kShortestMs ||
        std::ranges::max(samples) > kLongestMs)
        return invalid("these results are damaged: times are missing or impossible");
    return samples;
}

Result<Trial> trialFrom(const Json& json) {
    Trial trial;
    trial.samplesMs = TRY(timesAt(json, "samples_ms"));
    trial.peakBytes = integerFrom<std::uint64_t>(json.at("peak_bytes"));
    trial.yardstickMs = TRY(timesAt(json, "yardstick_ms"));
    if (trial.samplesMs.size() != trial.yardstickMs.size())
        return invalid("these results are damaged: a trial's times do not pair up");
    return trial;
}

Result<Trial> trialOrFailureFrom(const Json& json) {
    if (json.contains("error_parts"))
        return Failure(Error{.message = messageAt(json, "error")});
    return trialFrom(json);
}

Status readMeasurements(const Json& json, SweepPoint& point) {
    for (const auto& shape : json.at("shapes").items()) {
        const auto extents = integersFrom<Index>(shape.value());
        if (extents.size() > kMaxRank)
            return invalid("these results are damaged: a shape is too long");
        point.shapes.emplace_back(shape.key(), Shape(extents));
    }
    if (json.contains("new_tokens"))
        point.tokens = {integerFrom<Index>(json.at("cached_tokens")),
                        integerFrom<Index>(json.at("new_tokens")), json.at("token_dims")};
    point.loadMs = json.at("load_ms");
    point.firstMs = json.at("first_ms");
    point.buildMs = sparseFieldAt<double>(json, "build_ms");
    if (const auto computeMs = sparseFieldAt<double>(json, "compute_ms"))
        point.cardTimes = {json.at("upload_ms"), *computeMs, json.at("download_ms")};
    point.warmUpRuns = integerFrom<Index>(json.at("warm_up_runs"));
    point.heapCallsPerRun = optionalAt<double>(json, "heap_calls_per_run");
    point.samplesMs = TRY(timesAt(json, "samples_ms"));
    point.roundSizes = integersFrom<std::size_t>(json.at("round_sizes"));
    const std::size_t samples = point.samplesMs.size();
    if (std::reduce(point.roundSizes.begin(), point.roundSizes.end()) != samples ||
        std::ranges::any_of(point.roundSizes,
                            [&](auto size) { return size == 0 || size > samples; }))
        return invalid("these results are damaged: the rounds do not add up");
    for (const Json& trial : listAt(json, "trials"))
        point.trials.push_back(TRY(trialFrom(trial)));
    point.summarize();
    return {};
}

Result<SweepPoint> pointFrom(const Json& json) {
    SweepPoint point{.setting = {json.at("backend"), integerFrom<int>(json.at("threads")),
                                 namedIntegersFrom<Index>(json.at("dims")),
                                 integerFrom<Index>(json.at("batch"))},
                     .verified = optionalAt<bool>(json, "verified"),
                     .relativeError = optionalAt<double>(json, "relative_error")};
    if (point.setting.batch < 1 || point.setting.threads < 1 ||
        std::ranges::any_of(point.setting.dims, [](const auto& dim) { return dim.second < 0; }))
        return invalid("these results are damaged: a setting has a size below 1");
    if (const auto precision = sparseFieldAt<std::string>(json, "precision"))
        point.setting.precision = TRY(precisionOption({{std::string(kPrecision), *precision}}));
    point.setting.model = sparseFieldAt<std::string>(json, "model").value_or("");
    point.card = sparseFieldAt<std::string>(json, "card").value_or("");
    for (const Batching batching : {Batching::Native, Batching::Rebatched, Batching::Looped})
        if (batchingName(batching) == optionalAt<std::string>(json, "batching"))
            point.batching = batching;
    for (const Json& fallback : listAt(json, "fallbacks"))
        point.fallbacks.push_back({fallback.at("node"), fallback.at("op"), fallback.at("backend"),
                                   messageAt(fallback, "reason")});
    if (!json.at("error").is_null())
        point.failure = Error{.message = messageAt(json, "error")};
    else
        TRY(readMeasurements(json, point));
    return point;
}

ModelIdentity identityFrom(const Json& json) {
    return {json.at("model"), optionalAt<std::string>(json, "sha256"),
            sparseFieldAt<std::string>(json, "weights_sha256"), json.at("untrained")};
}

Machine machineFrom(const Json& machine) {
    return {machine.at("processor"),
            integerFrom<int>(machine.at("cores")),
            integerFrom<std::uint64_t>(machine.at("memory_bytes")),
            machine.at("system"),
            machine.at("version"),
            machine.at("build"),
            {machine.at("instruction_set"),
             machine.at("libraries").get<std::map<std::string, std::string>>()}};
}

/// What a file has of a point, beyond what `sweep` prints.
void addStoredFields(const SweepPoint& point, Json& json) {
    json.update({{"samples_ms", point.samplesMs},
                 {"round_sizes", point.roundSizes},
                 {"trials", arrayOf(point.trials, trialJson)}});
    if (point.tokens && !point.failure)
        json["token_dims"] = point.tokens->dims;
    if (point.failure && hasParts(point.failure->described()))
        json["error_parts"] = messageJson(point.failure->described());
    for (std::size_t i = 0; i < point.fallbacks.size(); ++i)
        if (const Message& reason = point.fallbacks[i].reason; hasParts(reason))
            json["fallbacks"][i]["reason_parts"] = messageJson(reason);
    json.erase("p99_low_ms");
    json.erase("p99_high_ms");
    if (point.setting.model.empty())
        json.erase("model");
    for (const char* field : kSparseFields)
        if (json[field].is_null())
            json.erase(field);
}

} // namespace

Result<SweepResult> resultsFrom(const Json& json) {
    if (!json.is_object() || json.value("format", "") != kResultsFormat)
        return invalid("this is not a results file; {} writes one", Message("`sweep --output`"));
    const auto version = integerFrom<Index>(json.at("version"));
    if (version < 1 || version > kResultsVersion)
        return unsupported(
            "these results have version {}, and this Arenascope reads up to version {}", version,
            kResultsVersion);
    SweepResult result{identityFrom(json)};
    if (json.contains("others"))
        std::ranges::transform(listAt(json, "others"), std::back_inserter(result.others),
                               identityFrom);
    if (result.others.size() >= kMostSweptModels)
        return overLimit("a sweep has at most {} models", kMostSweptModels);
    result.host = sparseFieldAt<std::string>(json, "host").value_or("");
    result.date = json.at("date");
    result.machine = machineFrom(json.at("machine"));
    result.cancelled = json.at("interrupted");
    const bool inParts = json.contains("warnings_parts");
    for (const Json& warning : listAt(json, inParts ? "warnings_parts" : "warnings"))
        result.warnings.push_back(inParts ? messageFrom(warning)
                                          : Message("{}", warning.get<std::string>()));
    for (const Json& point : listAt(json, "points"))
        result.points.push_back(TRY(pointFrom(point)));
    result.nameModels();
    if (version == 1) {
        // It does not say how the threads were chosen, but its default was every usable core.
        result.threadsByDefault = std::ranges::all_of(result.points, [&](const SweepPoint& point) {
            return point.setting.threads == result.machine.cores;
        });
    } else {
        result.threadsByDefault = json.at("threads_by_default");
        result.requests = json.value("requests", result.requests);
    }
    return result;
}

Json resultsJson(const SweepResult& result) {
    Json json{{"format", kResultsFormat}, {"version", kResultsVersion}};
    json.update(sweepJson(result));
    if (!result.requests.empty())
        json["requests"] = arrayOf(result.requests, [](const auto& arguments) {
            return arrayOf(arguments, [](const std::string& word) { return withoutSecrets(word); });
        });
    if (std::ranges::any_of(result.warnings, hasParts))
        json["warnings_parts"] = arrayOf(result.warnings, messageJson);
    for (std::size_t i = 0; const SweepPoint& point : result.points)
        addStoredFields(point, json["points"][i++]);
    if (result.others.empty())
        json.erase("others");
    if (result.host.empty())
        json.erase("host");
    return json;
}

Result<SweepResult> readResults(const std::filesystem::path& file) {
    constexpr std::size_t kLargestFile = std::size_t{1} << 30;
    const std::string text = TRY(readTextFile(file, kLargestFile));
    return inFile(file.string(), readJson(text, resultsFrom));
}

Status checkResultsTarget(const std::filesystem::path& file) {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored) ||
        !std::filesystem::is_directory(std::filesystem::absolute(file, ignored).parent_path(),
                                       ignored))
        return inFile<void>(file.string(), invalid("this is a folder, or its folder is missing"));
    if (!std::filesystem::is_regular_file(file, ignored) ||
        std::filesystem::is_empty(file, ignored))
        return {};
    const Result<SweepResult> there = readResults(file);
    if (there)
        return {};
    return inFile<void>(file.string(),
                        invalid("it will not be replaced: {}", there.error().message));
}

Status saveResults(const std::filesystem::path& file, const SweepResult& result) {
    TRY(checkResultsTarget(file));
    const std::string text = jsonText(resultsJson(result), -1);
    return writeFileAtomically(file, std::array{std::string_view(text)});
}

Result<Trial> parseTrial(std::string_view text) {
    return readJson(text, trialOrFailureFrom);
}

std::string trialFailureText(const Error& error) {
    return jsonText({{"error_parts", messageJson(error.described())}}, -1);
}

} // namespace arenascope
