#include "engine/edit/simplify/composites.h"

#include <cmath>
#include <numbers>

namespace arenascope {
namespace {

using Name = std::optional<std::string>;

/// Each function takes a tensor's name, and gives what it was made from, or null.
class Matcher {
public:
    explicit Matcher(GraphDraft& draft) : draft_(draft) {}

    /// (x − mean) / √(variance + ε) · scale + shift.
    std::optional<Composite> layerNorm(const WrittenNode& last) {
        for (const auto& [scaled, shift] : operandsOf(last.outputs.front(), "Add")) {
            for (const auto& [normed, scale] : operandsOf(scaled, "Mul")) {
                const WrittenNode* division = draft_.producer(normed, "Div");
                const Name sum =
                    division != nullptr ? inputOf(division->inputs.at(1), "Sqrt") : Name();
                for (const auto& [variance, tiny] : operandsOf(sum, "Add")) {
                    const Name x = uncentred(division->inputs[0]);
                    const Name centred = baseOfPower(averaged(variance), 2);
                    const auto epsilon = numberIn(tiny);
                    if (x && centred && uncentred(*centred) == x && epsilon &&
                        spansLastAxis(scale, *x) && spansLastAxis(shift, *x))
                        return Composite{"LayerNormalization",
                                         17,
                                         {*x, scale, shift},
                                         {{"epsilon", static_cast<float>(*epsilon)}}};
                }
            }
        }
        return std::nullopt;
    }

    /// The product of x, 0.5 and 1 + f(x), in any order.
    std::optional<Composite> gelu(const WrittenNode& last) {
        for (const auto& [pair, third] : operandsOf(last.outputs.front(), "Mul")) {
            for (const auto& [first, second] : operandsOf(pair, "Mul")) {
                std::array factors{first, second, third};
                std::ranges::sort(factors);
                do {
                    const auto& [x, half, gate] = factors;
                    const Name curve = isAbout(half, 0.5) ? beside(gate, "Add", 1) : Name();
                    if (curve && isErfOf(*curve, x))
                        return Composite{"Gelu", 20, {x}};
                    if (curve && isTanhCurveOf(*curve, x))
                        return Composite{"Gelu", 20, {x}, {{"approximate", std::string("tanh")}}};
                } while (std::ranges::next_permutation(factors).found);
            }
        }
        return std::nullopt;
    }

private:
    /// Both ways round, or none.
    std::vector<std::pair<std::string, std::string>> operandsOf(const Name& name,
                                                                std::string_view op) {
        const WrittenNode* node = name ? draft_.producer(*name, op) : nullptr;
        if (node == nullptr || node->inputs.size() != 2)
            return {};
        return {{node->inputs[0], node->inputs[1]}, {node->inputs[1], node->inputs[0]}};
    }

    Name inputOf(const Name& name, std::string_view op) {
        const WrittenNode* node = name ? draft_.producer(*name, op) : nullptr;
        return node != nullptr && !node->inputs.empty() ? node->inputs.front() : Name();
    }

    std::optional<double> numberIn(const std::string& name) const {
        const TensorSummary* tensor = draft_.summaryOf(name);
        if (tensor == nullptr || !tensor->elements || tensor->elements->elements() != 1)
            return std::nullopt;
        const Result<Tensor> read = tensor->elements->read();
        return read ? std::optional(read->numberAt(0)) : std::nullopt;
    }

    bool isAbout(const std::string& name, double number) const {
        constexpr double kRounding = 1e-4;
        return std::abs(numberIn(name).value_or(0) / number - 1) < kRounding;
    }

    /// The other operand, where one is that number.
    Name beside(const Name& name, std::string_view op, double number) {
        for (const auto& [other, constant] : operandsOf(name, op))
            if (isAbout(constant, number))
                return other;
        return std::nullopt;
    }

