#include "engine/vision/decoders.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::test {
namespace {

using namespace testing;

auto isClass(Index index, float score) {
    return FieldsAre(index, _, FloatNear(score, 1e-5F));
}

Result<std::vector<ScoredClass>> topTwo(std::vector<float> scores, bool independent = false) {
    return topClasses(Tensor::vector(std::move(scores)), independent, {}, 2);
}

TEST(Decoders, LogitsGoThroughASoftmax) {
    EXPECT_THAT(must(topTwo({1001, 1003, 1002})),
                ElementsAre(isClass(1, 0.66524F), isClass(2, 0.24473F)));
}

TEST(Decoders, ProbabilitiesStayAsTheyAre) {
    EXPECT_THAT(must(topTwo({0.25F, 0.25F, 0.5F})), ElementsAre(isClass(2, 0.5), isClass(0, 0.25)));
    EXPECT_THAT(must(topTwo({0.9F}, true)), ElementsAre(isClass(0, 0.9F)));
}

TEST(Decoders, ScoresThatAreNotNumbersAreAnError) {
    EXPECT_THAT(errorOf(topTwo({1, NAN})), HasSubstr("not finite"));
}

TEST(Decoders, StatisticsLeaveOutWhatIsNotFinite) {
    EXPECT_THAT(statisticsOf("y", Tensor::vector<float>({-1, NAN, 5, INFINITY})),
                FieldsAre("y", DataType::Float32, _, -1, 5, 2, 2));
    EXPECT_THAT(statisticsOf("y", Tensor::vector<float>({})).mean, IsNan());
}

} // namespace
} // namespace arenascope::test
