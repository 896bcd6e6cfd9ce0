#include "tests/fuzz/random_graph.h"

#include "engine/core/random.h"
#include "tests/support/model_writer.h"

#include <cfloat>
#include <cmath>
#include <numbers>
#include <numeric>

namespace arenascope::fuzz {
namespace {

using test::Ints;

/// A tensor of the graph. Axis 0 is the batch, and counts as 1 in `shape`.
struct Term {
    std::string name;
    Ints shape;

    Index rank() const { return std::ssize(shape); }
    Index elements() const { return Shape(shape).elements(); }
};

/// Adds layer after layer, each to the last one's output or to an earlier one's. The layers avoid
/// steps and divisions by small numbers, which would magnify rounding.
class GraphGrower {
public:
    explicit GraphGrower(std::string_view choices) : choices_(choices) {}

    RandomGraph grow() && {
        static constexpr std::array kLayers{
            &GraphGrower::convolution,   &GraphGrower::convolution,   &GraphGrower::pointwise,
            &GraphGrower::pointwise,     &GraphGrower::deconvolution, &GraphGrower::pooling,
            &GraphGrower::padding,       &GraphGrower::activation,    &GraphGrower::activation,
            &GraphGrower::formula,       &GraphGrower::withConstant,  &GraphGrower::withEarlier,
            &GraphGrower::withEarlier,   &GraphGrower::gate,          &GraphGrower::batchNorm,
            &GraphGrower::normalisation, &GraphGrower::reduction,     &GraphGrower::product,
            &GraphGrower::attention,     &GraphGrower::reshaping,     &GraphGrower::transposition,
            &GraphGrower::shuffle,       &GraphGrower::concatenation, &GraphGrower::slice,
            &GraphGrower::resizing};
        RandomGraph graph{.threads = oneIn(4) ? static_cast<int>(number(2, 3)) : 1,
                          .maxBatch = number(1, 3)};
        terms_.push_back(oneIn(4) ? awkwardInput(graph) : input());
        for (Index layers = number(1, 12); layers > 0; --layers) {
            const Term from = oneIn(6) ? anyTerm() : terms_.back();
            Term made = (this->*kLayers[number(0, kLayers.size() - 1)])(from);
            if (made.name != from.name && made.elements() <= kMostElements)
                terms_.push_back(std::move(made));
        }
        std::vector outputs{terms_.back().name};
        if (const std::string other = anyTerm().name; oneIn(3) && other != outputs.front())
            outputs.push_back(other);
        graph.model = writer_.finish(outputs);
        return graph;
    }

private:
    static constexpr Index kMostElements = 120'000;
    static constexpr Index kMostChannels = 100;
    static constexpr float kEpsilon = 0.05F;

    /// At most 256 numbers from `low` to `high`. Once the choices are used up, it is `low`.
    Index number(Index low, Index high) {
        const auto byte = static_cast<unsigned char>(next_ < choices_.size() ? choices_[next_] : 0);
        ++next_;
        return low + byte % (high - low + 1);
    }
    bool oneIn(Index cases) { return number(1, cases) == cases; }
    template <class T>
    T oneOf(std::initializer_list<T> values) {
        return values.begin()[number(0, std::ssize(values) - 1)];
    }
    Index channels() { return oneIn(3) ? oneOf<Index>({8, 16, 17, 32, 33, 48}) : number(1, 13); }
    Index divisorOf(Index whole) {
        Index divisor = number(1, whole);
        while (whole % divisor != 0)
            --divisor;
        return divisor;
    }
    Term anyTerm() { return terms_[number(0, std::ssize(terms_) - 1)]; }

    Term input() {
        Ints shape{1, channels()};
        const bool large = oneIn(12); // Only large images are worked on in bands.
        for (Index axes = large ? 2 : oneOf({2, 2, 2, 2, 2, 1, 1, 0, 3}); axes > 0; --axes)
            shape.push_back(large ? number(30, 70) : number(1, 14));
        std::vector<DeclaredDim> declared(shape.begin(), shape.end());
        if (!oneIn(3))
            declared.front() = "N";
        return {writer_.input("x", declared), shape};
    }

