#include "engine/measure/sweep.h"

#include "engine/compile/backend_list.h"
#include "engine/core/file_hash.h"
#include "engine/core/system.h"
#include "engine/load/token_dims.h"
#include "engine/measure/conditions.h"
#include "engine/measure/fitting_load.h"
#include "engine/measure/output_check.h"
#include "engine/measure/regression.h"
#include "engine/measure/sampling.h"
#include "engine/measure/swept_sizes.h"

#include <fmt/chrono.h>

#include <deque>
#include <thread>

namespace arenascope {
namespace {

template <class T>
std::vector<T> listOr(const std::vector<T>& list, const T& single) {
    return list.empty() ? std::vector{single} : list;
}

/// A point's state between its turns.
struct Entrant {
    std::size_t place;
    Sampler sampler;
    HeapCounter heap;
    CardTimeLog cardTimes;
    double countedRuns = 0;
    int trialsLeft = 0;
    bool isLeftOut = false;
};

/// A model, and the sizes to measure it at.
struct Subject {
    Subject(SweptModel own, std::string key, const MeasureControl& control)
        : swept(std::move(own)), key(std::move(key)), check(swept.model, swept.inputs, control) {}

    SweptModel swept;
    std::string key; ///< As in Setting.
    OutputCheck check;
    std::vector<SweptSizes> allSizes;
};

/// The points that share a compiled model: as a rule, all batch sizes of one setting.
struct Line {
    Subject* subject;
    CompileOptions options;
    SweptSizes sizes;
    std::deque<Entrant> entrants;
    std::optional<FittingLoad> load;
};

class Sweeper {
public:
    Sweeper(std::deque<Subject>& subjects, const SweepOptions& options,
            const PointListener& onPoint, const MeasureControl& control, SweepResult& result)
        : options_(options), onPoint_(onPoint), control_(control), result_(result),
          anyLoaded_(!result.points.empty()) {
        const int threads =
            options.compile.threads > 0 ? options.compile.threads : defaultThreads();
        for (Subject& subject : subjects)
            for (const SweptSizes& sizes : subject.allSizes)
                for (const std::string& backend : listOr(options.backends, options.compile.backend))
                    for (const int count : listOr(options.threads, threads))
                        addLines(subject, {backend, count, sizes.dims}, sizes);
        result.nameModels();
    }

    /// Fails only when it is cancelled.
    Status run() {
        for (std::size_t first = 0, end = 0; first < lines_.size(); first = end) {
            round_ = 1;
            do
                TRY(playRound(lines_[end++]));
            while (end < lines_.size() && availableMemory() > kRoomToLoad * mostLoadedBytes_);
            for (bool played = true; std::exchange(played, false);) {
                ++round_;
                for (std::size_t line = first; line < end; ++line)
                    played = TRY(playRound(lines_[line])) || played;
            }
            for (std::size_t line = first; line < end; ++line)
                lines_[line].load.reset();
            if (first == 0 && end < lines_.size())
                warn(Message("memory is short, so not all settings were alternated"));
        }
        return {};
    }

    bool anyLoaded() const { return anyLoaded_; }

private:
    /// The next setting, the plain path's copy, and a trial's.
    static constexpr std::size_t kRoomToLoad = 4;
    /// Longer than any back end's threads spin.
    static constexpr std::chrono::milliseconds kRest{10};

    void addLines(Subject& subject, const Setting& setting, const SweptSizes& sizes) {
        const auto backend =
            backendRegistry().find(onBackend(options_.compile, setting.backend).backend);
        if (!backend || !backend->prefersOneBatch || options_.compile.maxBatch)
            addLine(subject, setting, sizes);
        else
            for (const Index batch : sizes.batches)
                addLine(subject, setting, {sizes.dims, {batch}, sizes.isGuess});
    }

    void addLine(Subject& subject, Setting setting, const SweptSizes& sizes) {
        Line& line =
            lines_.emplace_back(&subject, onBackend(options_.compile, setting.backend), sizes);
        setting.model = subject.key;
        setting.backend = line.options.backend;
        line.options.threads = setting.threads;
        setting.precision = precisionOf(line.options);
        for (const auto& [name, size] : setting.dims)
            line.options.shapes.dims[name] = size;
        for (const Index batch : sizes.batches) {
            line.entrants
                .emplace_back(result_.points.size(),
                              Sampler(options_.minSeconds * 1000, options_.budget))
                .trialsLeft = subject.swept.runTrial ? options_.trials : 0;
            setting.batch = batch;
            result_.points.push_back({setting});
        }
    }

    bool wantsTurn(const Entrant& entrant) const {
        const SweepPoint& point = result_.points[entrant.place];
        return !point.failure && !entrant.isLeftOut &&
               (entrant.trialsLeft > 0 || entrant.sampler.wantsTurn(point));
    }

