#include "engine/verify/tolerance.h"

#include <gtest/gtest.h>

namespace arenascope {
namespace {

double toleranceWith(WrittenNode node) {
    Model model;
    model.graph.nodes.push_back(std::move(node));
    return toleranceFor(model);
}

TEST(Tolerance, FollowsTheCoarsestPrecisionInTheGraph) {
    EXPECT_EQ(toleranceWith({.op = "Conv"}), 1e-3);
    EXPECT_EQ(toleranceWith({.op = "Cast", .attributes = {{"to", Index{1}}}}), 1e-3);
    EXPECT_EQ(toleranceWith({.op = "Cast", .attributes = {{"to", Index{10}}}}), 2e-2);
    for (const char* op : {"QuantizeLinear", "DequantizeLinear", "QLinearConv", "MatMulInteger"})
        EXPECT_EQ(toleranceWith({.op = op}), 3e-2) << op;

    Model half;
    half.graph.weights.emplace("w", Constant(Tensor::scalar(Float16(1))));
    EXPECT_EQ(toleranceFor(half), 2e-2);
}

TEST(Tolerance, FollowsTheBackEndsPrecisionToo) {
    Model model;
    EXPECT_EQ(toleranceFor(model, Precision::Float32), 1e-3);
    EXPECT_EQ(toleranceFor(model, Precision::Tf32), 1e-2);
    EXPECT_EQ(toleranceFor(model, Precision::Float16), 2e-2);
    model.graph.nodes.push_back({.op = "QLinearConv"});
    EXPECT_EQ(toleranceFor(model, Precision::Tf32), 3e-2);
}

} // namespace
} // namespace arenascope
