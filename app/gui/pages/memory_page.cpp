#include "app/gui/pages/memory_page.h"

#include "widgets/cards.h"
#include "widgets/fact_list.h"
#include "widgets/plot.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace arenascope {
namespace {

Fact blockFact(const ArenaBlock& block, const ArenaScene& arena) {
    const auto size = static_cast<double>(block.size);
    return {block.name, Units::bytes(size), size / std::max<double>(arena.bytes, 1)};
}

} // namespace

MemoryPage::MemoryPage(Session& session, Focus& focus)
    : Page(session, focus), liveBytes_(new Plot),
      liveBytesCard_(new Card(tr("Alive at each step"), liveBytes_)), alive_(new FactList),
      aliveCard_(new Card(tr("What makes the peak"), alive_->scrolled())), largest_(new FactList),
      maxBatch_(new QSpinBox) {
    auto* map = new ArenaMap(ArenaMap::Axes::Shown);
    map->setObjectName("memoryArena");
    focus.attach(map);
    setFocusProxy(map);
    auto* mapCard = new Card(tr("Address against step"), map);
    mapCard->setNote(tr("blue: activations · violet: scratch · orange: selected · line: cursor"));

    auto* charts = new QVBoxLayout;
    charts->addWidget(mapCard, 2);
    charts->addWidget(liveBytesCard_, 1);
    auto* side = new QVBoxLayout;
    side->addWidget(aliveCard_, 1);
    auto* largestCard = new Card(tr("Largest buffers"), largest_->scrolled());
    largestCard->setFixedWidth(kSidePanelWidth);
    side->addWidget(largestCard, 1);
    side->addWidget(makePlanCard());
    aliveCard_->setFixedWidth(kSidePanelWidth);
    auto* body = new QHBoxLayout;
    body->addLayout(charts, 1);
    body->addLayout(side);
    QBoxLayout* column = makeColumn();
    column->addLayout(makeTotals());
    column->addLayout(body, 1);

    connect(&focus, &Focus::arenaChanged, this, &MemoryPage::showArena);
    connect(&focus, &Focus::stepChanged, this, &MemoryPage::showStep);
    connect(&focus, &Focus::selectionChanged, this, &Page::statusChanged);
}

QBoxLayout* MemoryPage::makeTotals() {
    totals_ = {
        {new StatTile(tr("Arena"), tr("The one block that holds every activation and scratch")),
         [](const Program& program) { return program.arena.arenaBytes; }},
        {new StatTile(tr("Lower bound"), tr("The most that is alive at once: no plan needs less")),
         [](const Program& program) { return program.arena.lowerBoundBytes; }},
        {new StatTile(tr("Without reuse"), tr("If every buffer had memory of its own")),
         [](const Program& program) { return program.arena.noReuseBytes; }},
        {new StatTile(tr("Weights"), tr("As held for running, after packing")),
         [](const Program& program) { return program.weightBytes; }},
        {new StatTile(tr("Inputs and outputs"), tr("At their largest, outside the arena")),
         [](const Program& program) { return program.portBytes; }},
    };
    auto* row = new QHBoxLayout;
    for (const Total& total : totals_)
        row->addWidget(total.tile, 1);
    return row;
}

QWidget* MemoryPage::makePlanCard() {
    maxBatch_->setObjectName("maxBatch");
    maxBatch_->setRange(1, 65536);
    maxBatch_->setKeyboardTracking(false);
    connect(maxBatch_, &QSpinBox::valueChanged, &session(), &Session::setMaxBatch);

    QLabel* name = plainLabel(tr("Largest batch"));
    name->setBuddy(maxBatch_);
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(maxBatch_);
    QLabel* promise = plainLabel(tr("Every batch up to this one runs in this arena."), Look::Muted);
    promise->setWordWrap(true);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(row);
    column->addWidget(promise);
    auto* card = new Card(tr("Plan"), content);
    card->setFixedWidth(kSidePanelWidth);
    return card;
}

