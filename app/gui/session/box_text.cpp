#include "app/gui/session/box_text.h"

#include "app/gui/session/messages.h"
#include "engine/insight/bodies.h"
#include "widgets/text.h"

namespace arenascope {
namespace {

/// Whole numbers are axes, shapes and indices, whose own shapes say nothing.
bool isIndex(DataType type) {
    return type == DataType::Int64 || type == DataType::Int32;
}

/// A number stands for itself.
QString weightText(const TensorSummary& weight) {
    if (weight.elements && weight.elements->shape().rank() == 0)
        if (const Result<Tensor> number = weight.elements->read())
            return numberLocale().toString(number->numberAt(0), 'g', 4);
    return qt(weight.shapeText());
}

/// Exporters write names such as "p2o.DynamicDimension.1", which would crowd out the sizes.
QString briefName(const Symbol& symbol) {
    const QString name = qt(symbol.name);
    return name.size() > 12 ? name.left(3) + "…" + name.right(2) : name;
}

QString briefText(const Dim& extent, std::span<const Symbol> symbols) {
    constexpr Index kLargeSize = Index{1} << 24;
    if (const Symbol* symbol = extent.symbol())
        return briefName(*symbol);
    if (extent.isConstant() || extent.text().size() <= 6)
        return qt(toText(SymbolicShape{extent}));
    const auto isUsed = [&](const Symbol& symbol) { return extent.dependsOn(symbol.id); };
    if (!extent.valid() || std::ranges::count_if(symbols, isUsed) != 1)
        return "…";
    const Symbol& symbol = *std::ranges::find_if(symbols, isUsed);
    const Index size = extent.evaluate(std::vector(symbols.size(), kLargeSize));
    const double share = static_cast<double>(size) / kLargeSize;
    if (symbol.range.high < kLargeSize || share < 1e-4)
        return "…";
    const QString factor = QString::number(std::max(share, 1 / share), 'g', 4);
    return "≈" + briefName(symbol) + (factor == "1" ? "" : (share < 1 ? "/" : "·") + factor);
}

} // namespace

QString BoxText::shape(const Inspection& inspection, const TensorSummary& tensor) {
    if (!tensor.shape || tensor.shape->empty())
        return tensor.shape ? tr("scalar") : QString();
    QStringList extents;
    for (const std::optional<Dim>& extent : *tensor.shape)
        extents << (extent ? briefText(*extent, inspection.symbols) : "?");
    return extents.join("×");
}

GraphNode BoxText::ofWritten(const Document& document, int id) {
    const Connections& connections = document.connections;
    if (!connections.isNode(id)) {
        const TensorSummary& port = document.port(id);
        const bool isInput = document.isInput(id);
        GraphNode box{
            .kind = GraphNode::Kind::Port,
            .title = qt(port.name),
            .lines = {joinParts({isInput ? tr("input") : tr("output"), qt(toText(port.dtype))})},
            .toolTip = qt(port.name)};
        if (!isInput && !port.constant && connections.feedsOf(id).empty())
            box = {.kind = GraphNode::Kind::Faulty,
                   .title = box.title,
                   .lines = {tr("nothing makes this output")}};
        return box;
    }

    const WrittenNode& written = document.model().graph.nodes[id];
    const NodeSummary& summary = document.inspection.nodes[id];
    GraphNode box{.title = qt(written.op), .toolTip = qt(written.name)};
    if (summary.problem) {
        box.kind = GraphNode::Kind::Faulty;
        box.lines.append(translated(summary.problem->message));
        box.toolTip += '\n' + box.lines.back();
    }
    QStringList weights;
    for (const TensorSummary& input : summary.inputs) {
        const auto source = connections.sourceOf(input.name);
        if (input.constant && !isIndex(input.dtype) &&
            (!source || connections.isWeight(source->from)))
            weights.append(weightText(input));
    }
    if (!weights.empty())
        box.lines.append(joinParts(weights));
    if (const auto bodies = bodyNames(document.model(), written); !bodies.empty()) {
        box.kind = summary.problem ? box.kind : GraphNode::Kind::Folded;
        box.lines.append(qt(toText(bodies)));
    }
    return box;
}

GraphNode BoxText::ofGroup(const Document& document, const Drawing& drawing, int index) {
    constexpr std::size_t kOperatorsNamed = 3;
    const NodeGroup& group = drawing.outline->groups()[index];
    const std::span<const SourceId> nodes = drawing.nodesOfGroup(index);
    QStringList totals{tr("%Ln node(s)", nullptr, group.size())};
    if (group.parameters > 0)
        totals << tr("%1 weights").arg(Units::scaled(static_cast<double>(group.parameters)));
    if (group.macs.value_or(0) > 0)
        totals << work(*group.macs);

    QStringList operators;
    std::vector<SourceId> shown;
    std::ranges::copy_if(nodes, std::back_inserter(shown),
                         [&](SourceId id) { return !drawing.outline->hides(id); });
    const auto counts = countOperators(document.model().graph, shown);
    for (const auto& [op, count] :
         std::span(counts).first(std::min(counts.size(), kOperatorsNamed)))
        operators << op;
    if (counts.size() > kOperatorsNamed)
        operators << "…";
    GraphNode box{.kind = GraphNode::Kind::Folded,
                  .title = groupTitle(group),
                  .lines = {joinParts(totals), operators.join(", ")},
                  .toolTip = groupTitle(group) + '\n' + joinParts(totals)};
    if (drawing.isOverview()) {
        box.lines = {!group.detail.empty() || group.kind == NodeGroup::Kind::Layer
                         ? translated(group.detail)
                     : !group.remark.empty() ? translated(group.remark)
                                             : operators.join(", ")};
        box.toolTip += '\n' + joinParts({qt(group.scope), box.lines.front()});
    }
    const auto faults = std::ranges::count_if(
        nodes, [&](SourceId id) { return document.inspection.nodes[id].problem.has_value(); });
    if (faults > 0) {
        box.kind = GraphNode::Kind::Faulty;
        box.lines.back() = tr("%Ln fault(s) inside", nullptr, static_cast<int>(faults));
    }
    return box;
}

GraphNode BoxText::ofPorts(const Document& document, std::span<const int> ids,
                           const QString& stem) {
    const QString count = Units::exact(std::ssize(ids));
    return {.kind = GraphNode::Kind::Port,
            .title = document.isInput(ids.front()) ? tr("%1 inputs").arg(count)
                                                   : tr("%1 outputs").arg(count),
            .lines = {(stem.isEmpty() ? document.nameOf(ids.front()) + ", " : stem) + "…"}};
}

GraphNode BoxText::ofStep(const StepSummary& step) {
    GraphNode box{.title = step.runsOn == RunsOn::Upload     ? tr("Copy to the card")
                           : step.runsOn == RunsOn::Download ? tr("Copy to the host")
                                                             : qt(step.op),
                  .lines = {qt(step.name), qt(step.kernel)},
                  .toolTip = qt(step.name) + '\n' + qt(step.kernel)};
    if (step.precision && step.precision != Precision::Float32)
        box.lines.back() = joinParts({qt(toText(*step.precision)), qt(step.kernel)});
    if (step.sources.size() > 1)
        box.lines.front() = joinParts(
            {qt(step.name), tr("%Ln node(s)", nullptr, static_cast<int>(step.sources.size()))});
    return box;
}

QString BoxText::groupTitle(const NodeGroup& group) {
    return translated(group.title());
}

QString BoxText::work(Index macs) {
    return Units::scaled(static_cast<double>(macs), tr("MAC"));
}

std::vector<std::pair<QString, int>> countOperators(const WrittenGraph& graph,
                                                    std::span<const SourceId> nodes) {
    std::map<std::string_view, int> counts;
    for (const SourceId id : nodes)
        ++counts[graph.nodes[id].op];
    std::vector<std::pair<QString, int>> sorted;
    sorted.reserve(counts.size());
    for (const auto& [op, count] : counts)
        sorted.emplace_back(qt(op), count);
    std::ranges::sort(sorted, [](const auto& a, const auto& b) {
        return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    return sorted;
}

} // namespace arenascope
