#include "engine/capacity/capacity.h"

#include "engine/capacity/queue_model.h"
#include "engine/measure/conditions.h"
#include "engine/measure/statistics.h"

#include <cmath>
#include <numeric>
#include <set>

namespace arenascope {
namespace {

/// A little more, so that a run at the model's own limit is not decided by chance.
constexpr double kHeadroomToAimAt = 1.03 * kHeadroom;
/// Loads within this of each other are not worth telling apart.
constexpr double kWorthTrying = 1.05;

/// Powers of two, and all the cores.
std::set<int> threadCountsFor(int cores) {
    std::set counts{cores};
    for (int threads = 1; 2 * threads <= cores; threads *= 2)
        counts.insert(threads);
    return counts;
}

/// Up to twice the budget.
std::vector<std::pair<double, double>> curveOf(const QueueModel& model, const Load& like,
                                               const LatencyGoal& goal) {
    constexpr int kSteps = 24;
    const double saturation = model.saturation() / like.withAmount(1).rate();
    std::vector<std::pair<double, double>> curve;
    for (int step = 1; step <= kSteps + 1; ++step) {
        const double amount = step <= kSteps ? like.roundedDown(saturation * step / kSteps)
                                             : std::max(saturation, like.isStreams() ? 1.0 : 0.0);
        if (amount <= (curve.empty() ? 0 : curve.back().first) ||
            (like.isStreams() && amount > kMostStreams))
            continue;
        const double ms =
            step <= kSteps
                ? model.latencyMs(like.withAmount(amount), goal.percentile).value_or(HUGE_VAL)
                : HUGE_VAL;
        curve.emplace_back(amount, std::min(ms, 2 * goal.budgetMs));
        if (ms >= 2 * goal.budgetMs)
            break;
    }
    return curve;
}

/// Finds the best options of one deployment, and adds them to a result.
class CapacitySearch {
public:
    CapacitySearch(const Deployment& deployment, const CapacityOptions& options,
                   const CapacityControl& control, CapacityResult& result)
        : deployment_(deployment), options_(options), control_(control), result_(result) {}

    Status run() {
        Status measured;
        std::vector<Message> leftOut;
        for (const int threads : threadCountsFor(options_.cores)) {
            measured = addOption(threads, 1); // Many workers may lack the memory.
            if (!measured)
                leftOut.push_back(
                    Message("workers of {} threads are left out: {}", threads, measured.error()));
            else if (const Status batched = addBatchingOption(threads); !batched)
                leftOut.push_back(
                    Message("batches on {} threads are left out: {}", threads, batched.error()));
            if (control_.stop.stop_requested())
                return cancelled();
        }
        if (candidates_.empty())
            return measured;
        std::ranges::copy(leftOut, std::back_inserter(result_.warnings));
        Candidate best = takeBestCandidate();
        TRY(confirm(best));
        if (candidates_.empty())
            return {};
        Candidate second = takeBestCandidate();
        return isWorthPlaying(optionOf(second), optionOf(best)) ? confirm(second) : Status();
    }

private:
    struct Candidate {
        std::size_t place; ///< In the result.
        QueueModel model;
        Index askedBatch; ///< What to load its crew with.
    };

    ServingOption& optionOf(const Candidate& candidate) { return result_.options[candidate.place]; }

    void tell(const Message& stage, std::optional<double> secondsLeft = {}) const {
        if (control_.onProgress)
            control_.onProgress({stage, share_, secondsLeft});
    }

    void publish() const {
        if (control_.onUpdate)
            control_.onUpdate(result_);
    }

    /// With the largest batches that there is memory for. A model may take none, which is no fault.
    Status addBatchingOption(int threads) {
        const Index ownBatch = result_.options.back().setting.batch;
        Status added;
        for (Index most = options_.mostBatch; most > ownBatch; most /= 2) {
            added = addOption(threads, most);
            if (added || added.error().kind != ErrorKind::OverLimit)
                break;
        }
        return added || added.error().kind == ErrorKind::Unsupported ? Status() : added;
    }