    /// An image of data that rewrites get wrong, and the layers that a model would read it with.
    Term awkwardInput(RandomGraph& graph) {
        const Ints shape{1, oneOf<Index>({16, 17, 32}), number(8, 16), number(8, 16)};
        const Term x{writer_.input("x", {"N", shape[1], shape[2], shape[3]}), shape};
        using enum InputData;
        graph.data = oneOf({Mask, Mask, Offset, Outlier, NoData});
        if (graph.data == Mask)
            return {oneIn(3) ? hiddenByMask(x) : thresholded(x), shape};
        if (graph.data == Offset) {
            graph.extreme = oneOf({3e3F, -1e6F, 1.7e9F, 1e30F});
            return {centred(x, graph.extreme), shape};
        }
        if (graph.data == NoData) {
            graph.extreme = oneOf({-FLT_MAX, 1e25F});
            const auto mean = writer_.node("AveragePool", {x.name}, samePadding());
            return {writer_.node("Div", {mean, scalar(graph.extreme)}), shape};
        }
        graph.extreme = oneOf({1e7F, -1e20F, -FLT_MAX, INFINITY, NAN});
        const auto bounded = writer_.node(
            "Tanh", {filtered(x, [](float w) { return (w + std::copysign(0.1F, w)) / 16; })});
        return {writer_.node("Where", {writer_.node("IsNaN", {bounded}), scalar(2), bounded}),
                shape};
    }

    static Attributes samePadding() { return {{"kernel_shape", Ints(2, 3)}, {"pads", Ints(4, 1)}}; }

    /// A 3×3 convolution with no bias, whose weights are `function` of random numbers.
    std::string filtered(const Term& x, float (*function)(float)) {
        const Tensor weights = test::randomTensor({x.shape[1], x.shape[1], 3, 3}, ++weights_);
        std::ranges::transform(weights.values<float>(), weights.as<float>(), function);
        return writer_.node("Conv", {x.name, writer_.constant(weights)}, samePadding());
    }

    /// Counts or weighs a mask's ones, and asks something of the result that needs it exact.
    std::string thresholded(const Term& mask) {
        std::string sum = oneIn(2) ? filtered(mask, [](float) { return 1.0F; })
                                   : filtered(mask, [](float w) { return std::round(2 * w); });
        if (oneIn(2))
            sum = writer_.node("Mul", {sum, scalar(0.1F)});
        const auto asFloat = [&](const std::string& op, float bound) {
            return writer_.node("Cast", {writer_.node(op, {sum, scalar(bound)})}, {{"to", 1}});
        };
        switch (number(0, 3)) {
        case 0: return asFloat("Greater", 0);
        case 1: return asFloat("Equal", oneOf({0.0F, 0.3F, 1.0F}));
        case 2: return writer_.node("Sqrt", {writer_.node("Abs", {sum})});
        default: return writer_.node(oneOf({"Sign", "Ceil"}), {sum});
        }
    }

    /// As attention turns a mask into a term of its scores.
    std::string hiddenByMask(const Term& mask) {
        auto term = writer_.node("Sub", {mask.name, scalar(1)});
        term = writer_.node("Mul", {term, scalar(oneOf({1e4F, 1e9F, FLT_MAX}))});
        return writer_.node("Exp", {writer_.node("Mul", {term, scalar(1.44F)})});
    }

    std::string centred(const Term& x, float offset) {
        const Ints each{x.shape[1]};
        const float spread = std::abs(offset) * 1e-5F;
        const auto filled = [&](float value) {
            return writer_.constant(Tensor::vector(std::vector(x.shape[1], value)));
        };
        switch (number(0, 3)) {
        case 0:
            return writer_.node(
                "Mul", {writer_.node("Sub", {x.name, scalar(offset)}), scalar(1 / spread)});
        case 1:
            return writer_.node("BatchNormalization", {x.name, filled(1 / spread), weight(each),
                                                       filled(offset), positive(each)});
        case 2: return writer_.node("LayerNormalization", {x.name, weight({x.shape[3]})});
        default: return writer_.node("InstanceNormalization", {x.name, weight(each), weight(each)});
        }
    }

