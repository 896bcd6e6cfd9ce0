#pragma once

#include "app/gui/session/session.h"

#include <QComboBox>

namespace arenascope {

/// Chooses among the machine's back ends, and its precision where it offers several. Its list says
/// why one cannot be used, and what to know of it.
class BackendMenu : public QComboBox {
    Q_OBJECT

public:
    /// Of an item: the words under its name.
    static constexpr int kNoteRole = Qt::AccessibleDescriptionRole;

    explicit BackendMenu(Session& session);

    void showPopup() override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void listItems();
    void listItem(const std::string& choice, const std::optional<Error>& whyUnusable,
                  const QString& note);
    void choose(const QString& text);
    void showChoice();

    MachineChoice& machine_;
};

} // namespace arenascope
