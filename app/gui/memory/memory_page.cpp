#include "app/gui/memory/memory_page.h"

#include "app/gui/session/messages.h"
#include "engine/core/resource_scope.h"
#include "engine/core/system.h"
#include "engine/measure/control.h"
#include "engine/requests/values.h"
#include "widgets/cards.h"
#include "widgets/fact_list.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace arenascope {
namespace {

constexpr int kMemorySampleMs = 250;

QString sizeText(std::size_t bytes) {
    return Units::bytes(static_cast<double>(bytes));
}

Fact blockFact(const ArenaBlock& block, const ArenaScene& arena) {
    return {block.name, sizeText(block.size),
            static_cast<double>(block.size) / std::max<double>(arena.bytes, 1)};
}

void listParts(const MemoryHolder& holder, int depth, Facts& facts) {
    for (const MemoryHolder& part : holder.parts) {
        if (part.bytes == 0)
            continue;
        facts.push_back({.name = QFileInfo(translated(part.name)).fileName(),
                         .value = sizeText(part.bytes),
                         .depth = depth});
        listParts(part, depth + 1, facts);
    }
}

} // namespace

MemoryPage::MemoryPage(Session& session, Focus& focus)
    : Page(session, focus), map_(new ArenaMap(ArenaMap::Axes::Shown)),
      scrubber_(new QSlider(Qt::Horizontal)), historyPlot_(new Plot), alive_(new FactList),
      aliveCard_(new Card(tr("What makes the peak"), alive_->scrolled())), holders_(new FactList),
      maxBatch_(new QSpinBox), limit_(new QLineEdit("512 MiB")), largestBatch_(plainLabel()) {
    historyPlot_->setObjectName("memoryHistory");
    alive_->setObjectName("alive");
    holders_->setObjectName("holders");
    mapCard_ = makeMapCard();
    auto* historyCard = new Card(tr("Memory while the batch changes (MiB)"), historyPlot_);
    historyCard->setNote(tr("move the Batch slider"));

    auto* charts = new QVBoxLayout;
    charts->addWidget(mapCard_, 2);
    charts->addWidget(historyCard, 1);
    auto* side = new QVBoxLayout;
    for (const auto& [card, stretch] : {std::pair{aliveCard_, 1},
                                        {new Card(tr("Who holds memory"), holders_->scrolled()), 1},
                                        {makePlanCard(), 0}}) {
        card->setFixedWidth(kSidePanelWidth);
        side->addWidget(card, stretch);
    }
    auto* body = new QHBoxLayout;
    body->addLayout(charts, 1);
    body->addLayout(side);
    QBoxLayout* column = makeColumn();
    column->addLayout(makeTotals());
    column->addLayout(body, 1);

    connect(&focus, &Focus::arenaChanged, this, &MemoryPage::showArena);
    connect(&focus, &Focus::stepChanged, this, &MemoryPage::showStep);
    connect(&focus, &Focus::selectionChanged, this, &Page::statusChanged);
    connect(
        &session, &Session::settingsChanged, this,
        [this] {
            if (isVisible())
                runIfNew();
        },
        Qt::QueuedConnection); // The session says so before it drops a Program that is too small.
    connect(&session, &Session::timesChanged, this, &MemoryPage::showHeapCalls);
    connect(&session, &Session::timesChanged, this, &MemoryPage::sampleMemory);
    connect(&session, &Session::cardMemoryKnown, this, &MemoryPage::showCardMemory);
    connect(&sampler_, &QTimer::timeout, this, &MemoryPage::sampleMemory);
    sampler_.start(kMemorySampleMs);
    sampleMemory();
}

QBoxLayout* MemoryPage::makeTotals() {
    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& name, const QString& explanation) {
        auto* tile = new StatTile(name, explanation);
        row->addWidget(tile, 1);
        return tile;
    };
    arenaBytes_ = add(tr("Arena"), tr("The one block that holds every activation and scratch"));
    lowerBound_ = add(tr("Lower bound"), tr("The most that is alive at once: no plan needs less"));
    noReuse_ = add(tr("Without reuse"), tr("If every buffer had memory of its own"));
    weights_ = add(tr("Weights"), tr("As held for running, after packing"));
    cache_ = add({}, tr("A language model's keys and values, at the largest batch"));
    cache_->figure().setObjectName("cacheBytes");
    cache_->hide();
    cardFree_ =
        add(tr("Free on the card"), tr("As its driver reports it, with every process counted"));
    cardFree_->figure().setObjectName("cardFree");
    cardFree_->hide();
    arenaBytes_->figure().setObjectName("arenaBytes");
    heapCalls_ = add(tr("Heap calls per run"),
                     tr("Calls of malloc and its kin during the first run, on every thread"));
    heapCalls_->figure().setObjectName("heapCalls");
    return row;
}