    /// Whether any point had a turn.
    Result<bool> playRound(Line& line) {
        bool played = false;
        for (Entrant& entrant : line.entrants) {
            if (!wantsTurn(entrant))
                continue;
            SweepPoint& point = result_.points[entrant.place];
            const Status taken = takeTurn(line, entrant, point);
            if (!taken && taken.error().kind == ErrorKind::Cancelled)
                return cancelled();
            if (!taken && line.sizes.isGuess && isLengthsFault(taken.error(), point)) {
                entrant.isLeftOut = true;
                warn(Message("{} is left out: {}", lineName(point.setting), taken.error().message));
                continue;
            }
            if (!taken)
                point.failure = taken.error();
            announce(entrant.place);
            played = true;
        }
        return played;
    }

    /// Other runtimes do not say what is at fault, but they have then run at a shorter length.
    bool isLengthsFault(const Error& error, const SweepPoint& point) const {
        const auto hasRunThere = [&](const SweepPoint& other) {
            return other.setting.model == point.setting.model &&
                   other.setting.backend == point.setting.backend && !other.samplesMs.empty();
        };
        return point.samplesMs.empty() && error.kind != ErrorKind::OverLimit &&
               (error.kind == ErrorKind::Invalid ||
                std::ranges::any_of(result_.points, hasRunThere));
    }

    Result<Workload*> enter(Line& line, Index batch) {
        if (!line.load) {
            const std::size_t before = residentMemory();
            const SweptModel& swept = line.subject->swept;
            line.load.emplace(loadWhatFits(swept.model, line.options, line.sizes.batches, control_,
                                           swept.inputs));
            mostLoadedBytes_ = std::max(mostLoadedBytes_ + before, residentMemory()) - before;
        }
        if (const Error* refusal = line.load->refusalOf(batch))
            return Failure(*refusal);
        Result<Workload>& workload = line.load->workload;
        if (!workload)
            return Failure(workload.error());
        anyLoaded_ = true;
        if (std::exchange(current_, &line) != &line) {
            if (control_.onProgram)
                control_.onProgram(workload->program());
            std::this_thread::sleep_for(kRest);
        }
        return &*workload;
    }

    Status takeTurn(Line& line, Entrant& entrant, SweepPoint& point) {
        Workload& workload = *TRY(enter(line, point.setting.batch));
        const auto timeRun = [&] {
            const HeapMeter meter;
            Result<double> time = workload.timeRun();
            entrant.heap.add(meter.use().value_or(HeapUse()));
            ++entrant.countedRuns;
            if (const auto seconds = workload.deviceSeconds(); seconds && point.firstMs > 0)
                entrant.cardTimes.add(*seconds);
            return time;
        };
        const bool isFirst = point.samplesMs.empty();
        if (isFirst)
            describe(*workload.program(), line.load->loadMs, point);
        TRY(workload.setBatch(point.setting.batch));
        if (isFirst) {
            describeSizes(workload.bindings(), point);
            for (const Message& warning : workload.executors().warnings())
                warn(warning);
            point.firstMs = TRY(timeRun());
            if (options_.verify)
                if (const auto unchecked = line.subject->check.mark(workload, line.load->options,
                                                                    line.load->batches, point))
                    warn(*unchecked);
            TRY(entrant.sampler.warmUp([&] { return workload.timeRun(); }, point));
        }
        if (entrant.sampler.wantsTurn(point))
            TRY(entrant.sampler.takeTurn(timeRun, point));
        point.cardTimes = entrant.cardTimes.medians();
        if (const std::optional<HeapUse> use = entrant.heap.use())
            point.heapCallsPerRun = static_cast<double>(use->calls) / entrant.countedRuns;
        return entrant.trialsLeft > 0 ? addTrial(line, entrant, point) : Status();
    }

    static void describe(const Program& program, double loadMs, SweepPoint& point) {
        const bool runsOnce =
            program.batching == Batching::Looped && point.setting.batch == program.batchStep;
        point.batching = runsOnce ? Batching::Native : program.batching;
        point.fallbacks = program.fallbacks;
        point.card = program.card;
        point.buildMs = program.buildMs;
        point.loadMs = std::max(loadMs - program.buildMs.value_or(0), 0.0);
    }

    static void describeSizes(const Bindings& bindings, SweepPoint& point) {
        const Program& program = bindings.program();
        for (std::size_t i = 0; i < program.inputs.size(); ++i)
            point.shapes.emplace_back(program.inputs[i].name, bindings.shapeInModel(i));
        if (!program.cache)
            return;
        point.tokens = {bindings.cachedTokens(), program.cache->added.evaluate(bindings.sizes())};
        if (const std::optional<TokenDims> names = findTokenDims(*program.model))
            for (const auto& [name, size] : point.setting.dims)
                if (name == names->cached || name == names->added)
                    point.tokens->dims.push_back(name);
    }

    Status addTrial(const Line& line, Entrant& entrant, SweepPoint& point) {
        // One trial is for its memory alone.
        const double seconds = options_.trials > 1 ? options_.minSeconds / options_.trials : 0;
        const double start = control_.clock();
        CompileOptions options = line.load->options;
        if (const Program& program = *line.load->workload->program(); program.buildMs)
            options.maxBatch = program.maxBatch; // So that it finds the same engines.
        Result<Trial> trial =
            line.subject->swept.runTrial(options, point.setting.batch, seconds, control_.stop);
        longestTrialMs_ = std::max(longestTrialMs_, control_.clock() - start);
        if (control_.stop.stop_requested())
            return cancelled();
        entrant.trialsLeft = trial ? entrant.trialsLeft - 1 : 0;
        if (trial)
            point.trials.push_back(std::move(*trial));
        else
            warn(Message("a setting failed in a process of its own: {}", trial.error()));
        point.summarize();
        if (trial && entrant.trialsLeft == 0 && std::ssize(point.trials) < options_.mostTrials &&
            needsMoreTrials(point))
            entrant.trialsLeft = 1;
        return {};
    }

