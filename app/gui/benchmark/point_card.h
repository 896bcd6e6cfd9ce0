#pragma once

#include "engine/measure/point.h"
#include "widgets/cards.h"

namespace arenascope {

class Histogram;
class Plot;

/// One point's samples: how they are spread, and how they came in time.
class PointCard : public Card {
    Q_OBJECT

public:
    PointCard();

    /// With no point, or one that failed, the card hides.
    void setPoint(const SweepPoint* point);

private:
    explicit PointCard(QWidget* content);

    Histogram* histogram_;
    Plot* samples_;
};

} // namespace arenascope