Card* MemoryPage::makeMapCard() {
    map_->setObjectName("memoryArena");
    focus().attach(map_);
    setFocusProxy(map_);
    scrubber_->setObjectName("scrubber");
    connect(scrubber_, &QSlider::valueChanged, &focus(), &Focus::selectStep);
    connect(map_, &ArenaMap::blockHovered, this, &MemoryPage::showHovered);

    whichArena_ = makeChoice("whichArena");
    whichArena_->setAccessibleName(tr("Which arena"));
    whichArena_->addItems({tr("The card's arena"), tr("The host's arena")});
    whichArena_->setFixedWidth(160);
    whichArena_->hide();
    connect(whichArena_, &QComboBox::currentIndexChanged, this,
            [this](int index) { focus().preferHostArena(index == 1); });

    auto* row = new QHBoxLayout;
    row->addWidget(whichArena_);
    addField(row, tr("Step"), scrubber_);
    addButton(row, "zoomIn", tr("Zoom in"), [this] { map_->zoom(2, map_->rect().center()); });
    QPushButton* whole = addButton(row, "showAll", tr("Show all"), [this] { map_->showAll(); });
    whole->setEnabled(false);
    connect(map_, &ArenaMap::zoomChanged, whole,
            [this, whole] { whole->setEnabled(map_->zoomed()); });

    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content);
    column->addWidget(map_, 1);
    column->addLayout(row);
    map_->setAccessibleName(tr("Address against step"));
    return new Card(map_->accessibleName(), content);
}

Card* MemoryPage::makePlanCard() {
    maxBatch_->setObjectName("maxBatch");
    maxBatch_->setRange(1, 65536);
    maxBatch_->setKeyboardTracking(false);
    maxBatch_->setToolTip(tr("Every batch up to this one runs with no allocation"));
    connect(maxBatch_, &QSpinBox::valueChanged, &session(), &Session::setMaxBatch);
    limit_->setObjectName("memoryLimit");
    limit_->setToolTip(tr("For the host's arena, inputs and outputs together"));
    connect(limit_, &QLineEdit::textChanged, this, &MemoryPage::showLargestBatch);
    largestBatch_->setObjectName("largestBatch");
    largestBatch_->setWordWrap(true);
    largestBatch_->setMinimumWidth(1);

    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content);
    column->setSpacing(kCardGap / 2);
    for (const auto& [name, field] :
         {std::pair<QString, QWidget*>{tr("Planned up to batch"), maxBatch_},
          {tr("Memory limit"), limit_}}) {
        auto* row = new QHBoxLayout;
        field->setFixedWidth(110);
        addField(row, name, field);
        column->addLayout(row);
    }
    column->addWidget(largestBatch_);
    return new Card({}, content);
}

void MemoryPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    sampleMemory();
    runIfNew();
}

void MemoryPage::runIfNew() {
    const bool isNew =
        triedProgram_.lock() != session().compiled() || triedBatch_ != session().batch();
    const bool othersMeasure = session().measuring() && !session().runJob().running();
    if (!isNew || othersMeasure)
        return;
    triedProgram_ = session().compiled();
    triedBatch_ = session().batch();
    if (!session().times() || session().times()->batch != triedBatch_)
        session().run();
}

void MemoryPage::showArena() {
    const Compiled* shown = focus().shown();
    const bool isOwn = shown == session().compiled().get();
    const QSignalBlocker scrubberBlocker(scrubber_);
    const QSignalBlocker batchBlocker(maxBatch_);
    scrubber_->setEnabled(shown != nullptr && !shown->program().steps.empty());
    maxBatch_->setEnabled(!shown || (isOwn && shown->program().batching != Batching::None));
    if (shown) {
        const Program& program = shown->program();
        const ArenaPlan& plan = focus().arena()->plan();
        arenaBytes_->setValue(sizeText(plan.arenaBytes));
        lowerBound_->setValue(sizeText(plan.lowerBoundBytes),
                              plan.lowerBoundBytes == plan.arenaBytes);
        noReuse_->setValue(sizeText(plan.noReuseBytes));
        weights_->setValue(sizeText(program.weightBytes));
        cache_->setVisible(program.cache.has_value());
        if (const auto& cache = program.cache) {
            cache_->setName((cache->growsInPlace ? tr("Cache of %1 tokens, in place")
                                                 : tr("Cache of %1 tokens, copied"))
                                .arg(Units::exact(cache->capacity)));
            cache_->setValue(sizeText(cache->bytes));
        }
        scrubber_->setRange(0, std::max(static_cast<int>(program.steps.size()) - 1, 0));
        maxBatch_->setValue(static_cast<int>(program.maxBatch));
        maxBatch_->setSingleStep(static_cast<int>(program.batchStep));
    } else {
        for (StatTile* tile : {arenaBytes_, lowerBound_, noReuse_, weights_, cache_})
            tile->setValue({});
    }
    showDevice();
    showHeapCalls();
    showHovered(std::nullopt);
    showLargestBatch();
}

