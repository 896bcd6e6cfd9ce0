#include "engine/graph/expression.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/rearrangements.h"
#include "tests/support/results.h"

namespace arenascope {
namespace {

class Expressions : public testing::Test {
protected:
    Expression input(DataType dtype, SymbolicShape shape) {
        return builder.value(graph.addInput("x", {dtype, std::move(shape)}));
    }
    /// The second input of the node that gives `result`.
    Tensor secondOperand(const Expression& result) const {
        return test::must(graph.graph().constant(graph.producer(result.id())->input(1))->read());
    }
    std::size_t nodeCount() const { return graph.graph().nodes.size(); }

    SymbolTable symbols;
    GraphBuilder graph{symbols, [](const Graph&, const Node&) -> Result<Evaluation> {
                           return Failure(Error{ErrorKind::Unsupported});
                       }};
    ExpressionBuilder builder{graph};
};

// A name is no operator, and neither is another family's kind.
template <class... Arguments>
constexpr bool kApplies = requires(Expression x, Arguments... arguments) { x.apply(arguments...); };
static_assert(kApplies<ops::Unary::Kind> && kApplies<ops::Binary::Kind, int>);
static_assert(!kApplies<const char*> && !kApplies<ops::Reduce::Kind> &&
              !kApplies<ops::Binary::Kind>);

TEST_F(Expressions, NumbersTakeTheirOperandsType) {
    const Tensor half = secondOperand(input(DataType::Float16, {3}) * 0.5);
    EXPECT_EQ(half.type, DataType::Float16);
    EXPECT_EQ(half.numberAt(0), 0.5);
    EXPECT_EQ(secondOperand(input(DataType::UInt8, {3}) < 7).type, DataType::UInt8);

    const Expression x = input(DataType::Float64, {3});
    EXPECT_EQ(where(x > 0, x.clip(1, 2.5), -1).dtype(), DataType::Float64);
}

TEST_F(Expressions, KeepAnIntegerThatADoubleWouldRound) {
    constexpr Index kOdd = (Index{1} << 53) + 1;
    EXPECT_EQ(*secondOperand(input(DataType::Int64, {}) + kOdd).as<Index>(), kOdd);
}

TEST_F(Expressions, GiveNumpysShapes) {
    const Expression x = input(DataType::Float32, {2, 12, 4, 6});
    EXPECT_EQ(x.moveAxis(1, -1).shape(), SymbolicShape({2, 4, 6, 12}));
    EXPECT_EQ(x.reshape({0, 6, -1}).shape(), SymbolicShape({2, 6, 48}));
    EXPECT_EQ(input(DataType::Float32, {12}).alongAxis(1, 4).shape(), SymbolicShape({12, 1, 1}));
    EXPECT_EQ(stack({x, x, x}, -1).shape(), SymbolicShape({2, 12, 4, 6, 3}));
    EXPECT_EQ(x.reduce(ops::Reduce::Kind::Sum, {0, -1}).shape(), SymbolicShape({1, 12, 4, 1}));
    EXPECT_EQ(x.reduceAll(ops::Reduce::Kind::Sum).shape(), SymbolicShape());
    test::must(builder.status());
}

TEST_F(Expressions, ReadEvenAFixedExtentFromItsTensor) {
    const Expression x = input(DataType::Float32, {1, 3});
    const Expression batch = x.extent(0);
    ASSERT_NE(graph.producer(batch.id()), nullptr);
    EXPECT_EQ(graph.producer(batch.id())->input(0), x.id());
    EXPECT_EQ(test::must(graph.elementsOf(batch.id())).integerAt(0), 1);
}

TEST_F(Expressions, AddNoNodeThatChangesNothing) {
    const Expression x = input(DataType::Float32, {2, 3});
    const Expression y = x.cast(DataType::Float32)
                             .scaled(1)
                             .plusOptional({})
                             .moveAxis(1, -1)
                             .reshapeLike(x)
                             .squeeze({})
                             .reduce(ops::Reduce::Kind::Sum, {});
    EXPECT_EQ(concat({y}, 0).id(), x.id());
    EXPECT_EQ(nodeCount(), 0);
}

TEST_F(Expressions, KeepTheFirstErrorAndAddNothingAfterIt) {
    const Expression x = input(DataType::Float32, {2, 3});
    const Expression product = x.matMul(x);
    const std::string first = test::errorOf(builder.status());
    ASSERT_TRUE(builder.failed());
    const std::size_t values = graph.graph().values.size();

    EXPECT_FALSE((product + 1).moveAxis(0, 5).isPresent());
    EXPECT_FALSE(depthToSpace(x, 2, DepthOrder::BlockFirst).isPresent());
    EXPECT_EQ(builder.apply(ops::Split{.parts = 2}, {x}, 2).size(), 2);
    builder.fail(cancelled());

    EXPECT_EQ(test::errorOf(builder.status()), first);
    EXPECT_EQ(graph.graph().values.size(), values);
    EXPECT_EQ(nodeCount(), 0);
}

TEST_F(Expressions, RefuseARequiredOperandThatIsAbsent) {
    EXPECT_FALSE((input(DataType::Float32, {2}) + Expression()).isPresent());
    EXPECT_THAT(test::errorOf(builder.status()), testing::HasSubstr("input 2 of Add is missing"));
}

} // namespace
} // namespace arenascope
