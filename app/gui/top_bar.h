#pragma once

#include "app/gui/session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;
class QTabBar;

namespace arenascope {

/// The switcher of models, the tabs, and the settings that hold for every page.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(Session& session);

    QTabBar& tabs() const { return *tabs_; }

signals:
    void openWanted();
    void closeWanted(const arenascope::SharedModel& model);

private:
    void connectControls();
    void showSession();

    Session& session_;
    QLabel* untrained_;
    QTabBar* tabs_;
    QSpinBox* threads_;
    QSlider* batch_; ///< Counts in units of `batchStep_`.
    QLabel* batchText_;
    QPushButton* run_;
    Index batchStep_ = 1;
};

} // namespace arenascope
