#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/indexing.h"

// Einsum becomes transpositions, sums and matrix products, taken from left to right.

namespace arenascope::onnx {
namespace {

/// One letter for each axis. The axes that "..." stands for get the last few of these digits, so
/// that they line up from the right.
using Labels = std::string;
constexpr std::string_view kEllipsisLabels = "01234567";

struct EinsumTerm {
    Expression value;
    Labels labels;
};

bool hasLabel(std::string_view labels, char label) {
    return labels.find(label) != std::string_view::npos;
}

Labels labelsIn(Labels labels, std::string_view others) {
    std::erase_if(labels, [&](char label) { return !hasLabel(others, label); });
    return labels;
}

Labels labelsNotIn(Labels labels, std::string_view others) {
    std::erase_if(labels, [&](char label) { return hasLabel(others, label); });
    return labels;
}

std::vector<Index> axesOfLabels(const Labels& labels, std::string_view wanted) {
    std::vector<Index> axes;
    for (const char label : wanted)
        axes.push_back(static_cast<Index>(labels.find(label)));
    return axes;
}

/// Null unless `text` is letters with at most one "...", which stands for `ellipsisAxes` axes.
std::optional<Labels> parseLabels(std::string text, Index ellipsisAxes) {
    const std::size_t dots = text.find("...");
    if (dots != std::string::npos)
        text.erase(dots, 3);
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    if (!std::ranges::all_of(text, isLetter))
        return std::nullopt;
    if (dots != std::string::npos && ellipsisAxes > 0)
        text.insert(dots, kEllipsisLabels.substr(kEllipsisLabels.size() - ellipsisAxes));
    return text;
}

struct EinsumEquation {
    std::vector<EinsumTerm> terms;
    Labels output;
};

/// With no "->", the output has the ellipsis and then, sorted, the letters that occur once.
Labels impliedOutput(const Labels& all) {
    Labels output = all;
    std::erase_if(output, [&](char label) {
        return hasLabel(kEllipsisLabels, label) || std::ranges::count(all, label) > 1;
    });
    std::ranges::sort(output);
    return labelsIn(Labels(kEllipsisLabels), all) + output;
}

std::optional<EinsumEquation> parseEquation(std::string text, const Call& call) {
    std::erase(text, ' ');
    const std::size_t arrow = text.find("->");
    const std::string operands = text.substr(0, arrow);
    if (std::ranges::count(operands, ',') + 1 != std::ssize(call.inputs))
        return std::nullopt;

    EinsumEquation equation;
    Labels all;
    std::size_t start = 0;
    for (const Expression& input : call.inputs) {
        const std::string part = operands.substr(start, operands.find(',', start) - start);
        start += part.size() + 1;
        const int rank = input.rank();
        const std::optional<Labels> labels = parseLabels(part, rank + 3 - std::ssize(part));
        if (!labels || std::ssize(*labels) != rank)
            return std::nullopt;
        equation.terms.push_back({input, *labels});
        all += *labels;
    }

    const std::optional<Labels> output =
        arrow == std::string::npos
            ? impliedOutput(all)
            : parseLabels(text.substr(arrow + 2),
                          std::ssize(labelsIn(Labels(kEllipsisLabels), all)));
    if (!output || !std::ranges::all_of(*output, [&](char label) {
            return hasLabel(all, label) && std::ranges::count(*output, label) == 1;
        }))
        return std::nullopt;
    equation.output = *output;
    return equation;
}

/// Squeezes out each axis of 1 that is to be broadcast, and refuses extents that differ otherwise.
Status squeezeBroadcastAxes(std::vector<EinsumTerm>& terms) {
    std::map<char, Dim> extents;
    for (const auto& [value, labels] : terms) {
        for (std::size_t axis = 0; axis < labels.size(); ++axis) {
            const Dim extent = value.shape()[axis];
            const Dim& known =
                extent == 1 ? extent : extents.emplace(labels[axis], extent).first->second;
            if (known != extent && known.isConstant() && extent.isConstant())
                return invalid("axes with the same label have extents of {} and {}", known, extent);
        }
    }
    for (auto& [value, labels] : terms) {
        std::vector<Index> squeezed;
        for (Index axis = std::ssize(labels) - 1; axis >= 0; --axis) {
            if (value.dim(axis) == 1 && extents.contains(labels[axis])) {
                squeezed.push_back(axis);
                labels.erase(axis, 1);
            }
        }
        value = value.squeeze(squeezed);
    }
    return {};
}

/// Afterwards no label is there twice.
void takeDiagonals(EinsumTerm& term) {
    for (const char label : Labels(term.labels)) {
        std::vector<Index> order;
        std::vector<Index> others;
        for (Index axis = 0; axis < std::ssize(term.labels); ++axis)
            (term.labels[axis] == label ? order : others).push_back(axis);
        if (order.size() < 2)
            continue;
        const Expression column = term.value.positions(order.front()).unsqueeze({1});
        const Expression indices = concat(std::vector(order.size(), column), 1);
        order.insert(order.end(), others.begin(), others.end());
        term.value = term.value.transpose(order).apply(ops::GatherND{}, {indices});
        term.labels = label + labelsNotIn(term.labels, Labels(1, label));
    }
}

void sumAllBut(EinsumTerm& term, const Labels& needed) {
    if (const Labels summed = labelsNotIn(term.labels, needed); !summed.empty())
        term = {term.value.reduce(Reduce::Kind::Sum, axesOfLabels(term.labels, summed),
                                  /*keepDims=*/false),
                labelsIn(term.labels, needed)};
}

Expression extentsOfLabels(const EinsumTerm& term, const Labels& labels) {
    const Expression axes = term.value.builder().indexVector(axesOfLabels(term.labels, labels));
    return labels.empty() ? axes : term.value.extents().gather(0, axes);
}

/// The term as a batch of matrices, with one axis for all of `rows` and one for all of `columns`.
Expression asMatrices(const EinsumTerm& term, const Labels& batch, const Labels& rows,
                      const Labels& columns) {
    const Expression ordered =
        term.value.transpose(axesOfLabels(term.labels, batch + rows + columns));
    if (rows.size() == 1 && columns.size() == 1)
        return ordered;
    const auto merged = [&](const Labels& labels) -> IndexOperand {
        if (labels.empty())
            return 1;
        return extentsOfLabels(term, labels).reduce(Reduce::Kind::Prod, {0});
    };
    return ordered.reshapeExactly({extentsOfLabels(term, batch), merged(rows), merged(columns)});
}

/// Sums over the labels that both have and that are not `needed`.
EinsumTerm contract(const EinsumTerm& a, const EinsumTerm& b, const Labels& needed) {
    const Labels shared = labelsIn(a.labels, b.labels);
    const Labels batch = labelsIn(shared, needed);
    const Labels summed = labelsNotIn(shared, needed);
    const Labels rows = labelsNotIn(a.labels, shared);
    const Labels columns = labelsNotIn(b.labels, shared);
    const Expression left = asMatrices(a, batch, rows, summed);
    const Expression right = asMatrices(b, batch, summed, columns);
    EinsumTerm product{summed.empty() ? left * right : left.matMul(right), batch + rows + columns};
    if (rows.size() != 1 || columns.size() != 1)
        product.value =
            product.value.reshapeExactly({extentsOfLabels(product, batch), extentsOfLabels(a, rows),
                                          extentsOfLabels(b, columns)});
    return product;
}

Outputs lowerEinsum(Call& call) {
    TRY(call.requireInputs(std::max<std::size_t>(call.inputs.size(), 1), SIZE_MAX));
    const auto text = call.take<std::string>("equation", "");
    std::optional<EinsumEquation> equation = parseEquation(text, call);
    if (!equation)
        return invalid("the equation \"{}\" does not fit the inputs", text);
    std::vector<EinsumTerm>& terms = equation->terms;
    TRY(squeezeBroadcastAxes(terms));

    EinsumTerm result;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        Labels needed = equation->output;
        for (const EinsumTerm& later : std::span(terms).subspan(i + 1))
            needed += later.labels;
        takeDiagonals(terms[i]);
        sumAllBut(terms[i], needed + result.labels);
        result = i == 0 ? terms[i] : contract(result, terms[i], needed);
    }
    return call.finish({result.value.transpose(axesOfLabels(result.labels, equation->output))});
}

} // namespace

void addEinsumRule(Rules& rules) {
    rules["Einsum"] = lowerEinsum;
}

} // namespace arenascope::onnx
