#include "tests/gpu/simulated/simulated.h"

namespace arenascope::test {
namespace {

/// Gives each test a fresh card, and fails it if it breaks a rule or leaves anything there.
class StandInListener final : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo&) override {
        cuda::replaceDriver(arenascopeCuda3());
        preparationsOnCard = stand_in::preparations;
        stand_in::reset();
    }

    void OnTestEnd(const testing::TestInfo&) override {
        EXPECT_THAT(stand_in::takeViolations(), testing::IsEmpty());
        EXPECT_EQ(stand_in::liveObjects(), 0);
    }
};

/// Listeners hear of a test's end in reverse order, so ours must come after the printer.
class StandInEnvironment final : public testing::Environment {
    void SetUp() override {
        testing::UnitTest::GetInstance()->listeners().Append(new StandInListener);
    }
};

[[maybe_unused]] const auto* const kEnvironment =
    testing::AddGlobalTestEnvironment(new StandInEnvironment);

} // namespace

std::shared_ptr<const Model> Simulated::modelOfEveryPart() {
    ModelWriter m;
    const auto image = m.node("Relu", {m.node("Conv", {m.input("x", {"N", 2, 8, 8}),
                                                       m.weight({4, 2, 3, 3}), m.weight({4})})});
    const auto rows = m.node("Reshape", {image, m.integers({0, 4, 36})});
    const auto steps = m.node("Transpose", {rows}, {{"perm", Ints{1, 0, 2}}});
    const auto states =
        m.nodeWithOutputs("LSTM", 2, {steps, m.weight({1, 12, 36}), m.weight({1, 12, 3})},
                          {{"hidden_size", Index{3}}});
    const auto last = m.node("Squeeze", {states[1], m.integers({0})});
    return m.finish({m.node("Softmax", {m.node("MatMul", {last, m.weight({3, 5})})})});
}

Result<std::unique_ptr<Executor>> Simulated::load() const {
    return Executor::create(TRY(compile(model, options)));
}

} // namespace arenascope::test