    Name baseOfPower(const Name& name, int power) {
        if (const auto both = operandsOf(name, "Pow");
            !both.empty() && isAbout(both[0].second, power))
            return both[0].first;
        for (const auto& [base, rest] : operandsOf(name, "Mul"))
            if ((power == 2 ? rest : baseOfPower(rest, power - 1)) == base)
                return base;
        return std::nullopt;
    }

    /// Along the last axis alone.
    Name averaged(const std::string& name) {
        const WrittenNode* mean = draft_.producer(name, "ReduceMean");
        const auto shape = draft_.shapeOf(name);
        if (mean == nullptr || !shape || attributeOr(*mean, "keepdims", Index{1}) != 1)
            return std::nullopt;
        const std::vector<Index> axes =
            draft_.integers(*mean, "axes", 1).value_or(std::vector<Index>());
        return axes.size() == 1 && (axes[0] == -1 || axes[0] == std::ssize(*shape) - 1)
                   ? mean->inputs.at(0)
                   : Name();
    }

    Name uncentred(const std::string& name) {
        const auto both = operandsOf(name, "Sub");
        return !both.empty() && averaged(both[0].second) == both[0].first ? both[0].first : Name();
    }

    bool spansLastAxis(const std::string& parameter, const std::string& x) const {
        const auto shape = draft_.shapeOf(x);
        return shape && !shape->empty() && draft_.summaryOf(parameter) != nullptr &&
               draft_.summaryOf(parameter)->constant &&
               draft_.shapeOf(parameter) == SymbolicShape{shape->back()};
    }

    bool isErfOf(const std::string& curve, const std::string& x) {
        const Name scaled = inputOf(curve, "Erf");
        const auto quotient = operandsOf(scaled, "Div");
        return beside(scaled, "Mul", 1 / std::numbers::sqrt2) == x ||
               (!quotient.empty() && quotient[0].first == x &&
                isAbout(quotient[0].second, std::numbers::sqrt2));
    }

    bool isTanhCurveOf(const std::string& curve, const std::string& x) {
        constexpr double kCubeFactor = 0.044715;
        const Name sum = beside(inputOf(curve, "Tanh"), "Mul", std::sqrt(2 / std::numbers::pi));
        return std::ranges::any_of(operandsOf(sum, "Add"), [&](const auto& terms) {
            return terms.first == x &&
                   baseOfPower(beside(terms.second, "Mul", kCubeFactor), 3) == x;
        });
    }

    GraphDraft& draft_;
};

std::vector<std::string> nodesBetween(GraphDraft& draft, const std::string& input,
                                      const WrittenNode& last) {
    std::vector nodes{&last};
    for (std::size_t next = 0; next < nodes.size(); ++next)
        for (const std::string& name : nodes[next]->inputs)
            for (const char* op :
                 {"Add", "Sub", "Mul", "Div", "Pow", "Sqrt", "ReduceMean", "Erf", "Tanh"})
                if (const WrittenNode* maker = draft.producer(name, op);
                    maker != nullptr && name != input && !draft.summaryOf(name)->constant &&
                    std::ranges::count(nodes, maker) == 0)
                    nodes.push_back(maker);
    std::vector<std::string> names(nodes.size());
    std::ranges::transform(nodes, names.begin(), &WrittenNode::name);
    return names;
}

} // namespace

std::vector<Composite> findComposites(GraphDraft draft) {
    Matcher matcher(draft);
    std::vector<Composite> found;
    for (const WrittenNode& node : draft.nodes()) {
        if (!isAnyOf(node, {"Add", "Mul"}) || node.outputs.size() != 1)
            continue;
        std::optional<Composite> composite =
            node.op == "Add" ? matcher.layerNorm(node) : matcher.gelu(node);
        if (!composite || !draft.haveSameType(composite->inputs.front(), node.outputs.front()))
            continue;
        composite->output = node.outputs.front();
        composite->lastOp = node.op;
        composite->nodes = nodesBetween(draft, composite->inputs.front(), node);
        found.push_back(std::move(*composite));
    }
    return found;
}

} // namespace arenascope
