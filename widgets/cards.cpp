#include "widgets/cards.h"

#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStyle>

#include <array>

namespace arenascope {

Card::Card(const QString& title, QWidget* content) {
    setObjectName("card");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    auto* header = new QHBoxLayout;
    header->addWidget(title_, 1);
    header->addWidget(note_);
    column->addLayout(header);
    column->addWidget(content, 1);

    setTitle(title);
    if (title.isEmpty()) {
        title_->hide();
        note_->hide();
    } else {
        content->setAccessibleName(title);
    }
}

StatTile::StatTile(const QString& name, const QString& explanation) {
    setObjectName("card");
    setToolTip(explanation);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 14, 8);
    column->setSpacing(0);
    column->addWidget(name_);
    column->addWidget(value_);
    setName(name);
    setValue({});
}

void StatTile::setValue(const QString& value, bool good) {
    value_->setProperty("good", good);
    style()->unpolish(value_);
    style()->polish(value_);
    value_->setText(value.isEmpty() ? "–" : value);
}

Banner::Banner() : action_(new QPushButton), close_(new QPushButton(tr("Dismiss"))) {
    setObjectName("banner");
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A path with no space in it must not widen the window.
    label_->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 8, 8);
    row->addWidget(label_, 1);
    row->addWidget(action_);
    row->addWidget(close_);
    connect(action_, &QPushButton::clicked, this, &Banner::actionChosen);
    connect(close_, &QPushButton::clicked, this, [this] {
        const QString read = text_;
        dismiss();
        emit dismissed(read);
    });
    hide();
}

void Banner::present(Tone tone, const QString& text, const QString& action) {
    constexpr int kMostLines = 5;
    constexpr int kMostCharacters = 900;
    text_ = text;
    const QString brief = text.section('\n', 0, kMostLines - 1).left(kMostCharacters);
    label_->setText(brief == text ? text : brief + " …");
    label_->setToolTip(brief == text ? QString() : plainToolTip(text));
    action_->setText(action);
    action_->setVisible(!action.isEmpty());
    close_->setVisible(isDismissible_ || tone == Tone::Error);

    constexpr std::array names{"note", "answer", "warning", "error"};
    setProperty("tone", names[static_cast<int>(tone)]);
    for (QWidget* widget : std::array<QWidget*, 2>{this, label_}) {
        style()->unpolish(widget);
        style()->polish(widget);
    }
    show();
}

void Banner::dismiss() {
    text_.clear();
    hide();
}

} // namespace arenascope
