#include "app/gui/model_switcher.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QMenu>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace arenascope {

ModelSwitcher::ModelSwitcher(Session& session) : session_(session) {
    setObjectName("models");
    setAccessibleDescription(tr("Switch to another open model, or close one"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    connect(menu(), &QMenu::aboutToShow, this, &ModelSwitcher::fillMenu);
    connect(&session, &Session::workspaceChanged, this, &ModelSwitcher::showName);
    hide();
}

QSize ModelSwitcher::minimumSizeHint() const {
    constexpr int kNarrowest = 60;
    return {kNarrowest, QPushButton::minimumSizeHint().height()};
}

/// A long name gives way, as in an ElidedLabel.
void ModelSwitcher::paintEvent(QPaintEvent*) {
    QStyleOptionButton option;
    initStyleOption(&option);
    if (const int lacking = sizeHint().width() - width(); lacking > 0) {
        const int room = fontMetrics().size(Qt::TextShowMnemonic, text()).width() - lacking;
        option.text = fontMetrics().elidedText(text(), Qt::ElideMiddle, room, Qt::TextShowMnemonic);
    }
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

void ModelSwitcher::showName() {
    const auto others = std::ssize(session_.workspace().models()) - 1;
    setVisible(others >= 0);
    if (others < 0)
        return;
    const QString name = buttonText(session_.workspace().nameOf(session_.model()));
    setText(others == 0 ? name : name + "  + " + Units::exact(others));
    setToolTip(plainToolTip(qt(session_.document()->model().source)));
}

void ModelSwitcher::fillMenu() {
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    auto* closing = new QMenu(tr("&Close"), menu());
    for (const SharedModel& model : session_.workspace().models()) {
        const QString name = buttonText(session_.workspace().nameOf(model));
        // Weak, since the menu lasts until it is next shown, and must not keep a closed model.
        const std::weak_ptr<WorkspaceModel> weak = model;
        QAction* action =
            menu()->addAction(name, this, [this, weak] { session_.switchTo(weak.lock()); });
        action->setCheckable(true);
        action->setChecked(model == session_.model());
        action->setToolTip(plainToolTip(qt(model->document->model().source)));
        closing->addAction(name, this, [this, weak] { emit closeWanted(weak.lock()); });
    }
    menu()->addSeparator();
    menu()->addMenu(closing);
}

} // namespace arenascope
