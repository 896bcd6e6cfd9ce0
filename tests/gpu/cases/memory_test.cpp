#include "tests/gpu/cases/on_card.h"

namespace arenascope::test {
namespace {

/// The card's free memory counts other processes too, so run these on a card that is otherwise
/// idle.
class CardMemory : public OnCard, public testing::WithParamInterface<std::string> {
protected:
    static std::size_t freeBytes() { return must(must(cuda::loadDriver())->memory()).freeBytes; }

    static bool isStandIn() { return must(cuda::usableCard(0)).name == "Stand-in"; }

    /// A real driver's own pools move in pages of 2 MiB.
    static std::size_t slack() { return isStandIn() ? 0 : std::size_t{4} << 20; }

    /// The stand-in computes on the host, and would take minutes over many images.
    static Index mostRows() { return isStandIn() && GetParam() == "resnet50" ? 1 : 12; }

    static Loaded load() {
        return {must(openModel("sample:" + GetParam())),
                {.backend = "cuda", .maxBatch = mostRows(), .fallback = false}};
    }
};

TEST_P(CardMemory, StaysFlatThroughChangingBatches) {
    Loaded model = load();
    const std::size_t loaded = freeBytes();
    for (const Index batch : {1, 9, 3, 12, 11, 2, 7}) {
        model.run(std::min(batch, mostRows()));
        EXPECT_GE(freeBytes() + slack(), loaded) << "at batch " << batch;
    }
}

TEST_P(CardMemory, ComesBackAfterEachLoad) {
    load().run(); // The libraries keep the kernels that this loads.
    const std::size_t idle = freeBytes();
    for (int round = 0; round < 3; ++round) {
        load().run();
        EXPECT_GE(freeBytes() + slack(), idle) << "in round " << round;
    }
}

INSTANTIATE_TEST_SUITE_P(Samples, CardMemory, testing::Values("resnet50", "char-rnn"),
                         [](const auto& sample) {
                             return sample.param == "resnet50" ? "resnet50" : "char_rnn";
                         });

} // namespace
} // namespace arenascope::test
