#include "engine/measure/fitting_load.h"

#include <set>

namespace arenascope {

const Error* FittingLoad::refusalOf(Index batch) const {
    const auto above = refusals.upper_bound(batch);
    return above == refusals.begin() ? nullptr : &std::prev(above)->second;
}

FittingLoad loadWhatFits(const std::shared_ptr<const Model>& model, const CompileOptions& options,
                         std::span<const Index> batches, const MeasureControl& control,
                         const NamedTensors& inputs) {
    const std::set<Index> distinct(batches.begin(), batches.end());
    const std::vector<Index> rising(distinct.begin(), distinct.end());
    const auto loadFirst = [&](std::size_t count) {
        const std::span some = std::span(rising).first(count);
        CompileOptions own = options;
        if (own.maxBatch && count < rising.size())
            own.maxBatch = std::min(*own.maxBatch, some.back());
        const double start = control.clock();
        Result<Workload> workload =
            Workload::load(model, own, some, control, Strategy::Arena, inputs);
        return FittingLoad{
            std::move(workload), own, {some.begin(), some.end()}, control.clock() - start};
    };
    FittingLoad all = loadFirst(rising.size());
    if (all.workload || all.workload.error().kind != ErrorKind::OverLimit ||
        options.maxBatch > rising.back())
        return all;

    // Each attempt is let go before the next, which needs its memory.
    all.refusals.emplace(rising.back(), all.workload.error());
    std::size_t fitting = 0;
    for (std::size_t tooMany = rising.size(); tooMany - fitting > 1;) {
        const std::size_t count = (fitting + tooMany) / 2;
        FittingLoad attempt = loadFirst(count);
        if (attempt.workload) {
            fitting = count;
        } else if (attempt.workload.error().kind == ErrorKind::Cancelled) {
            return attempt;
        } else {
            tooMany = count;
            all.refusals.emplace(rising[count - 1], attempt.workload.error());
        }
    }
    if (fitting == 0)
        return all;
    FittingLoad best = loadFirst(fitting);
    best.refusals = std::move(all.refusals);
    return best;
}

} // namespace arenascope