void MemoryPage::showArena() {
    const Compiled* shown = focus().shown();
    for (const Total& total : totals_) {
        total.tile->setValue(
            shown ? Units::bytes(static_cast<double>(total.bytes(shown->program()))) : QString());
    }
    if (shown) {
        const QSignalBlocker blocker(maxBatch_);
        maxBatch_->setValue(static_cast<int>(shown->program().maxBatch));
        maxBatch_->setSingleStep(static_cast<int>(shown->program().batchStep));
    }
    maxBatch_->setEnabled(!shown || (shown == session().compiled().get() &&
                                     shown->program().batching != Batching::None));
    showLiveBytes();
    showLargest();
}

void MemoryPage::showLiveBytes() {
    if (!focus().shown() || focus().shown()->arena()->steps.empty()) {
        liveBytes_->setData({});
        return;
    }
    const ArenaScene& arena = *focus().shown()->arena();
    const bool large = arena.bytes >= 1 << 20;
    const double unit = large ? 1 << 20 : 1 << 10;
    liveBytesCard_->setTitle(large ? tr("Alive at each step (MiB)")
                                   : tr("Alive at each step (KiB)"));

    const int count = static_cast<int>(arena.steps.size());
    PlotSeries alive{.style = PlotSeries::Style::Steps};
    for (int step = 0; step < count; ++step) {
        const auto bytes = static_cast<double>(arena.liveBytes[step]);
        alive.points.push_back({.x = step + 0.5,
                                .y = bytes / unit,
                                .toolTip = joinParts({arena.steps[step], Units::bytes(bytes)})});
    }
    alive.points.push_back({count + 0.5, alive.points.back().y});
    const double size = static_cast<double>(arena.bytes) / unit;
    const PlotSeries whole{
        .name = tr("arena"), .colour = 5, .points = {{0.5, size}, {count + 0.5, size}}};

    PlotData data{.series = {whole, alive}, .xTicks = {{0.5}}};
    const int every = wholeTickStep(count, 12);
    for (int step = every; step <= count; step += every)
        data.xTicks.push_back({static_cast<double>(step), Units::exact(step)});
    data.xTicks.push_back({count + 0.5});
    liveBytes_->setData(std::move(data));
}

void MemoryPage::showLargest() {
    constexpr std::size_t kListed = 5;
    Facts facts;
    if (const Compiled* shown = focus().shown()) {
        const ArenaScene& arena = *shown->arena();
        std::vector<ArenaBlock> largest(std::min(arena.blocks.size(), kListed));
        std::ranges::partial_sort_copy(arena.blocks, largest, std::greater(), &ArenaBlock::size,
                                       &ArenaBlock::size);
        for (const ArenaBlock& block : largest)
            facts.push_back(blockFact(block, arena));
    }
    largest_->setFacts(std::move(facts));
}

void MemoryPage::showStep() {
    const Compiled* shown = focus().shown();
    const std::optional<int> step = focus().step();
    Facts facts;
    if (shown && step) {
        const ArenaScene& arena = *shown->arena();
        aliveCard_->setTitle(step == shown->peakStep() ? tr("What makes the peak")
                                                       : tr("Alive at the cursor"));
        facts.push_back({tr("Step %1").arg(*step + 1), arena.steps[*step]});
        for (const int index : shown->buffersAliveAt(*step))
            facts.push_back(blockFact(arena.blocks[index], arena));
    }
    alive_->setFacts(std::move(facts));
    emit statusChanged();
}

QString MemoryPage::status() const {
    if (!focus().shown() || !focus().buffer())
        return focus().stepText();
    const ArenaBlock& block = focus().shown()->arena()->blocks[*focus().buffer()];
    return tr("Selected: %1").arg(joinParts({block.name, ArenaMap::describe(block)}));
}

QStringList MemoryPage::command() const {
    return compileCommand("plan") << "--max-batch" << QString::number(maxBatch_->value());
}

} // namespace arenascope
