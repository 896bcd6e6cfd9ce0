#include "engine/compile/compile.h"
#include "engine/execute/seeded_inputs.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

#include <gmock/gmock.h>

namespace arenascope::test {
namespace {

/// As optimum's merge_decoders writes one. It gives 1 with a cache, and 0 without.
std::shared_ptr<const Model> mergedDecoder() {
    const auto branch = [](float mark) {
        ModelWriter body;
        const auto y = body.node("Identity", {body.constant(Tensor::scalar(mark))});
        return std::make_shared<const WrittenGraph>(body.finish({y})->graph);
    };
    ModelWriter m;
    m.input("input_ids", {"N", "new"}, DataType::Int64);
    m.input("past_key_values.0.key", {"N", 2, "past", 4});
    return m.finish({m.node("If", {m.input("use_cache_branch", {1}, DataType::Bool)},
                            {{"then_branch", branch(1)}, {"else_branch", branch(0)}})});
}

void expectBranch(const ShapeChoices& sizes, double mark, const std::string& note) {
    const auto program = must(compile(mergedDecoder(), {.shapes = sizes}));
    Bindings bindings = must(Bindings::create(program));
    seedInputs(bindings);
    must(bindings.runOn(*must(Executor::create(program))));
    EXPECT_EQ(bindings.outputs()[0].numberAt(0), mark);
    EXPECT_THAT(program->notices, testing::Contains(testing::Property(&Message::text, note)));
}

TEST(MergedDecoder, TakesTheBranchThatReadsItsCache) {
    for (const ShapeChoices& sizes :
         {ShapeChoices{}, {.dims = {{"past", 1}}}, {.maxDims = {{"past", 9}}}})
        expectBranch(sizes, 1,
                     "use_cache_branch is seeded as true, so the branch with a cache is timed; for "
                     "the other, set past to 0 with --dim");
}

TEST(MergedDecoder, TakesTheOtherWhenTheCacheIsEmpty) {
    expectBranch({.dims = {{"past", 0}}}, 0,
                 "use_cache_branch is seeded as false, so the branch without a cache is timed; for "
                 "the other, set past above 0 with --dim");
}

TEST(MergedDecoder, HasNoNoteWhereTheBranchIsGiven) {
    const auto program =
        must(compile(mergedDecoder(),
                     {.examples = {{"use_cache_branch", Tensor::scalar(false).reshaped({1})}}}));
    for (const Message& notice : program->notices)
        EXPECT_THAT(notice.text(), testing::Not(testing::HasSubstr("branch")));
}

} // namespace
} // namespace arenascope::test
