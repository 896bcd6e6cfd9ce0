#pragma once

#include "widgets/labels.h"

#include <QFrame>

class QPushButton;

namespace arenascope {

/// The space between cards, and round a page.
inline constexpr int kCardGap = 10;

/// A panel with a title, a quiet note at the title's right, and content.
class Card : public QFrame {
public:
    /// With an empty title, there is no title row.
    Card(const QString& title, QWidget* content);

    void setTitle(const QString& title) { title_->setText(title); }
    void setNote(const QString& note) { note_->setText(note); }

private:
    ElidedLabel* title_ = new ElidedLabel(Look::Strong);
    ElidedLabel* note_ = new ElidedLabel(Look::Muted);
};

/// One large figure under its name.
class StatTile : public QFrame {
public:
    StatTile(const QString& name, const QString& explanation);

    void setName(const QString& name) { name_->setText(name); }
    /// An empty value shows as a dash. A `good` one is as good as it can be, and is coloured so.
    void setValue(const QString& value, bool good = false);
    QLabel& figure() const { return *value_; }

private:
    QLabel* name_ = plainLabel({}, Look::Muted);
    QLabel* value_ = plainLabel({}, Look::Figure);
};

/// A message in the place that it is about. It takes no room while it has nothing to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Note, Answer, Warning, Error };

    Banner();

    /// Errors can be dismissed. With an `action`, a button offers it.
    void present(Tone tone, const QString& text, const QString& action = {});
    void dismiss();
    /// In every tone.
    void setDismissible() { isDismissible_ = true; }
    /// Empty while nothing is shown.
    QString text() const { return text_; }

signals:
    void actionChosen();
    /// By the user, who has read this.
    void dismissed(const QString& text);

private:
    QString text_;
    QLabel* label_ = plainLabel();
    QPushButton* action_;
    QPushButton* close_;
    bool isDismissible_ = false;
};

} // namespace arenascope
