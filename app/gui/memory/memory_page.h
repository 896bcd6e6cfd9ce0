#pragma once

#include "app/gui/memory/memory_history.h"
#include "app/gui/page.h"
#include "widgets/fact_list.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace arenascope {

class Card;
class FactList;
class StatTile;

/// Where the memory goes: the totals, the arena as address against step, what fills it, and who
/// holds the rest. While it is in sight, each new batch is run once, so that its cost shows.
class MemoryPage : public Page {
    Q_OBJECT

public:
    MemoryPage(Session& session, Focus& focus);

    QString status() const override;
    Result<Request> request() const override;
    void fill() override { runIfNew(); }
    bool filled() const override { return Page::filled() && !session().asksCardMemory(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QBoxLayout* makeTotals();
    Card* makeMapCard();
    Card* makePlanCard();
    void runIfNew();
    void showArena();
    void showDevice();
    void showCardMemory(const std::optional<DeviceMemory>& memory);
    void showHeapCalls();
    void showHovered(std::optional<int> block);
    void showLargestBatch();
    void showStep();
    void sampleMemory();
    /// Says, under a model's arena, why it is a multiple of the plan's.
    void explainArenas(Facts& facts) const;

    /// What was last run, or failed to. Weak, so that it keeps no weights alive.
    std::weak_ptr<const Compiled> triedProgram_;
    Index triedBatch_ = 0;
    MemoryHistory history_;
    QTimer sampler_;

    StatTile* arenaBytes_ = nullptr;
    StatTile* lowerBound_ = nullptr;
    StatTile* noReuse_ = nullptr;
    StatTile* weights_ = nullptr;
    StatTile* cache_ = nullptr;
    StatTile* cardFree_ = nullptr;
    StatTile* heapCalls_ = nullptr;
    QComboBox* whichArena_ = nullptr;
    ArenaMap* map_;
    QSlider* scrubber_;
    Card* mapCard_ = nullptr;
    Plot* historyPlot_;
    FactList* alive_;
    Card* aliveCard_;
    FactList* holders_;
    QSpinBox* maxBatch_;
    QLineEdit* limit_;
    QLabel* largestBatch_;
};

} // namespace arenascope
