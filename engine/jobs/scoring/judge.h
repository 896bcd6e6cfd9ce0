#pragma once

#include "engine/jobs/scoring/scoreboard.h"
#include "engine/jobs/scoring/test_data.h"

namespace arenascope {

/// Fills in a Scoreboard, a few models at a time, and calls `onChange` as it goes.
class Judge {
public:
    /// It starts the board with the data's own model. All that it is given must outlive it.
    Judge(TestData& data, std::vector<Index> samples, Message name, Scoreboard& board,
          WorkMeter& work, std::function<void()> onChange);

    /// Gives its place on the board.
    std::size_t enter(ScoreboardEntry::Kind kind, Message name, Variant variant);
    const Variant& variant(std::size_t entry) const { return variants_[entry]; }

    /// Both take the entries that have not had it yet, beside the first.
    Status time(std::optional<Index> batch);
    Status score();
    /// On the other runtimes that are here. One that cannot run a model leaves a gap.
    Status timeOnPeers();

    /// The runs that timing and scoring so many models take, the first included.
    double workFor(Index models, bool timed) const;

private:
    std::vector<std::size_t> entriesWithout(auto ScoreboardEntry::* figure) const;
    Result<Workload> load(const Variant& variant, CompileOptions options,
                          std::optional<Index> batch) const;

    TestData& data_;
    std::vector<Index> samples_;
    Scoreboard& board_;
    WorkMeter& work_;
    std::function<void()> onChange_;
    std::vector<Variant> variants_;
    MeasureControl measuring_;
};

} // namespace arenascope