void MemoryPage::showDevice() {
    const Compiled* shown = focus().shown();
    if (shown == nullptr) { // The tiles stay where they are while the model is compiled again.
        cardFree_->setValue({});
        return;
    }
    const Program& program = shown->program();
    const bool hasDevice = program.device != nullptr;
    cardFree_->setVisible(hasDevice);
    whichArena_->setVisible(hasDevice);
    arenaBytes_->setName(!hasDevice                               ? tr("Arena")
                         : focus().arena() == &shown->hostArena() ? tr("Host arena")
                                                                  : tr("Device arena"));
    mapCard_->setTitle(
        joinParts({map_->accessibleName(),
                   focus().arena() == &shown->hostArena() ? QString() : qt(program.card)}));
}

void MemoryPage::showCardMemory(const std::optional<DeviceMemory>& memory) {
    cardFree_->setValue(memory ? sizeText(memory->freeBytes) : QString());
    cardFree_->setName(memory ? tr("Free of the card's %1").arg(sizeText(memory->totalBytes))
                              : tr("Free on the card"));
}

void MemoryPage::showHeapCalls() {
    const std::optional<RunTimes>& run = session().times();
    if (!run)
        heapCalls_->setValue({});
    else if (!run->heap)
        heapCalls_->setValue(Units::count(std::nullopt));
    else
        heapCalls_->setValue(Units::count(run->heap->calls), run->heap->calls == 0);
}

void MemoryPage::showHovered(std::optional<int> block) {
    if (!block) {
        mapCard_->setNote(
            tr("blue: activations · violet: scratch · orange: selected · line: cursor"));
        return;
    }
    const ArenaBlock& hovered = map_->scene()->blocks[*block];
    mapCard_->setNote(joinParts({hovered.name, ArenaMap::describe(hovered)}));
}

void MemoryPage::showLargestBatch() {
    const Compiled* shown = focus().shown();
    const Result<std::size_t> limit = parseBytes(withDecimalPoint(limit_->text()).toStdString());
    if (!limit) {
        largestBatch_->setText(translated(limit.error()));
    } else if (!shown) {
        largestBatch_->clear();
    } else if (const Index batch = largestBatchWithin(shown->program(), *limit); batch < 1) {
        largestBatch_->setText(tr("No batch fits in %1.").arg(sizeText(*limit)));
    } else {
        const QString pattern = shown->program().device ? tr("Largest batch in %1 on the host: %2")
                                                        : tr("Largest batch in %1: %2");
        largestBatch_->setText(pattern.arg(sizeText(*limit), Units::exact(batch)));
    }
}

void MemoryPage::showStep() {
    const Compiled* shown = focus().shown();
    const std::optional<int> step = focus().step();
    Facts facts;
    if (shown && step) {
        const QSignalBlocker blocker(scrubber_);
        scrubber_->setValue(*step);
        const ArenaScene& arena = *focus().arena()->scene();
        aliveCard_->setTitle(step == focus().arena()->peakStep() ? tr("What makes the peak")
                                                                 : tr("Alive at the cursor"));
        facts.push_back({tr("Step %1").arg(*step + 1), arena.steps[*step]});
        for (const int index : focus().arena()->buffersAliveAt(*step))
            facts.push_back(blockFact(arena.blocks[index], arena));
    }
    alive_->setFacts(std::move(facts));
    emit statusChanged();
}

void MemoryPage::sampleMemory() {
    const MemoryHolder engine = whoHoldsMemory();
    const std::size_t resident = residentMemory();
    history_.add({steadyMilliseconds() / 1000, resident, engine.bytes, session().batch()});
    if (!isVisible())
        return;
    if (const Compiled* shown = focus().shown(); shown && shown->program().device)
        session().askCardMemory(shown->program().device);
    historyPlot_->setData(history_.chart());
    Facts facts;
    listParts(engine, 0, facts);
    explainArenas(facts);
    facts.push_back(
        {tr("Window, libraries, the rest"), sizeText(resident - std::min(resident, engine.bytes))});
    holders_->setFacts(std::move(facts));
}

void MemoryPage::explainArenas(Facts& facts) const {
    const Compiled* shown = focus().shown();
    if (shown == nullptr || shown->program().arena.arenaBytes == 0)
        return;
    const std::size_t each = shown->program().arena.arenaBytes;
    for (const std::size_t count : {2, 3, 4}) {
        const auto multiple = std::ranges::find_if(facts, [&](const Fact& fact) {
            return fact.name == translated(Message("arena")) &&
                   fact.value == sizeText(count * each);
        });
        if (multiple != facts.end())
            facts.insert(multiple + 1,
                         {.name = tr("%1 × %2: Live and each timed run have their own.")
                                      .arg(Units::exact(static_cast<Index>(count)), sizeText(each)),
                          .kind = Fact::Kind::Paragraph,
                          .depth = multiple->depth + 1});
    }
}

QString MemoryPage::status() const {
    if (!focus().shown() || !focus().buffer())
        return focus().stepText();
    const ArenaBlock& block = focus().arena()->scene()->blocks[*focus().buffer()];
    return tr("Selected: %1").arg(joinParts({block.name, ArenaMap::describe(block)}));
}

Result<Request> MemoryPage::request() const {
    PlanRequest request{session().request()};
    request.model.compile.maxBatch = maxBatch_->value();
    return request;
}

} // namespace arenascope
