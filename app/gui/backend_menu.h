#pragma once

#include "app/gui/session/session.h"

#include <QComboBox>

namespace arenascope {

/// Chooses the session's back end. Its list says why one cannot be used, and what to know of it.
class BackendMenu : public QComboBox {
    Q_OBJECT

public:
    /// Of an item: the words under its name.
    static constexpr int kNoteRole = Qt::AccessibleDescriptionRole;

    explicit BackendMenu(Session& session);

    void showPopup() override;

private:
    void listItems();
    void showChoice();

    Session& session_;
};

} // namespace arenascope