    /// Scaled so that a sum of `terms` products stays near 1.
    std::string weight(const Ints& shape, Index terms = 1) {
        const Tensor tensor = test::randomTensor(Shape(shape), ++weights_);
        for (float& value : tensor.values<float>())
            value /= std::sqrt(static_cast<float>(terms));
        return writer_.constant(tensor);
    }
    std::string positive(const Ints& shape) {
        const Tensor tensor = test::randomTensor(Shape(shape), ++weights_);
        for (float& value : tensor.values<float>())
            value = 1 + value / 2;
        return writer_.constant(tensor);
    }
    std::string scalar(float value) { return writer_.constant(Tensor::scalar(value)); }
    std::string either(const std::string& op, const std::string& a, const std::string& b) {
        return oneIn(2) ? writer_.node(op, {b, a}) : writer_.node(op, {a, b});
    }
    Term reshaped(const Term& x, const Ints& shape) {
        Ints written = shape;
        written.front() = oneOf({0, -1});
        return {writer_.node("Reshape", {x.name, writer_.integers(written)}), shape};
    }
    Term transposed(const Term& x, const Ints& order) {
        Term y{writer_.node("Transpose", {x.name}, {{"perm", order}})};
        for (const Index axis : order)
            y.shape.push_back(x.shape[axis]);
        return y;
    }
    static bool isImage(const Term& x) { return x.rank() > 2 && x.shape[1] <= kMostChannels; }

    /// Chooses a window that fits `shape`, and changes that to the output's.
    Attributes window(Ints& shape, bool dilates) {
        const Index side = oneOf({3, 3, 3, 1, 2, 5});
        const Index step = oneOf({1, 1, 1, 2, 2, 3});
        const bool irregular = oneIn(4);
        const std::size_t axes = shape.size() - 2;
        Ints kernel(axes);
        Ints strides(axes);
        Ints dilations(axes);
        Ints pads(2 * axes);
        for (std::size_t axis = 0; axis < axes; ++axis) {
            kernel[axis] = irregular ? number(1, 4) : side;
            strides[axis] = irregular ? number(1, 3) : step;
            dilations[axis] = irregular && dilates ? number(1, 2) : 1;
            for (const std::size_t end : {axis, axes + axis})
                pads[end] = irregular ? number(0, kernel[axis] - 1) : side / 2;
            Index& extent = shape[axis + 2];
            if (extent + pads[axis] + pads[axes + axis] <= (kernel[axis] - 1) * dilations[axis]) {
                kernel[axis] = 1;
                pads[axis] = pads[axes + axis] = 0;
            }
            const Index reach = (kernel[axis] - 1) * dilations[axis] + 1;
            extent = (extent + pads[axis] + pads[axes + axis] - reach) / strides[axis] + 1;
        }
        return {{"kernel_shape", kernel},
                {"strides", strides},
                {"dilations", dilations},
                {"pads", pads}};
    }

    Term convolved(const Term& x, const Ints& shape, Index groups, Attributes attributes) {
        Ints filter = std::get<Ints>(attributes.at("kernel_shape"));
        filter.insert(filter.begin(), {shape[1], x.shape[1] / groups});
        attributes["group"] = groups;
        std::vector inputs{x.name, weight(filter, Shape(filter).elements() / shape[1])};
        if (!oneIn(3))
            inputs.push_back(weight({shape[1]}));
        return {writer_.node("Conv", inputs, attributes), shape};
    }

    Term convolution(const Term& x) {
        if (!isImage(x))
            return x;
        const Index groups = oneOf({Index{1}, Index{1}, x.shape[1], divisorOf(x.shape[1])});
        Ints shape = x.shape;
        shape[1] = groups == 1 ? channels() : groups * oneOf({1, 1, 2, 3});
        const Attributes attributes = window(shape, true);
        return convolved(x, shape, groups, attributes);
    }

    Term pointwiseTo(const Term& x, Index outputs) {
        Ints shape = x.shape;
        shape[1] = outputs;
        return convolved(x, shape, 1, {{"kernel_shape", Ints(x.rank() - 2, 1)}});
    }

    Term pointwise(const Term& x) {
        return isImage(x) ? pointwiseTo(x, oneIn(2) ? x.shape[1] : channels()) : x;
    }