    /// With the largest batch, up to `mostBatch`, that carries the most.
    Status addOption(int threads, Index mostBatch) {
        ServingOption option{deployment_.setting, options_.cores / threads};
        option.setting.threads = threads;
        option.setting.batch = mostBatch;
        tell(Message("Timing {}", crewName(option)));
        const Crew crew = TRY(deployment_.load(option.workers, threads, mostBatch));
        std::map<Index, std::vector<double>> timesMs;
        timesMs[1] = TRY(crew.timesAt(1));
        option.frameMs = median(timesMs[1]);

        std::optional<QueueModel> best;
        for (Index batch = mostBatch == 1 ? crew.largestBatch : 2;; batch *= 2) {
            batch = std::min(batch, crew.largestBatch);
            if (batch > 1)
                timesMs[batch] = TRY(crew.timesAt(batch));
            const QueueModel model(option.workers, batch, timesMs);
            const double most = model.mostCarried(options_.load, options_.goal, kHeadroomToAimAt);
            if (!best || most > kWorthTrying * option.estimatedMost) {
                best = model;
                option.setting.batch = batch;
                option.estimatedMost = most;
            }
            // A frame may have to wait for one batch, and then for its own.
            if (batch == crew.largestBatch || 3 * median(timesMs[batch]) > options_.goal.budgetMs)
                break;
        }
        option.estimatedMs = best->latencyMs(options_.load, options_.goal.percentile);
        candidates_.push_back(
            {result_.options.size(), *best, mostBatch == 1 ? 1 : option.setting.batch});
        result_.options.push_back(std::move(option));
        publish();
        return {};
    }

    /// Of those that carry about the most, the one that answers soonest.
    Candidate takeBestCandidate() {
        double most = 0;
        for (const Candidate& candidate : candidates_)
            most = std::max(most, optionOf(candidate).estimatedMost);
        const auto best =
            std::ranges::min_element(candidates_, {}, [&](const Candidate& candidate) {
                const ServingOption& option = optionOf(candidate);
                return std::tuple(kWorthTrying * option.estimatedMost < most,
                                  option.estimatedMs.value_or(HUGE_VAL),
                                  -candidate.model.saturation());
            });
        Candidate taken = std::move(*best);
        candidates_.erase(best);
        return taken;
    }

    bool isWorthPlaying(const ServingOption& second, const ServingOption& best) const {
        return second.estimatedMost > kWorthTrying * best.most() ||
               (!best.fits() && second.estimatedMost >= options_.load.amount);
    }

    Status confirm(Candidate& candidate) {
        ServingOption& option = optionOf(candidate);
        const Crew crew =
            TRY(deployment_.load(option.workers, option.setting.threads, candidate.askedBatch));
        option.memoryBytes = crew.bytes;
        TRY(crew.warmUp());
        served_.clear();
        const Load first = loadThatJudges(option);
        TRY(play(candidate, crew, first, options_.holdSeconds));
        if (!option.fits() && first != options_.load) {
            option.runs.clear();
            TRY(play(candidate, crew, options_.load, 0));
        }
        for (const double retreat : {0.93, 0.9, 0.8, 0.6, 0.5, 0.5}) {
            const double amount = nextAmount(candidate, retreat);
            if (amount <= kWorthTrying * option.most())
                break;
            TRY(play(candidate, crew, options_.load.withAmount(amount), 0));
        }
        return {};
    }

    /// A light load takes minutes to bring enough frames, and a heavier one that fits proves more.
    Load loadThatJudges(const ServingOption& option) const {
        constexpr double kLongestSeconds = 60;
        const Load& asked = options_.load;
        const double enough =
            std::ceil(static_cast<double>(samplesToProve(options_.goal.fraction())) /
                      kLongestSeconds / asked.withAmount(1).rate());
        const double amount = std::min(enough, asked.roundedDown(option.estimatedMost / 2));
        return options_.holdSeconds == 0 && enough > std::ceil(asked.amount) &&
                       amount > asked.amount
                   ? asked.withAmount(amount)
                   : asked;
    }

    /// The model's most, but `retreat` times any load that has failed, or halfway up to that.
    double nextAmount(const Candidate& candidate, double retreat) {
        double amount = candidate.model.mostCarried(options_.load, options_.goal, kHeadroomToAimAt);
        for (const JudgedRun& judged : optionOf(candidate).runs)
            if (judged.verdict != LoadVerdict::Fits)
                amount = std::min(amount, std::max(retreat * judged.run.load.amount,
                                                   std::midpoint(optionOf(candidate).most(),
                                                                 judged.run.load.amount)));
        return options_.load.roundedDown(amount);
    }

    LoadPlan planFor(const Load& load, Index largestBatch, double leastSeconds) const {
        // How long a run may go on to outweigh its late frames.
        constexpr double kPatienceSeconds = 15;
        constexpr double kMostFrames = 1e7;
        const auto framesIn = [&](double seconds) {
            return static_cast<std::size_t>(std::min(seconds * load.rate(), kMostFrames));
        };
        const std::size_t least =
            std::max(framesIn(leastSeconds), samplesToProve(options_.goal.fraction()));
        return {load, options_.goal, largestBatch, least,
                least + std::max(least / 2, framesIn(kPatienceSeconds))};
    }

