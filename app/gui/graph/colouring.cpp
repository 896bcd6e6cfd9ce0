#include "app/gui/graph/colouring.h"

#include "app/gui/session/box_text.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace arenascope {
namespace {

struct Family {
    const char* name;
    int series;
    const char* operators; ///< A pattern for every format's names and for our own.
};

constexpr std::array<Family, 5> kFamilies{{
    {QT_TRANSLATE_NOOP("Colouring", "Layer"), 0,
     "conv|gemm|matmul|fully_?conn|dot$|lstm|gru|rnn|attention|einsum|embed|chain"},
    {QT_TRANSLATE_NOOP("Colouring", "Activation"), 1,
     "elu6?$|^relu_|logistic|sigmoid|tanh|swish|mish|softmax|softplus|activat|^clip$|^erf$"},
    {QT_TRANSLATE_NOOP("Colouring", "Pooling"), 2, "pool|reduce|^mean$|resize|upsampl"},
    {QT_TRANSLATE_NOOP("Colouring", "Normalisation"), 3, "norm|^lrn$"},
    {QT_TRANSLATE_NOOP("Colouring", "Shape"), 5,
     "shape|transpose|concat|split|slice|gather|scatter|squeeze|flatten|expand|pad(v2)?$|pack$|"
     "tile|cast|rearrange|space|identity|swapax"},
}};

const Family* familyOf(const std::string& op) {
    const QString name = qt(op);
    for (const Family& family : kFamilies)
        if (name.contains(
                QRegularExpression(family.operators, QRegularExpression::CaseInsensitiveOption)))
            return &family;
    return nullptr;
}

Index atBatchOne(const Program& program, const Dim& amount) {
    std::vector<Index> sizes;
    sizes.reserve(program.symbols.size());
    for (const Symbol& symbol : program.symbols)
        sizes.push_back(symbol.id == program.batchSymbol ? 1 : symbol.range.high);
    return amount.valid() ? amount.evaluate(sizes) : 0;
}

} // namespace

Index outputBytesOf(const Program& program, int step) {
    Dim bytes;
    for (const TensorType& output : program.steps[step].outputs)
        if (output.dtype != DataType::Undefined)
            bytes = bytes + output.elements() * static_cast<Index>(byteSize(output.dtype));
    return atBatchOne(program, bytes);
}

Index macsOf(const Program& program, int step) {
    return atBatchOne(program, program.steps[step].macs);
}

QStringList Colouring::names() {
    return {tr("Colour: operator"),  tr("Colour: time"),     tr("Colour: memory"),
            tr("Colour: MACs"),      tr("Colour: back end"), tr("Colour: precision"),
            tr("Colour: int8 error")};
}

Colouring::Colouring(ColourBy by, const Document& document, const Drawing& drawing,
                     const Compiled* compiled, const RunTimes* times,
                     const ModelOptimisation* optimisation)
    : document_(document), drawing_(drawing),
      compiled_(drawing.compiled ? drawing.compiled.get() : compiled) {
    if (drawing.comparison) {
        legend.entries = {{.name = tr("Added"), .kind = GraphNode::Kind::Added},
                          {.name = tr("Removed"), .kind = GraphNode::Kind::Removed},
                          {.name = tr("Changed"), .kind = GraphNode::Kind::Changed}};
        return;
    }
    noteFusions();
    const auto& nodes = document.inspection.nodes;
    if (by == ColourBy::Operator) {
        byOperator();
    } else if (by == ColourBy::Backend) {
        byBackend();
    } else if (by == ColourBy::Precision) {
        byPrecision();
    } else if (by == ColourBy::Sensitivity) {
        bySensitivity(optimisation);
    } else if (by == ColourBy::Memory) {
        byAmount([&](SourceId id) { return nodes[id].outputBytes.value_or(0); },
                 [&](int step) { return outputBytesOf(compiled_->program(), step); }, Units::bytes);
        legend.note = tr("written at batch 1");
    } else if (by == ColourBy::Work) {
        byAmount([&](SourceId id) { return nodes[id].macs.value_or(0); },
                 [&](int step) { return macsOf(compiled_->program(), step); },
                 [](double macs) { return BoxText::work(static_cast<Index>(macs)); });
        legend.note = tr("at batch 1");
    } else if (times != nullptr && compiled != nullptr && compiled_ == compiled) {
        byAmount([&](SourceId id) { return compiled->timeOf(id, times->steps.medianMs); },
                 [&](int step) { return times->steps.medianMs[step]; }, Units::milliseconds);
        legend.note = tr("median of %Ln run(s) at batch %1, ±%2", nullptr,
                         static_cast<int>(times->steps.runs))
                          .arg(Units::exact(times->batch), Units::percent(times->steps.spread()));
    } else {
        legend.note = tr("Press Run to time the model's nodes.");
    }
}

