#pragma once

#include "app/gui/pages/page.h"

class QSpinBox;

namespace arenascope {

class Card;
class FactList;
class Plot;
class StatTile;

/// Where the memory goes: the totals, the arena as address against step, and what fills it.
class MemoryPage : public Page {
    Q_OBJECT

public:
    MemoryPage(Session& session, Focus& focus);

    QString status() const override;
    QStringList command() const override;
    void fill() override {}

private:
    struct Total {
        StatTile* tile;
        std::size_t (*bytes)(const Program&);
    };

    QBoxLayout* makeTotals();
    QWidget* makePlanCard();
    void showArena();
    void showLiveBytes();
    void showLargest();
    void showStep();

    std::vector<Total> totals_;
    Plot* liveBytes_;
    Card* liveBytesCard_;
    FactList* alive_;
    Card* aliveCard_;
    FactList* largest_;
    QSpinBox* maxBatch_;
};

} // namespace arenascope
