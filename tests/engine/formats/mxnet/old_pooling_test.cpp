#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "tests/engine/formats/mxnet/fixtures.h"

// MXNet 0.7 gave min(size + 2·pad − kernel + stride − 1, size + 2·pad − 1) / stride + 1 windows.

namespace arenascope::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;

json oldPooling(const std::string& kind, int kernel, int stride, int pad) {
    const auto square = [](int side) { return "(" + toText(side) + "," + toText(side) + ")"; };
    return {{"op", "Pooling"},
            {"name", "pool"},
            {"inputs", {{0, 0}}},
            {"param",
             {{"global_pool", "False"},
              {"pool_type", kind},
              {"kernel", square(kernel)},
              {"stride", square(stride)},
              {"pad", square(pad)}}}};
}

/// The first row of the last node's output, for a 4×4 image of −9.
std::vector<float> firstPooledRow(json nodes, const json& attrs = json::object()) {
    nodes.insert(nodes.begin(), json{{"op", "null"}, {"name", "data"}, {"inputs", json::array()}});
    const json symbol{{"nodes", nodes}, {"heads", {{nodes.size() - 1, 0}}}, {"attrs", attrs}};
    const TemporaryFolder folder;
    const auto model = must(openModel(folder.write("net-symbol.json", symbol.dump())));
    const Tensor y =
        must(runOnce(model, {{"data", Tensor::of(std::vector(16, -9.0F), {1, 1, 4, 4})}})).front();
    return {y.as<float>(), y.as<float>() + y.shape[3]};
}

std::vector<float> pooledAlone(const std::string& kind, int kernel, int stride, int pad) {
    return firstPooledRow(json::array({oldPooling(kind, kernel, stride, pad)}));
}

TEST(MxnetOldPooling, RoundsUpButStartsNoWindowPastTheEnd) {
    EXPECT_THAT(pooledAlone("max", 3, 2, 0), ElementsAre(-9, -9));
    EXPECT_THAT(pooledAlone("max", 1, 2, 0), ElementsAre(-9, -9));
}

TEST(MxnetOldPooling, PadsWithZerosAndDividesByTheWholeWindow) {
    EXPECT_THAT(pooledAlone("max", 3, 2, 1), ElementsAre(0, 0, 0));
    EXPECT_THAT(pooledAlone("avg", 3, 2, 0),
                ElementsAre(testing::FloatEq(-9), testing::FloatEq(-6)));
}

TEST(MxnetOldPooling, AFileWithAVersionRoundsDown) {
    EXPECT_THAT(firstPooledRow(json::array({oldPooling("max", 3, 2, 0)}),
                               {{"mxnet_version", {"int", 901}}}),
                ElementsAre(-9));
}

TEST(MxnetOldPooling, AFileWhoseShapesFitOnlyWhenRoundedDownIsNotTakenForIt) {
    json halving = oldPooling("max", 1, 2, 0);
    halving["name"] = "halving";
    const json joining{{"op", "Concat"}, {"name", "join"}, {"inputs", {{1, 0}, {2, 0}}}};
    EXPECT_THAT(firstPooledRow(json::array({oldPooling("max", 3, 2, 1), halving, joining})),
                ElementsAre(-9, -9));
}

} // namespace
} // namespace arenascope::test
