#pragma once

#include "engine/backends/cuda/cards.h"
#include "engine/compile/compile.h"
#include "engine/execute/seeded_inputs.h"
#include "engine/load/open_model.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

// These cases are built twice: as card_test for a real card, and into simulated_test for the
// stand-in.

namespace arenascope::test {

/// Set by the stand-in: a count of the allocations, plans and kernel loads so far.
inline std::function<Index()> preparationsOnCard;

class OnCard : public testing::Test {
protected:
    void SetUp() override {
        if (const auto card = cuda::usableCard(0); !card)
            GTEST_SKIP() << card.error().text();
    }
};

/// A model that is loaded, with seeded inputs.
struct Loaded {
    /// `largestBatch` may be above the maximum, so that it runs in groups.
    Loaded(std::shared_ptr<const Model> model, const CompileOptions& options,
           Index largestBatch = 0);

    /// Fails the test if the run allocates. A `batch` of 0 leaves the sizes as they are.
    std::span<const TensorView> run(Index batch = 0);
    std::vector<std::string> kernels() const;

    std::shared_ptr<const Program> program;
    std::unique_ptr<Executor> executor;
    Bindings bindings;
};

struct Comparison {
    std::vector<Index> batches{0};
    double tolerance = 1e-4;                   ///< cuDNN adds in an order of its own.
    CompileOptions options{.fallback = false}; ///< By default, with room for the largest batch.
};

/// Holds `cuda` to the CPU at each batch in turn, and gives the card's side.
Loaded expectAsOnCpu(const std::shared_ptr<const Model>& model, Comparison comparison = {});

} // namespace arenascope::test
