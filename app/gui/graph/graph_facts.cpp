#include "app/gui/graph/graph_facts.h"

#include "app/gui/graph/colouring.h"
#include "app/gui/session/box_text.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QLocale>

#include <numeric>
#include <ranges>

namespace arenascope {
namespace {

constexpr std::size_t kSlowestSteps = 5;
/// A node can have any number of inputs, and a model of metadata.
constexpr std::size_t kMostListed = 200;
constexpr int kLongestValue = 2000;

template <class Items, class Describe>
void addList(Facts& facts, const QString& heading, const Items& items, const Describe& describe) {
    if (std::ranges::empty(items))
        return;
    facts.push_back(Fact::heading(heading));
    for (std::size_t listed = 0; const auto& item : items) {
        if (listed++ == kMostListed) {
            facts.push_back(Fact::paragraph(GraphFacts::tr(
                "and %Ln more", nullptr, static_cast<int>(items.size() - kMostListed))));
            return;
        }
        facts.emplace_back(describe(item)).value.truncate(kLongestValue);
    }
}

void addQuantization(Facts& facts, const TensorSummary& tensor, int depth) {
    if (!tensor.quantization)
        return;
    const auto rangeOf = [](const auto& numbers) {
        const auto text = [](auto number) {
            return QLocale().toString(static_cast<double>(number), 'g', 6);
        };
        const auto [least, most] = std::ranges::minmax(numbers);
        return least == most ? text(least) : text(least) + " – " + text(most);
    };
    const auto& [scales, zeroPoints, axis] = *tensor.quantization;
    facts.push_back({.name = scales.size() == 1 ? GraphFacts::tr("Scale")
                                                : GraphFacts::tr("Scales along axis %1").arg(axis),
                     .value = rangeOf(scales),
                     .depth = depth});
    facts.push_back(
        {.name = GraphFacts::tr("Zero point"), .value = rangeOf(zeroPoints), .depth = depth});
}

void addTensors(Facts& facts, const QString& heading, std::span<const TensorSummary> tensors) {
    Facts listed;
    addList(listed, heading, tensors, [](const TensorSummary& tensor) {
        const bool usual = tensor.dtype == DataType::Float32 || tensor.dtype == DataType::Undefined;
        return Fact{qt(tensor.name),
                    (usual ? "" : qt(toText(tensor.dtype)) + ' ') + qt(tensor.shapeText())};
    });
    for (std::size_t line = 0; line < listed.size(); ++line) {
        facts.push_back(listed[line]);
        if (line > 0 && line <= kMostListed) // The heading comes first.
            addQuantization(facts, tensors[line - 1], 1);
    }
}

void addOperatorCounts(Facts& facts, const WrittenGraph& graph, std::span<const SourceId> nodes) {
    addList(facts, GraphFacts::tr("Operators"), countOperators(graph, nodes),
            [](const auto& op) { return Fact{op.first, Units::exact(op.second)}; });
}

void addNotices(Facts& facts, std::span<const Message> notices) {
    for (const Message& notice : notices)
        facts.push_back(Fact::paragraph(sentence(notice)));
}

void addCost(Facts& facts, Index parameters, std::optional<Index> macs) {
    if (parameters > 0)
        facts.push_back({GraphFacts::tr("Parameters"), Units::exact(parameters)});
    if (macs.value_or(0) > 0)
        facts.push_back({GraphFacts::tr("Work at batch 1"), BoxText::work(*macs)});
}

void addPartitions(Facts& facts, const Compiled& compiled) {
    const Program& program = compiled.program();
    if (!program.card.empty())
        facts.push_back({GraphFacts::tr("Card"), qt(program.card)});
    if (program.precision)
        facts.push_back({GraphFacts::tr("Precision"), qt(toText(*program.precision))});
    if (!program.device && compiled.partitions().size() < 2)
        return;
    addList(facts, GraphFacts::tr("Partitions"), compiled.partitions(),
            [&](const StepPartition& part) {
                return Fact{GraphFacts::tr("%1, on %2")
                                .arg(compiled.partitionOf(part.first))
                                .arg(qt(part.backend)),
                            GraphFacts::tr("%Ln step(s)", nullptr, part.steps)};
            });
    for (const auto& [name, way] : {std::pair{GraphFacts::tr("Copies to the card"), RunsOn::Upload},
                                    {GraphFacts::tr("Copies to the host"), RunsOn::Download}})
        if (const auto copies = std::ranges::count(program.steps, way, &StepSummary::runsOn))
            facts.push_back({name, Units::exact(copies)});
}

} // namespace

GraphFacts::Description GraphFacts::ofSelection() const {
    const Drawing& drawing = navigator_.drawing();
    const std::optional<int> node = navigator_.selectedNode();
    const DrawnBox box =
        navigator_.selectedBox() ? drawing.box(*navigator_.selectedBox()) : DrawnBox();
    if (box.kind == DrawnBox::Kind::Group && !node)
        return ofGroup(box.index);
    if (box.kind == DrawnBox::Kind::Step && drawing.compiled.get() == compiled_)
        return ofStep(box.index);
    if (box.kind == DrawnBox::Kind::Added) {
        const NodeChange& change = drawing.comparison->diff.changes[box.index];
        Description description = ofWritten(*drawing.comparison->other, *change.second);
        addChange(description.overview, change);
        return description;
    }
    if (!node)
        return navigator_.comparison() != nullptr ? ofComparison() : ofModel();
    Description description = ofWritten(document_, *node);
    if (drawing.comparison)
        for (const NodeChange& change : drawing.comparison->diff.changes)
            if (change.first == node)
                addChange(description.overview, change);
    return description;
}

GraphFacts::Description GraphFacts::ofModel() const {
    const Model& model = document_.model();
    const Inspection& inspection = document_.inspection;
    Facts facts{Fact::heading(navigator_.path())};
    if (model.untrained)
        facts.push_back(Fact::paragraph(tr("Untrained: its times are real, its answers are not.")));
    addNotices(facts, model.notices);
    if (compiled_)
        addNotices(facts, compiled_->program().notices);
    facts.push_back({tr("Format"), qt(model.format)});
    for (const auto& [domain, version] : model.opsets)
        facts.push_back({domain.empty() ? tr("Opset") : tr("Opset of %1").arg(qt(domain)),
                         QString::number(version)});
    if (!model.producer.empty())
        facts.push_back({tr("Producer"), qt(model.producer)});
    facts.push_back({tr("Nodes"), Units::exact(std::ssize(inspection.nodes))});
    addCost(facts, inspection.parameters, inspection.macs);
    if (const double bytes = document_.weightBytes(); bytes > 0)
        facts.push_back({tr("Weights"), Units::bytes(bytes)});
    if (compiled_)
        addPartitions(facts, *compiled_);
    addTensors(facts, tr("Inputs"), inspection.inputs);
    addTensors(facts, tr("Outputs"), inspection.outputs);

    Facts details;
    if (times_)
        addSlowestSteps(details);
    addList(details, tr("Metadata"), model.metadata,
            [](const auto& entry) { return Fact{qt(entry.first), qt(entry.second)}; });
    std::vector<SourceId> all(inspection.nodes.size());
    std::iota(all.begin(), all.end(), 0);
    addOperatorCounts(details, model.graph, all);
    return {facts, details};
}

GraphFacts::Description GraphFacts::ofComparison() const {
    constexpr std::size_t kMostBlocks = 12;
    const Comparer& comparer = navigator_.comparer();
    Facts facts{Fact::heading(document_.name() + " → " + comparer.otherName())};
    addNotices(facts, comparer.comparison()->summary);
    const auto& times = comparer.times();
    if (!times)
        return {facts};
    if (!*times) {
        facts.push_back(
            Fact::problem(tr("They could not be timed: %1").arg(translated(times->error()))));
        return {facts};
    }
    facts.push_back(Fact::heading(Units::milliseconds((*times)->ms) + " → " +
                                  Units::milliseconds((*times)->otherMs)));
    const std::span<const TimeDifference> blocks = (*times)->comparison.blocks;
    for (const TimeDifference& block : blocks.first(std::min(blocks.size(), kMostBlocks))) {
        const double more = block.otherMs - block.ms;
        facts.push_back(
            {translated(block.name), (more < 0 ? "−" : "+") + Units::milliseconds(std::abs(more)),
             std::abs(more) / std::max(std::abs(blocks[0].otherMs - blocks[0].ms), 1e-9)});
    }
    return {facts};
}

GraphFacts::Description GraphFacts::ofGroup(int index) const {
    const Drawing& drawing = navigator_.drawing();
    const NodeGroup& group = drawing.outline->groups()[index];
    const std::span<const SourceId> own = drawing.outline->nodesOf(index);
    const auto alike = drawing.stacked.find(index);
    const bool isStacked = alike != drawing.stacked.end();
    Facts facts{Fact::heading(BoxText::groupTitle(group))};
    if (isStacked)
        facts.push_back(
            Fact::paragraph(tr("One in each of %L1 blocks. The counts are the first one's.")
                                .arg(alike->second.groups.size())));
    for (const Message& line : {group.detail, group.remark})
        if (!line.empty())
            facts.push_back(Fact::paragraph(translated(line)));
    facts.insert(facts.end(), {{tr("Nodes"), Units::exact(group.size())},
                               {tr("From"), document_.nameOf(own.front())},
                               {tr("To"), document_.nameOf(own.back())}});
    addCost(facts, group.parameters, group.macs);
    if (times_)
        addTime(facts, [&](std::span<const double> stepMs) {
            double sum = 0;
            for (const SourceId node : drawing.nodesOfGroup(index))
                sum += compiled_->timeOf(node, stepMs);
            return sum;
        });

    Facts details;
    if (isStacked || (drawing.isOverview() && group.kind == NodeGroup::Kind::Repeats))
        addTimeOfEachBlock(details,
                           isStacked ? alike->second.groups : drawing.outline->childrenOf(index));
    addOperatorCounts(details, document_.model().graph, own);
    return {facts, details};
}

void GraphFacts::addTimeOfEachBlock(Facts& facts, std::span<const int> groups) const {
    const auto& compared = navigator_.comparer().times();
    const bool compares = navigator_.comparison() != nullptr && compared && *compared;
    if (!compares && !times_)
        return;
    std::vector<double> ms(groups.size());
    for (std::size_t block = 0; block < groups.size(); ++block)
        for (const SourceId node : navigator_.drawing().outline->nodesOf(groups[block]))
            ms[block] += compares ? (*compared)->comparison.extraMs[node]
                                  : compiled_->timeOf(node, times_->steps.medianMs);
    const double most = std::max(std::ranges::max(ms), 1e-9);
    int number = 0;
    addList(facts, compares ? tr("More time in each block") : tr("Time in each block"), ms,
            [&](double time) {
                return Fact{Units::exact(number++), Units::milliseconds(time),
                            std::max(time / most, 0.0)};
            });
}

GraphFacts::Description GraphFacts::ofStep(int index) const {
    const Program& program = compiled_->program();
    const StepSummary& step = program.steps[index];
    Facts facts{Fact::heading(qt(step.name)), {tr("Operator"), qt(step.op)}};
    for (const TensorType& output : step.outputs)
        if (output.dtype != DataType::Undefined)
            facts.push_back(
                {output.layout == Layout::ChannelsLast ? tr("Output, channels last") : tr("Output"),
                 qt(toText(output))});
    addCost(facts, 0, macsOf(program, index));
    if (step.weightBytes > 0)
        facts.push_back(
            {tr("Packed weights"), Units::bytes(static_cast<double>(step.weightBytes))});
    addStep(facts, index);
    addList(facts, tr("Does the work of"), step.sources, [&](SourceId id) {
        return Fact{document_.nameOf(id), qt(document_.model().graph.nodes[id].op)};
    });
    return {facts};
}

GraphFacts::Description GraphFacts::ofWritten(const Document& document, int id) const {
    if (!document.connections.isNode(id)) {
        const TensorSummary& port = document.port(id);
        Facts facts{Fact::heading(qt(port.name)),
                    Fact::paragraph(document.isInput(id)
                                        ? tr("An input, held outside the arena.")
                                        : tr("An output, held outside the arena.")),
                    {tr("Type"), qt(toText(port.dtype))},
                    {tr("Shape"), qt(port.shapeText())}};
        addQuantization(facts, port, 0);
        return {facts};
    }
    const WrittenNode& written = document.model().graph.nodes[id];
    const NodeSummary& summary = document.inspection.nodes[id];
    Facts facts{Fact::heading(qt(written.name)),
                {tr("Operator"), joinParts({qt(written.domain), qt(written.op)})}};
    if (summary.problem)
        facts.push_back(Fact::problem(sentence(summary.problem->message)));
    addCost(facts, summary.parameters, summary.macs);
    if (const Index bytes = summary.outputBytes.value_or(0); bytes > 0)
        facts.push_back({tr("Output at batch 1"), Units::bytes(static_cast<double>(bytes))});
    if (compiled_ && &document == &document_) {
        if (const Message* decision = compiled_->decisionOn(id))
            facts.push_back(Fact::paragraph(sentence(*decision)));
        for (const int step : compiled_->stepsOf(id))
            if (facts.size() < kMostListed) // A function's call may have thousands.
                addStep(facts, step);
    }

    Facts details;
    addTensors(details, tr("Inputs"), summary.inputs);
    addTensors(details, tr("Outputs"), summary.outputs);
    addList(facts, tr("Attributes"), written.attributes, [](const auto& attribute) {
        return Fact{qt(attribute.first), qt(attributeText(attribute.second))};
    });
    return {facts, details};
}

void GraphFacts::addChange(Facts& facts, const NodeChange& change) {
    Facts about{
        Fact::heading(QStringList{tr("Only in the other model"), tr("Not in the other model"),
                                  tr("Changed")}[static_cast<int>(change.kind())])};
    addNotices(about, change.details);
    facts.insert(facts.begin(), about.begin(), about.end());
}

void GraphFacts::addStep(Facts& facts, int index) const {
    const StepSummary& step = compiled_->program().steps[index];
    facts.push_back(Fact::heading(tr("Step %1, on %2").arg(index + 1).arg(qt(step.backend))));
    facts.push_back({tr("Kernel"), qt(step.kernel)});
    if (step.precision)
        facts.push_back({tr("Precision"), qt(toText(*step.precision))});
    if (!step.reason.empty())
        facts.push_back(Fact::paragraph(sentence(step.reason)));
    if (times_)
        addTime(facts, [&](std::span<const double> stepMs) { return stepMs[index]; });
}

void GraphFacts::addTime(Facts& facts,
                         const std::function<double(std::span<const double>)>& pick) const {
    const StepTimes& times = times_->steps;
    facts.push_back(timeOf(tr("Time at batch %1").arg(times_->batch), pick(times.medianMs)));
    facts.push_back({tr("Quartiles"), Units::milliseconds(pick(times.lowMs)) + " – " +
                                          Units::milliseconds(pick(times.highMs))});
}

void GraphFacts::addSlowestSteps(Facts& facts) const {
    facts.push_back(Fact::heading(
        tr("A run at batch %1: %2").arg(times_->batch).arg(Units::milliseconds(times_->totalMs))));
    addNotices(facts, times_->warnings);
    if (const std::optional<CardTimes>& card = times_->cardTimes)
        for (const auto& [name, ms] : {std::pair{tr("Upload"), card->uploadMs},
                                       {tr("Compute"), card->computeMs},
                                       {tr("Download"), card->downloadMs}})
            facts.push_back({name, Units::milliseconds(ms)});
    const std::vector<double>& stepMs = times_->steps.medianMs;
    std::vector<int> steps(stepMs.size());
    std::iota(steps.begin(), steps.end(), 0);
    std::ranges::sort(steps, std::greater(), [&](int i) { return stepMs[i]; });
    steps.resize(std::min(steps.size(), kSlowestSteps));
    for (const int step : steps)
        facts.push_back(timeOf(qt(compiled_->program().steps[step].name), stepMs[step]));
}

Fact GraphFacts::timeOf(const QString& name, double milliseconds) const {
    const double total = times_->steps.totalMs();
    const double share = total > 0 ? milliseconds / total : 0;
    return {name, joinParts({Units::milliseconds(milliseconds), Units::percent(share)}), share};
}

QString GraphFacts::summary() const {
    const Inspection& inspection = document_.inspection;
    QStringList parts{
        tr("%Ln node(s)", nullptr, static_cast<int>(inspection.nodes.size())),
        tr("%1 parameters").arg(Units::scaled(static_cast<double>(inspection.parameters)))};
    if (const Drawing& drawing = navigator_.drawing(); drawing.isOverview())
        if (const auto hidden =
                std::ranges::count_if(std::views::iota(0, document_.connections.firstInput()),
                                      [&](SourceId id) { return drawing.outline->hides(id); }))
            parts.insert(
                1, tr("%1 hidden, for shapes, constants and codes").arg(Units::exact(hidden)));
    if (inspection.macs)
        parts << tr("%1 at batch 1").arg(BoxText::work(*inspection.macs));
    if (compiled_)
        parts << tr("%Ln step(s)", nullptr, static_cast<int>(compiled_->program().steps.size()))
              << (compiled_->program().device ? tr("device arena %1") : tr("arena %1"))
                     .arg(Units::bytes(static_cast<double>(compiled_->arena().plan().arenaBytes)));
    return joinParts(parts);
}

} // namespace arenascope