    Term deconvolution(const Term& x) {
        if (!isImage(x))
            return x;
        const Index side = number(1, 3);
        const Index step = number(1, 2);
        Ints shape{1, number(1, 9)};
        Ints filter{x.shape[1], shape[1]};
        for (Index axis = 2; axis < x.rank(); ++axis) {
            shape.push_back((x.shape[axis] - 1) * step + side);
            filter.push_back(side);
        }
        return {writer_.node("ConvTranspose",
                             {x.name, weight(filter, x.shape[1] * side), weight({shape[1]})},
                             {{"strides", Ints(x.rank() - 2, step)}}),
                shape};
    }

    Term pooling(const Term& x) {
        if (!isImage(x))
            return x;
        Ints shape = x.shape;
        Attributes attributes = window(shape, false);
        const bool averages = oneIn(2);
        if (averages)
            attributes["count_include_pad"] = number(0, 1);
        return {writer_.node(averages ? "AveragePool" : "MaxPool", {x.name}, attributes), shape};
    }

    Term padding(const Term& x) {
        Ints pads(2 * x.rank());
        Ints shape = x.shape;
        for (Index axis = oneIn(5) ? 1 : 2; axis < x.rank(); ++axis)
            for (const Index end : {axis, x.rank() + axis})
                shape[axis] += pads[end] = number(0, 2);
        return {writer_.node("Pad", {x.name, writer_.integers(pads), scalar(oneIn(4) ? 1 : 0)},
                             {{"mode", oneIn(5) ? "edge" : "constant"}}),
                shape};
    }

    Term activation(const Term& x) {
        const std::string op = oneOf({"Relu", "Relu", "Clip", "LeakyRelu", "PRelu", "Sigmoid",
                                      "Tanh", "HardSwish", "HardSigmoid", "Gelu", "Elu", "Softplus",
                                      "Mish", "Abs", "Neg", "Erf", "Identity"});
        std::vector inputs{x.name};
        if (op == "Clip")
            inputs.insert(inputs.end(), {scalar(oneIn(2) ? 0 : -1), scalar(oneIn(2) ? 6 : 0.5F)});
        if (op == "PRelu")
            inputs.push_back(weight(broadcastShape(x)));
        return {writer_.node(op, inputs), x.shape};
    }

    /// An activation as exporters spell it out.
    Term formula(const Term& x) {
        const auto gated = [&](const std::string& by) { return either("Mul", x.name, by); };
        if (oneIn(3))
            return {gated(writer_.node("Sigmoid", {x.name})), x.shape};
        if (oneIn(2)) {
            const auto shifted = either("Add", x.name, scalar(3));
            const auto clipped = writer_.node("Clip", {shifted, scalar(0), scalar(6)});
            return {writer_.node("Div", {gated(clipped), scalar(6)}), x.shape};
        }
        const auto scaled = writer_.node("Div", {x.name, scalar(std::numbers::sqrt2_v<float>)});
        const auto erf = writer_.node("Erf", {scaled});
        const auto whole = gated(either("Add", erf, scalar(1)));
        return {either("Mul", whole, scalar(0.5F)), x.shape};
    }

    /// A scalar's, one for each channel, or any that broadcasts to `x`.
    Ints broadcastShape(const Term& x) {
        const Index kind = number(0, 3);
        Ints shape;
        for (Index axis = kind == 3 ? number(0, x.rank()) : number(0, 1); axis < x.rank(); ++axis)
            shape.push_back((kind == 3 ? !oneIn(3) : kind > 0 && axis == 1) ? x.shape[axis] : 1);
        return shape;
    }

    Term withConstant(const Term& x) {
        const std::string op = oneOf({"Add", "Add", "Mul", "Mul", "Sub", "Div", "Max", "Min"});
        const Ints shape = broadcastShape(x);
        return {op == "Div" ? writer_.node(op, {x.name, positive(shape)})
                            : either(op, x.name, weight(shape)),
                x.shape};
    }

    Term withEarlier(const Term& x) {
        const auto fits = [](Index extent, Index whole) { return extent == whole || extent == 1; };
        std::vector<std::string> partners;
        for (const Term& term : terms_)
            if (std::ranges::equal(term.shape, x.shape, fits))
                partners.push_back(term.name);
        std::string partner = partners[number(0, std::ssize(partners) - 1)];
        const std::string op = oneOf({"Add", "Add", "Add", "Sum", "Sub", "Mul", "Max"});
        if (op == "Mul")
            partner = writer_.node("Tanh", {partner});
        return {either(op, x.name, partner), x.shape};
    }

