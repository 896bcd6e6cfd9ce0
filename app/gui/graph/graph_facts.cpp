#include "app/gui/pages/graph_facts.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <numeric>

namespace arenascope {
namespace {

constexpr std::size_t kSlowestSteps = 5;
constexpr std::size_t kMostProblems = 20;

void addTensors(Facts& facts, const QString& heading, std::span<const TensorSummary> tensors) {
    if (!tensors.empty())
        facts.push_back(Fact::heading(heading));
    for (const TensorSummary& tensor : tensors) {
        const bool usual = tensor.dtype == DataType::Float32 || tensor.dtype == DataType::Undefined;
        facts.push_back({qt(tensor.name),
                         (usual ? "" : qt(toText(tensor.dtype)) + ' ') + qt(tensor.shapeText())});
    }
}

void addNotices(Facts& facts, std::span<const Message> notices) {
    for (const Message& notice : notices)
        facts.push_back(Fact::paragraph(sentence(notice)));
}

QString workText(Index macs) {
    return Units::scaled(static_cast<double>(macs), GraphFacts::tr("MAC"));
}

} // namespace

Facts GraphFacts::ofModel() const {
    const Model& model = document_.model();
    const Inspection& inspection = document_.inspection;
    Facts facts{Fact::heading(document_.name())};
    if (model.untrained)
        facts.push_back(Fact::paragraph(tr("Untrained: its times are real, its answers are not.")));
    addNotices(facts, model.notices);
    if (compiled_)
        addNotices(facts, compiled_->program().notices);
    for (std::size_t i = 0; i < std::min(inspection.problems.size(), kMostProblems); ++i)
        facts.push_back(Fact::problem(translated(inspection.problems[i])));

    const auto opset = model.opsets.find("");
    facts.push_back(
        {tr("Format"),
         joinParts({qt(model.format),
                    opset == model.opsets.end() ? QString() : tr("opset %1").arg(opset->second)})});
    if (!model.producer.empty())
        facts.push_back({tr("Producer"), qt(model.producer)});
    facts.push_back({tr("Parameters"), Units::exact(inspection.parameters)});
    if (inspection.macs)
        facts.push_back({tr("Work at batch 1"), workText(*inspection.macs)});
    addTensors(facts, tr("Inputs"), inspection.inputs);
    addTensors(facts, tr("Outputs"), inspection.outputs);
    if (times_)
        addSlowestSteps(facts);
    else if (compiled_)
        facts.insert(facts.end(), {Fact::heading(tr("Time")),
                                   Fact::paragraph(tr("Press Run to time each node."))});
    return facts;
}

Facts GraphFacts::ofBox(int id) const {
    if (document_.isNode(id))
        return ofNode(id);
    const TensorSummary& port = document_.port(id);
    return {Fact::heading(qt(port.name)),
            Fact::paragraph(document_.isInput(id) ? tr("An input, held outside the arena.")
                                                  : tr("An output, held outside the arena.")),
            {tr("Type"), qt(toText(port.dtype))},
            {tr("Shape"), qt(port.shapeText())}};
}

Facts GraphFacts::ofNode(SourceId node) const {
    const WrittenNode& written = document_.model().graph.nodes[node];
    const NodeSummary& summary = document_.inspection.nodes[node];
    Facts facts{Fact::heading(qt(written.name)),
                {tr("Operator"), joinParts({qt(written.domain), qt(written.op)})}};
    if (summary.problem)
        facts.push_back(Fact::problem(sentence(summary.problem->message)));
    if (summary.parameters > 0)
        facts.push_back({tr("Parameters"), Units::exact(summary.parameters)});
    if (summary.macs.value_or(0) > 0)
        facts.push_back({tr("Work at batch 1"), workText(*summary.macs)});
    if (compiled_)
        addExecution(facts, node);
    addTensors(facts, tr("Inputs"), summary.inputs);
    addTensors(facts, tr("Outputs"), summary.outputs);
    if (!written.attributes.empty())
        facts.push_back(Fact::heading(tr("Attributes")));
    for (const auto& [name, value] : written.attributes)
        facts.push_back({qt(name), qt(attributeText(value))});
    return facts;
}

void GraphFacts::addExecution(Facts& facts, SourceId node) const {
    if (const Message* decision = compiled_->decisionOn(node))
        facts.push_back(Fact::paragraph(sentence(*decision)));
    for (const int index : compiled_->stepsOf(node)) {
        const StepSummary& step = compiled_->program().steps[index];
        facts.push_back(Fact::heading(tr("Step %1, on %2").arg(index + 1).arg(qt(step.backend))));
        facts.push_back({tr("Kernel"), qt(step.kernel)});
        if (!step.reason.empty())
            facts.push_back(Fact::paragraph(sentence(step.reason)));
        if (times_)
            facts.push_back(timeOf(tr("Time at batch %1").arg(times_->batch), index));
    }
}

void GraphFacts::addSlowestSteps(Facts& facts) const {
    facts.push_back(Fact::heading(tr("One run at batch %1: %2")
                                      .arg(times_->batch)
                                      .arg(Units::milliseconds(times_->totalMs))));
    std::vector<int> steps(times_->stepMs.size());
    std::iota(steps.begin(), steps.end(), 0);
    std::ranges::sort(steps, std::greater(), [&](int i) { return times_->stepMs[i]; });
    steps.resize(std::min(steps.size(), kSlowestSteps));
    for (const int step : steps)
        facts.push_back(timeOf(compiled_->arena()->steps[step], step));
}

Fact GraphFacts::timeOf(const QString& name, int step) const {
    const double share = times_->totalMs > 0 ? times_->stepMs[step] / times_->totalMs : 0;
    return {name, joinParts({Units::milliseconds(times_->stepMs[step]), Units::percent(share)}),
            share};
}

QString GraphFacts::summary() const {
    const Inspection& inspection = document_.inspection;
    QStringList parts{
        tr("%Ln node(s)", nullptr, static_cast<int>(inspection.nodes.size())),
        tr("%1 parameters").arg(Units::scaled(static_cast<double>(inspection.parameters)))};
    if (inspection.macs)
        parts << tr("%1 at batch 1").arg(workText(*inspection.macs));
    if (compiled_)
        parts << tr("arena %1").arg(Units::bytes(static_cast<double>(compiled_->arena()->bytes)));
    return joinParts(parts);
}

std::unordered_map<int, NodeNote> GraphFacts::notes() const {
    std::unordered_map<int, NodeNote> result;
    if (!compiled_)
        return result;
    for (const Decision& decision : compiled_->program().decisions)
        result[decision.node] = {compiled_->stepsOf(decision.node).empty() ? tr("no step")
                                                                           : tr("fused")};
    if (!times_)
        return result;

    std::unordered_map<SourceId, double> nodeMs;
    double most = 0;
    for (int step = 0; step < std::ssize(times_->stepMs); ++step) {
        if (const auto owner = compiled_->ownerOf(step))
            most = std::max(most, nodeMs[*owner] += times_->stepMs[step]);
    }
    for (const auto& [node, time] : nodeMs)
        result[node] = {Units::milliseconds(time), most > 0 ? time / most : 0};
    return result;
}

} // namespace arenascope