Colouring::Colouring(const Document& document, const Drawing& drawing, const Comparer& comparer)
    : document_(document), drawing_(drawing), compiled_(nullptr) {
    if (const auto& times = comparer.times(); times && *times) {
        byAmount(
            [&](SourceId id) { return (*times)->comparison.extraMs[id]; }, {},
            [](double ms) { return (ms < 0 ? "−" : "+") + Units::milliseconds(std::abs(ms)); });
        legend.note = tr("more time in %1").arg(comparer.otherName());
        return;
    }
    std::vector<int> changes(document.connections.count());
    for (const NodeChange& change : comparer.comparison()->diff.changes)
        if (change.first)
            ++changes[*change.first];
    byAmount([&](SourceId id) { return changes[id]; }, {},
             [](double count) { return "≠ " + Units::count(count); });
    legend.note = tr("nodes that have changed or gone");
}

std::span<const SourceId> Colouring::nodesOf(const int& id) const {
    const DrawnBox box = drawing_.box(id);
    if (box.kind == DrawnBox::Kind::Group)
        return drawing_.nodesOfGroup(box.index);
    return {&id, box.kind == DrawnBox::Kind::Written && document_.connections.isNode(id) ? 1U : 0U};
}

void Colouring::noteFusions() {
    if (compiled_ == nullptr || drawing_.compiled)
        return;
    const QString fused = tr("fused");
    const QString gone = tr("no step");
    for (const Decision& decision : compiled_->program().decisions)
        if (drawing_.boxShowing(decision.node) == decision.node &&
            !compiled_->ownsStep(decision.node))
            notes[decision.node].text = compiled_->stepsOf(decision.node).empty() ? gone : fused;
}

void Colouring::byOperator() {
    std::unordered_map<std::string_view, const Family*> known;
    for (const GraphNode& node : drawing_.scene->nodes) {
        const DrawnBox box = drawing_.box(node.id);
        if (box.kind == DrawnBox::Kind::Group ||
            (box.kind == DrawnBox::Kind::Written && nodesOf(node.id).empty()))
            continue;
        const std::string& op = box.kind == DrawnBox::Kind::Step
                                    ? compiled_->program().steps[box.index].op
                                    : document_.model().graph.nodes[node.id].op;
        if (!known.contains(op))
            known[op] = familyOf(op);
        if (const Family* family = known[op])
            notes[node.id].series = family->series;
    }
    for (const Family& family : kFamilies)
        if (std::ranges::any_of(known, [&](const auto& op) { return op.second == &family; }))
            legend.entries.push_back({tr(family.name), {.series = family.series}});
}