    void warn(const Message& warning) {
        if (std::ranges::count(result_.warnings, warning.text(), &Message::text) == 0)
            result_.warnings.push_back(warning);
    }

    /// Points are held back until a back end has loaded, so that a model that none can load gives
    /// one error, and not a copy of it for each point.
    void announce(std::size_t place) {
        heldBack_.push_back(place);
        if (!anyLoaded_ || !onPoint_)
            return;
        double leftMs = 0;
        for (const Line& line : lines_)
            for (const Entrant& entrant : line.entrants)
                if (wantsTurn(entrant))
                    leftMs += entrant.sampler.mostMsLeft(result_.points[entrant.place]) +
                              entrant.trialsLeft * longestTrialMs_;
        const double spentMs = control_.clock() - start_;
        for (const std::size_t held : std::exchange(heldBack_, {}))
            onPoint_(result_.points[held],
                     {held, result_.points.size(), round_,
                      spentMs / std::max(spentMs + leftMs, 1.0), leftMs / 1000});
    }

    const SweepOptions& options_;
    const PointListener& onPoint_;
    const MeasureControl& control_;
    SweepResult& result_;
    std::deque<Line> lines_;
    const Line* current_ = nullptr;
    std::vector<std::size_t> heldBack_;
    int round_ = 0;
    bool anyLoaded_;
    std::size_t mostLoadedBytes_ = 0;
    double longestTrialMs_ = 0;
    double start_ = control_.clock();
};

ModelIdentity identityOf(const Model& model) {
    return {model.source, sha256Of(model.source), sha256OfFiles(model.weightFiles),
            model.untrained};
}

SweepResult beginResult(const Model& model, const SweepOptions& options) {
    SweepResult result{identityOf(model)};
    for (const SweptModel& other : options.others)
        result.others.push_back(identityOf(*other.model));
    result.date = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
    result.machine = describeMachine();
    result.threadsByDefault =
        options.threads.empty() &&
        (options.compile.threads == 0 || options.compile.threads == defaultThreads());
    return result;
}

/// Those that took none of their guessed lengths get the asked sizes, and the others none.
void fallBackToAskedSizes(std::deque<Subject>& subjects, const SweepOptions& options,
                          SweepResult& result) {
    for (Subject& subject : subjects) {
        const bool hasPoints = std::ranges::any_of(result.points, [&](const SweepPoint& point) {
            return point.setting.model == subject.key;
        });
        subject.allSizes = hasPoints ? std::vector<SweptSizes>() : askedSizes(options);
    }
    if (result.points.empty())
        result.warnings.clear();
}

} // namespace

void SweepResult::nameModels() {
    std::vector<std::string> sources{model};
    for (const ModelIdentity& other : others)
        sources.push_back(other.model);
    for (SweepPoint& point : points)
        if (Setting& setting = point.setting; !others.empty())
            setting.modelName =
                shortModelName(setting.model.empty() ? model : setting.model, sources);
}

Result<SweepResult> sweep(const std::shared_ptr<const Model>& model, const SweepOptions& options,
                          const PointListener& onPoint, const MeasureControl& control,
                          const BeginListener& onBegin) {
    if (options.batches.empty())
        return invalid("there is no batch size to measure");
    if (!options.inputs.empty() && !options.dims.empty())
        return invalid("an input from a file has its sizes, so no dimension can be swept");
    SweepResult result = beginResult(*model, options);
    if (onBegin)
        onBegin(result);
    std::deque<Subject> subjects;
    subjects.emplace_back(SweptModel{model, options.inputs, options.runTrial}, "", control);
    for (const SweptModel& other : options.others)
        subjects.emplace_back(other, other.model->source, control);
    for (Subject& subject : subjects) {
        subject.allSizes = guessedSizes(*subject.swept.model, options);
        if (subject.allSizes.empty())
            subject.allSizes = askedSizes(options);
    }

    const ConditionWatch conditions;
    for (int pass = 0; pass < 2 && !result.cancelled; ++pass) {
        if (pass > 0)
            fallBackToAskedSizes(subjects, options, result);
        Sweeper sweeper(subjects, options, onPoint, control, result);
        result.cancelled = !sweeper.run();
        std::erase_if(result.points, [](const SweepPoint& point) {
            return !point.failure && point.samplesMs.empty();
        });
        if (!result.cancelled && !sweeper.anyLoaded() && !result.points.empty())
            return Failure(*result.points.front().failure);
    }
    std::ranges::copy(conditions.warnings(), std::back_inserter(result.warnings));
    return result;
}

} // namespace arenascope
