#pragma once

#include "tests/support/model_writer.h"

#include <numbers>
#include <set>

namespace arenascope::test {

/// A transformer as an exporter writes it for batch 1, with names that say nothing of its blocks.
struct SmallTransformer {
    int blocks = 4;
    Index opset = 17;        ///< Before 17, its layer norms are written out.
    std::set<int> tanhGelus; ///< The blocks whose GELU has Tanh in place of Erf.

    std::shared_ptr<const Model> model() const {
        constexpr Index kTokens = 6;
        constexpr Index kWidth = 16;
        ModelWriter m(opset);
        const auto number = [&](float value) { return m.constant(Tensor::scalar(value)); };
        std::uint64_t seed = 0; // Not the writer's own, which depends on how much is written out.
        const auto weight = [&](const Shape& shape) {
            return m.constant(randomTensor(shape, ++seed));
        };
        const auto dense = [&](const std::string& x, Index from, Index to) {
            const auto product = m.node("MatMul", {x, weight({from, to})});
            return m.node("Add", {product, weight({to})});
        };
        const auto norm = [&](const std::string& x) {
            const auto scale = weight({kWidth});
            const auto shift = weight({kWidth});
            if (opset >= 17)
                return m.node("LayerNormalization", {x, scale, shift});
            const Attributes last{{"axes", Ints{-1}}};
            const auto centred = m.node("Sub", {x, m.node("ReduceMean", {x}, last)});
            const auto variance = m.node("ReduceMean", {m.node("Pow", {centred, number(2)})}, last);
            const auto deviation = m.node("Sqrt", {m.node("Add", {variance, number(1e-5F)})});
            return m.node("Add",
                          {m.node("Mul", {m.node("Div", {centred, deviation}), scale}), shift});
        };
        const auto gelu = [&](const std::string& x, bool withTanh) {
            const auto cubic = [&] {
                const auto cube = m.node("Mul", {m.node("Pow", {x, number(3)}), number(0.044715F)});
                return m.node("Mul", {m.node("Add", {x, cube}), number(0.7978846F)});
            };
            const auto curve =
                withTanh
                    ? m.node("Tanh", {cubic()})
                    : m.node("Erf", {m.node("Div", {x, number(std::numbers::sqrt2_v<float>)})});
            return m.node("Mul",
                          {m.node("Mul", {x, m.node("Add", {curve, number(1)})}), number(0.5F)});
        };

        std::string x = dense(m.input("x", {1, kTokens, 8}), 8, kWidth);
        for (int block = 0; block < blocks; ++block) {
            const std::string normed = norm(x);
            const auto heads = [&](const Ints& order) {
                const auto split = m.node(
                    "Reshape", {dense(normed, kWidth, kWidth), m.integers({1, kTokens, 2, 8})});
                return m.node("Transpose", {split}, {{"perm", order}});
            };
            const auto scores = m.node("MatMul", {heads({0, 2, 1, 3}), heads({0, 2, 3, 1})});
            const auto mixed = m.node(
                "MatMul", {m.node("Softmax", {scores}, {{"axis", -1}}), heads({0, 2, 1, 3})});
            const auto joined =
                m.node("Reshape", {m.node("Transpose", {mixed}, {{"perm", Ints{0, 2, 1, 3}}}),
                                   m.node("Shape", {x})});
            x = m.node("Add", {x, dense(joined, kWidth, kWidth)});
            const auto hidden = gelu(dense(norm(x), kWidth, 32), tanhGelus.contains(block));
            x = m.node("Add", {x, dense(hidden, 32, kWidth)});
        }
        return m.finish({dense(norm(x), kWidth, 3)});
    }
};

} // namespace arenascope::test
