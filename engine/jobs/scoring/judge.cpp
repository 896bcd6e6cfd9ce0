#include "engine/jobs/scoring/judge.h"

#include "engine/compile/backend_list.h"
#include "engine/core/stop_scope.h"
#include "engine/measure/conditions.h"

namespace arenascope {
namespace {

constexpr double kRunsInARace = 45;

std::optional<std::size_t> bytesOnDisk(const Model& model) {
    if (model.edited || (!model.file && model.weightFiles.empty()))
        return std::nullopt;
    std::size_t bytes = model.file ? model.file->size() : 0;
    for (const auto& file : model.weightFiles)
        bytes += file != model.file ? file->size() : 0;
    return bytes;
}

} // namespace

Judge::Judge(TestData& data, std::vector<Index> samples, Message name, Scoreboard& board,
             WorkMeter& work, std::function<void()> onChange)
    : data_(data), samples_(std::move(samples)), board_(board), work_(work),
      onChange_(std::move(onChange)), measuring_{.stop = StopScope::token()} {
    CompileOptions options = data.own.options;
    board = {data.own.model, data.task, data.isLabelled, data.recipeName, takeBackend(options)};
    enter(ScoreboardEntry::Kind::Original, std::move(name), data.own);
}

std::size_t Judge::enter(ScoreboardEntry::Kind kind, Message name, Variant variant) {
    board_.entries.push_back(
        {.kind = kind, .name = std::move(name), .fileBytes = bytesOnDisk(*variant.model)});
    variants_.push_back(std::move(variant));
    return variants_.size() - 1;
}

double Judge::workFor(Index models, bool timed) const {
    return static_cast<double>(models) *
           (static_cast<double>(samples_.size()) + (timed ? kRunsInARace : 0));
}

std::vector<std::size_t> Judge::entriesWithout(auto ScoreboardEntry::* figure) const {
    std::vector<std::size_t> entries{0};
    for (std::size_t index = 1; index < variants_.size(); ++index)
        if (!(board_.entries[index].*figure))
            entries.push_back(index);
    return entries;
}

Result<Workload> Judge::load(const Variant& variant, CompileOptions options,
                             std::optional<Index> batch) const {
    options.shapes = {}; // The inputs have the sizes.
    options.maxBatch.reset();
    return Workload::loadAt(variant.model, options, batch, measuring_, variant.inputs);
}

Status Judge::time(std::optional<Index> batch) {
    work_.begin(Message("Timing"));
    const std::vector<std::size_t> entries = entriesWithout(&ScoreboardEntry::time);
    std::vector<Workload> workloads;
    for (const std::size_t index : entries) {
        const Workload& loaded =
            workloads.emplace_back(TRY(load(variants_[index], variants_[index].options, batch)));
        batch = board_.batch = loaded.batch();
        board_.entries[index].memoryBytes =
            loaded.program()->weightBytes + loaded.program()->arena.arenaBytes;
    }
    const ConditionWatch conditions;
    std::vector<RaceTime> times = TRY(race(workloads));
    if (board_.warnings.empty())
        board_.warnings = conditions.warnings();
    // The first's earlier time stands, so that all are on one scale.
    const double firstMs = board_.entries.front().time.value_or(times.front()).ms;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        times[place].ms = firstMs / times[place].speedup;
        board_.entries[entries[place]].time = times[place];
    }
    onChange_();
    return work_.advance(kRunsInARace * static_cast<double>(entries.size()));
}

Status Judge::score() {
    work_.begin(Message("Scoring"));
    const std::vector<std::size_t> entries = entriesWithout(&ScoreboardEntry::standing);
    std::vector<Variant> others;
    for (const std::size_t index : std::span(entries).subspan(1))
        others.push_back(variants_[index]);
    const bool isFirstPass = !board_.entries.front().standing;
    const auto show = [&](const Standings& comparison) {
        for (std::size_t place = isFirstPass ? 0 : 1; place < entries.size(); ++place)
            board_.entries[entries[place]].standing = comparison.models[place];
        if (isFirstPass) {
            board_.samples = comparison.samples;
            board_.worst = comparison.worst;
            board_.faults = comparison.faults;
        }
        onChange_();
    };
    show(TRY(data_.compare(others, samples_, work_, show)));
    return {};
}

Status Judge::timeOnPeers() {
    work_.begin(Message("Timing"));
    for (const std::string& name : backendNames()) {
        const auto peer = backendRegistry().find(name);
        if (!peer->takesWholeModels || !peer->variantOf.empty() ||
            name == data_.own.options.backend || (peer->probe && !peer->probe()))
            continue;
        // One at a time, since another runtime may need several times our memory.
        for (std::size_t index = 0; index < variants_.size(); ++index) {
            if (board_.entries[index].kind == ScoreboardEntry::Kind::Bf16)
                continue;
            Result<Workload> workload =
                load(variants_[index], {.backend = name, .threads = data_.own.options.threads},
                     board_.batch);
            if (const auto times = workload ? race({&*workload, 1}) : Failure(workload.error()))
                board_.entries[index].peerMs[name] = times->front().ms;
            onChange_();
            TRY(work_.advance(0));
        }
    }
    return {};
}

} // namespace arenascope