void Colouring::byBackend() {
    if (compiled_ == nullptr) {
        legend.note = tr("Only the compiled model's own nodes have back ends.");
        return;
    }
    const Program& program = compiled_->program();
    constexpr int kCopySeries = 3; // After those of the back end and its two fallbacks.
    std::vector<std::string> backends{program.backend};
    bool showsCopies = false;
    const auto colour = [&](int id, int step) {
        NodeNote& note = notes[id];
        if (isCopy(program.steps[step])) {
            note.series = kCopySeries;
            showsCopies = true;
            return;
        }
        const std::string& backend = program.steps[step].backend;
        if (std::ranges::count(backends, backend) == 0)
            backends.push_back(backend);
        // In a group, a fallback is what matters.
        note.series = std::max<int>(note.series.value_or(0),
                                    std::ranges::find(backends, backend) - backends.begin());
        if (drawing_.compiled && compiled_->partitions().size() > 1)
            note.text = tr("part %1").arg(compiled_->partitionOf(step));
    };
    forEachStep(colour);
    for (int series = 0; const std::string& backend : backends)
        legend.entries.push_back({qt(backend), {.series = series++}});
    if (showsCopies)
        legend.entries.push_back({tr("Copy"), {.series = kCopySeries}});
}

void Colouring::byPrecision() {
    if (compiled_ == nullptr) {
        legend.note = tr("Only the compiled model's own nodes have a precision.");
        return;
    }
    std::set<Precision> seen;
    forEachStep([&](int id, int step) {
        const std::optional<Precision> precision = compiled_->program().steps[step].precision;
        // In a group, the narrowest is what matters.
        if (NodeNote& note = notes[id]; precision && static_cast<int>(*precision) >= note.series) {
            note.series = static_cast<int>(*precision);
            note.text = qt(toText(*precision));
            seen.insert(*precision);
        }
    });
    for (const Precision precision : seen)
        legend.entries.push_back({qt(toText(precision)), {.series = static_cast<int>(precision)}});
}

void Colouring::bySensitivity(const ModelOptimisation* optimisation) {
    if (optimisation == nullptr || !optimisation->report || optimisation->report->layers.empty()) {
        legend.note = tr("Make the model faster on the Optimise page to measure its layers.");
        return;
    }
    std::unordered_map<SourceId, const QuantizeReport::Layer*> layers;
    for (const QuantizeReport::Layer& layer : optimisation->report->layers)
        if (!layer.sources.empty())
            layers[std::ranges::min(layer.sources)] = &layer;
    const auto ofNode = [&](SourceId id) {
        return layers.contains(id) ? layers.at(id)->sensitivity.value_or(0) : 0;
    };
    byAmount(
        ofNode,
        [&](int step) {
            const std::vector<SourceId>& sources = compiled_->program().steps[step].sources;
            return std::transform_reduce(sources.begin(), sources.end(), 0.0, std::plus(), ofNode);
        },
        [](double share) { return tr("%1%").arg(Units::number(100 * share)); });
    for (const auto& [id, layer] : layers)
        if (!drawing_.compiled && drawing_.boxShowing(id) == id &&
            (!layer->isInt8 || optimisation->keptInFloat.contains(layer->name)))
            notes[id].text = joinParts({notes[id].text, tr("float")});
    legend.note = tr("error in the outputs, with the layer alone in int8");
}

void Colouring::forEachStep(const std::function<void(int, int)>& visit) const {
    for (const GraphNode& node : drawing_.scene->nodes) {
        if (const DrawnBox box = drawing_.box(node.id); box.kind == DrawnBox::Kind::Step)
            visit(node.id, box.index);
        for (const SourceId source : nodesOf(node.id))
            for (const int step : compiled_->stepsOf(source))
                visit(node.id, step);
    }
}

void Colouring::byAmount(const std::function<double(SourceId)>& ofNode,
                         const std::function<double(int)>& ofStep, QString (*text)(double)) {
    double most = 0;
    for (const GraphNode& node : drawing_.scene->nodes) {
        const DrawnBox box = drawing_.box(node.id);
        double amount = box.kind == DrawnBox::Kind::Step ? ofStep(box.index) : 0;
        for (const SourceId source : nodesOf(node.id))
            amount += ofNode(source);
        if (amount != 0)
            notes[node.id] = {text(amount), std::max(amount, 0.0)};
        most = std::max(most, amount);
    }
    for (auto& [id, note] : notes)
        note.heat = most > 0 ? note.heat / most : 0;
    legend.hottest = text(most);
}

} // namespace arenascope