    Status play(Candidate& candidate, const Crew& crew, const Load& load, double leastSeconds) {
        ServingOption& option = optionOf(candidate);
        const LatencyGoal& goal = options_.goal;
        const LoadPlan plan = planFor(load, option.setting.batch, leastSeconds);
        const double start = steadyMilliseconds();
        const auto tellTime = [&](double secondsLeft) {
            const double spent = (steadyMilliseconds() - start) / 1000;
            share_ = spent / std::max(spent + secondsLeft, 1e-3);
            tell(Message("Playing {}", load), secondsLeft);
        };
        tellTime(static_cast<double>(plan.leastFrames) / load.rate());
        const PlayedLoad played = TRY(playLoad(plan, crew, control_.stop, tellTime));

        const LoadRun& run = played.run;
        const QueueModel asPlayed = candidate.model.after(played.batches);
        const bool fits = run.isProven && asPlayed.carries(load, goal, kHeadroom);
        const bool grows = load.rate() >= asPlayed.saturation();
        option.runs.push_back({run,
                               fits                                     ? LoadVerdict::Fits
                               : run.latencyMs > goal.budgetMs || grows ? LoadVerdict::Misses
                                                                        : LoadVerdict::TooClose,
                               grows});
        learnFrom(played, candidate);
        option.curve = curveOf(candidate.model, load, goal);
        if (load.isStreams() && !option.fits())
            option.slowerFramesPerSecond =
                candidate.model.mostFramesPerSecond(options_.load, goal, kHeadroomToAimAt);
        publish();
        return {};
    }

    /// Workers that are mostly idle do not slow each other, and so say little about the most.
    void learnFrom(const PlayedLoad& played, Candidate& candidate) {
        constexpr double kBusy = 0.6;
        constexpr std::size_t kEnoughBatches = 50;
        if (played.run.busyShare < kBusy)
            return;
        std::ranges::copy(played.batches, std::back_inserter(served_));
        if (served_.size() >= kEnoughBatches)
            candidate.model = candidate.model.after(served_);
    }

    const Deployment& deployment_;
    const CapacityOptions& options_;
    const CapacityControl& control_;
    CapacityResult& result_;
    std::vector<Candidate> candidates_; ///< Those not yet played.
    std::vector<ServedBatch> served_;   ///< In the busy runs of the one being played.
    double share_ = 0;                  ///< Of the present run.
};

} // namespace

double ServingOption::most() const {
    double amount = 0;
    for (const JudgedRun& judged : runs)
        if (judged.verdict == LoadVerdict::Fits)
            amount = std::max(amount, judged.run.load.amount);
    return amount;
}

std::vector<const ServingOption*> CapacityResult::leaders() const {
    std::vector<const ServingOption*> played;
    for (const ServingOption& option : options)
        if (!option.runs.empty())
            played.push_back(&option);
    std::ranges::sort(played, {}, [](const ServingOption* option) {
        const JudgedRun& first = option->runs.front();
        return std::tuple(-option->most(), first.verdict, first.run.latencyMs, option);
    });
    std::set<std::tuple<std::string, std::string, std::optional<Precision>>> seen;
    std::erase_if(played, [&](const ServingOption* option) {
        const Setting& setting = option->setting;
        return !seen.emplace(setting.model, setting.backend, setting.precision).second;
    });
    return played;
}

Result<CapacityResult> findCapacity(std::span<const Deployment> deployments,
                                    const CapacityOptions& options,
                                    const CapacityControl& control) {
    CapacityResult result;
    const ConditionWatch conditions;
    std::optional<Error> failure;
    for (const Deployment& deployment : deployments) {
        const Status searched = CapacitySearch(deployment, options, control, result).run();
        result.cancelled = control.stop.stop_requested();
        if (result.cancelled)
            break;
        if (!searched) {
            failure = failure.value_or(searched.error());
            result.warnings.push_back(
                Message("{} failed: {}", deploymentName(deployment.setting), searched.error()));
        }
    }
    if (failure && !result.cancelled && result.leaders().empty())
        return Failure(*failure);
    std::ranges::copy(conditions.warnings(), std::back_inserter(result.warnings));
    return result;
}

Message crewName(const ServingOption& option) {
    const Message workers =
        option.workers == 1 ? Message("1 worker") : Message("{} workers", option.workers);
    const Message threads = option.setting.threads == 1
                                ? Message("1 thread")
                                : Message("{} threads", option.setting.threads);
    return option.setting.batch == 1
               ? Message("{} of {}, batch 1", workers, threads)
               : Message("{} of {}, batches of up to {}", workers, threads, option.setting.batch);
}

} // namespace arenascope
