#include "app/gui/backend_menu.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace arenascope {
namespace {

constexpr int kBackendListWidth = 380;

class NotedItemDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QRect text(0, 0, kBackendListWidth - kPadding.left() - kPadding.right(), 0);
        if (const QString note = noteOf(index); !note.isEmpty())
            text.setHeight(
                QFontMetrics(smallFont(option.font)).boundingRect(text, kWrapped, note).height());
        return (text.size() + QSize(0, option.fontMetrics.height())).grownBy(kPadding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool usable = index.flags().testFlag(Qt::ItemIsEnabled);
        const bool chosen = usable && option.state.testFlag(QStyle::State_Selected);
        const QRect text = option.rect.marginsRemoved(kPadding);
        painter->save();
        painter->fillRect(option.rect,
                          chosen ? blend(theme().card, theme().accent, 0.2) : theme().card);
        painter->setFont(option.font);
        painter->setPen(usable ? theme().text : theme().muted);
        painter->drawText(text, Qt::AlignTop, index.data().toString());
        painter->setFont(smallFont(option.font));
        painter->setPen(theme().muted);
        painter->drawText(text.adjusted(0, option.fontMetrics.height(), 0, 0), kWrapped,
                          noteOf(index));
        painter->restore();
    }

private:
    static constexpr QMargins kPadding{10, 5, 10, 5};
    static constexpr int kWrapped = Qt::TextWordWrap;

    static QString noteOf(const QModelIndex& index) {
        return index.data(BackendMenu::kNoteRole).toString();
    }
};

} // namespace

BackendMenu::BackendMenu(Session& session) : machine_(session.machine()) {
    setObjectName("backend");
    setAccessibleName(tr("Back end"));
    setItemDelegate(new NotedItemDelegate(this));
    connect(this, &QComboBox::textActivated, this, &BackendMenu::choose);
    connect(&session, &Session::backendsChanged, this, &BackendMenu::listItems);
    connect(&machine_, &MachineChoice::changed, this, [this] {
        clear();
        listItems();
    });
    connect(&machine_, &MachineChoice::settingChanged, this, &BackendMenu::showChoice);
    listItems();
}

void BackendMenu::showPopup() {
    view()->setMinimumWidth(kBackendListWidth + 2 * view()->frameWidth());
    QComboBox::showPopup();
}

QSize BackendMenu::sizeHint() const {
    return sizeForCurrentText(*this);
}

void BackendMenu::listItems() {
    for (const ListedBackend& backend : machine_.backends()) {
        listItem(backend.name, backend.whyUnusable,
                 backend.caveat ? sentence(*backend.caveat) : QString());
        for (const auto& [precision, whyUnusable] : backend.precisions)
            listItem(
                backendText(backend.name, precision), whyUnusable,
                tr("Multiplies in %1, which is faster and less exact.").arg(qt(toText(precision))));
    }
    showChoice();
}

/// In place, since the list may be open. The back ends never change their order.
void BackendMenu::listItem(const std::string& choice, const std::optional<Error>& whyUnusable,
                           const QString& note) {
    const QString text = qt(choice);
    if (findText(text) < 0)
        addItem(text);
    QStringList notes{whyUnusable ? tr("Not usable: %1").arg(translated(*whyUnusable)) : QString(),
                      note};
    notes.removeAll(QString());
    QStandardItem* item = static_cast<QStandardItemModel*>(model())->item(findText(text));
    item->setEnabled(!whyUnusable);
    item->setData(notes.join('\n'), kNoteRole);
}

void BackendMenu::choose(const QString& text) {
    CompileOptions options = machine_.setting();
    takeBackend(options); // A precision that the menu does not offer came from a flag, and stays.
    machine_.setBackend(onBackend(options, text.toStdString()));
}

void BackendMenu::showChoice() {
    CompileOptions options = machine_.setting();
    setCurrentText(qt(takeBackend(options)));
    updateGeometry();
    const QString note = currentData(kNoteRole).toString();
    setToolTip(note.isEmpty() ? accessibleName() : plainToolTip(note));
}

} // namespace arenascope