    /// Squeeze and excitation.
    Term gate(const Term& x) {
        if (!isImage(x))
            return x;
        Term pooled{writer_.node(oneOf({"GlobalAveragePool", "GlobalMaxPool"}), {x.name}),
                    Ints(x.rank(), 1)};
        pooled.shape[1] = x.shape[1];
        const auto open = writer_.node("Sigmoid", {pointwiseTo(pooled, x.shape[1]).name});
        return {either("Mul", x.name, open), x.shape};
    }

    Term batchNorm(const Term& x) {
        const Ints each{x.shape[1]};
        return {writer_.node("BatchNormalization",
                             {x.name, weight(each), weight(each), weight(each), positive(each)}),
                x.shape};
    }

    Term normalisation(const Term& x) {
        const Index axis = number(1, x.rank() - 1);
        const Ints tail(x.shape.begin() + axis, x.shape.end());
        const Ints each{x.shape[1]};
        switch (number(0, isImage(x) ? 3 : 1)) {
        case 0:
            return {writer_.node(oneOf({"Softmax", "LogSoftmax"}), {x.name}, {{"axis", axis}}),
                    x.shape};
        case 1:
            return {writer_.node("LayerNormalization", {x.name, weight(tail), weight(tail)},
                                 {{"axis", axis}, {"epsilon", kEpsilon}}),
                    x.shape};
        case 2:
            return {writer_.node("InstanceNormalization", {x.name, weight(each), weight(each)},
                                 {{"epsilon", kEpsilon}}),
                    x.shape};
        default:
            return {writer_.node("GroupNormalization", {x.name, weight(each), weight(each)},
                                 {{"num_groups", divisorOf(x.shape[1])}, {"epsilon", kEpsilon}}),
                    x.shape};
        }
    }

    Term reduction(const Term& x) {
        const Index first = number(1, x.rank() - 1);
        Ints axes(number(1, x.rank() - first));
        std::iota(axes.begin(), axes.end(), first);
        const Index keeps = std::ssize(axes) == x.rank() - 1 ? 1 : number(0, 1);
        Ints shape = x.shape;
        shape.erase(shape.begin() + first, shape.begin() + first + std::ssize(axes));
        shape.insert(shape.begin() + first, keeps * std::ssize(axes), 1);
        return {writer_.node(oneOf({"ReduceMean", "ReduceMax"}), {x.name, writer_.integers(axes)},
                             {{"keepdims", keeps}}),
                shape};
    }

    Term product(const Term& x) {
        const Index depth = x.shape.back();
        Ints shape = x.shape;
        const Index width = shape.back() = oneIn(3) && depth <= kMostChannels ? depth : channels();
        if (depth * width > kMostElements)
            return x;
        if (x.rank() > 2 || oneIn(2))
            return {writer_.node("MatMul", {x.name, weight({depth, width}, depth)}), shape};
        const Index flips = number(0, 1);
        const Ints stored = flips != 0 ? Ints{width, depth} : Ints{depth, width};
        return {
            writer_.node(
                "Gemm", {x.name, weight(stored, depth), weight({width})},
                {{"transB", flips}, {"alpha", oneOf({1.0F, 0.5F})}, {"beta", oneOf({1.0F, 2.0F})}}),
            shape};
    }

    Term attention(const Term& x) {
        const Index tokens = x.shape[1];
        const Index width = x.elements() / tokens;
        if (width > 256 || tokens > kMostChannels)
            return x;
        const Index heads = divisorOf(width);
        const Term bounded{writer_.node("Tanh", {x.name}), x.shape};
        const auto split = [&](const Term& from, const Ints& order) {
            return transposed(reshaped(from, {1, tokens, heads, width / heads}), order);
        };
        std::string scores = writer_.node(
            "MatMul", {split(bounded, {0, 2, 1, 3}).name, split(bounded, {0, 2, 3, 1}).name});
        scores = writer_.node("Div", {scores, scalar(std::sqrt(static_cast<float>(width)))});
        if (oneIn(2))
            scores =
                either("Add", scores, weight(broadcastShape({"", {1, heads, tokens, tokens}})));
        Term mixed = split(x, {0, 2, 1, 3});
        mixed.name = writer_.node("MatMul", {writer_.node("Softmax", {scores}), mixed.name});
        return oneIn(3) ? mixed : transposed(mixed, {0, 2, 1, 3});
    }

