#pragma once

#include "app/gui/session/session.h"

#include <QPushButton>

namespace arenascope {

/// The name of the model on show, with a menu that switches to the others and closes any.
class ModelSwitcher : public QPushButton {
    Q_OBJECT

public:
    explicit ModelSwitcher(Session& session);

    QSize minimumSizeHint() const override;

signals:
    void closeWanted(const arenascope::SharedModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showName();
    void fillMenu();

    Session& session_;
};

} // namespace arenascope