    Term reshaping(const Term& x) {
        Ints shape{1};
        Index left = x.elements();
        for (Index axes = number(0, 3); axes > 0; --axes)
            left /= shape.emplace_back(divisorOf(left));
        shape.push_back(left);
        return reshaped(x, shape);
    }

    Term transposition(const Term& x) {
        Ints order(x.rank());
        std::iota(order.begin(), order.end(), 0);
        for (Index axis = 1; axis < x.rank(); ++axis)
            std::swap(order[axis], order[number(axis, x.rank() - 1)]);
        return transposed(x, order);
    }

    Term shuffle(const Term& x) {
        if (x.rank() != 4)
            return x;
        const Index groups = divisorOf(x.shape[1]);
        const Term grouped = reshaped(x, {1, groups, x.shape[1] / groups, x.shape[2], x.shape[3]});
        return reshaped(transposed(grouped, {0, 2, 1, 3, 4}), x.shape);
    }

    Term concatenation(const Term& x) {
        const Index axis = oneIn(3) ? number(1, x.rank() - 1) : 1;
        std::vector inputs{x.name};
        Ints shape = x.shape;
        for (Term term : terms_) {
            if (term.rank() != x.rank() || oneIn(3))
                continue;
            const Index extent = std::exchange(term.shape[axis], x.shape[axis]);
            if (term.shape == x.shape && (term.name != x.name || oneIn(4))) {
                inputs.insert(oneIn(2) ? inputs.begin() : inputs.end(), term.name);
                shape[axis] += extent;
            }
        }
        return {writer_.node("Concat", inputs, {{"axis", axis}}), shape};
    }

    Term slice(const Term& x) {
        const Index axis = number(1, x.rank() - 1);
        const Index extent = x.shape[axis];
        const Index first = number(0, extent - 1);
        Ints shape = x.shape;
        if (first > 0 && oneIn(2)) {
            const auto parts = writer_.nodeWithOutputs(
                "Split", 2, {x.name, writer_.integers({first, extent - first})}, {{"axis", axis}});
            shape[axis] = first;
            terms_.push_back({parts[0], shape});
            shape[axis] = extent - first;
            return {parts[1], shape};
        }
        const Index step = oneOf({1, 1, 2, 3, -1, -2});
        shape[axis] = step > 0 ? ceilDivide(extent - first, step) : ceilDivide(first + 1, -step);
        return {writer_.node("Slice", {x.name, writer_.integers({first}),
                                       writer_.integers({step > 0 ? INT64_MAX : INT64_MIN}),
                                       writer_.integers({axis}), writer_.integers({step})}),
                shape};
    }

    Term resizing(const Term& x) {
        if (x.rank() != 4)
            return x;
        const Index factor = number(2, 3);
        const auto scale = static_cast<float>(factor);
        const auto scales = writer_.constant(Tensor::vector<float>({1, 1, scale, scale}));
        return {writer_.node("Resize", {x.name, "", scales},
                             {{"mode", oneOf({"nearest", "linear"})},
                              {"coordinate_transformation_mode",
                               oneOf({"asymmetric", "half_pixel", "align_corners"})}}),
                {1, x.shape[1], x.shape[2] * factor, x.shape[3] * factor}};
    }

    std::string_view choices_;
    std::size_t next_ = 0;
    std::uint64_t weights_ = 0;
    test::ModelWriter writer_;
    std::vector<Term> terms_;
};

} // namespace

RandomGraph randomGraph(std::string_view choices) {
    return GraphGrower(choices).grow();
}

std::string seededChoices(std::uint64_t seed) {
    Random random(seed);
    std::string choices(256, '\0');
    std::ranges::generate(choices, [&] { return static_cast<char>(random.next()); });
    return choices;
}

} // namespace arenascope::fuzz
