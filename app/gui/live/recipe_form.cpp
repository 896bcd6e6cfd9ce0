#include "app/gui/live/recipe_form.h"

#include "app/gui/controls/controls.h"
#include "app/gui/files.h"
#include "app/gui/session/messages.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_json.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QTimer>

namespace arenascope {

RecipeForm::RecipeForm() : rows_(new QFormLayout(this)) {
    setObjectName("panelContent");
    rows_->setContentsMargins(0, 0, 4, 0);
    rows_->setVerticalSpacing(4);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void RecipeForm::addHeading(const QString& text, Getter<bool> bears) {
    QLabel* heading = plainLabel(text, Look::Strong);
    heading->setContentsMargins(0, 6, 0, 0);
    rows_->addRow(heading);
    bindings_.push_back({heading, std::move(bears)});
}

QLabel* RecipeForm::addNote(Getter<bool> bears) {
    QLabel* note = plainLabel({}, Look::Muted);
    note->setWordWrap(true);
    note->setMinimumWidth(1);
    rows_->addRow(note);
    bindings_.push_back({note, std::move(bears)});
    return note;
}

void RecipeForm::addRow(const Line& line, QWidget* control, std::function<void()> refresh) {
    control->setObjectName(line.name);
    control->setAccessibleName(line.label);
    control->setToolTip(line.hint);
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    rows_->addRow(plainLabel(line.label, Look::Muted), control);
    bindings_.push_back({control, line.bears, std::move(refresh)});
}

/// Scrolling the form must not turn the choices that pass under the pointer.
bool RecipeForm::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore();
    return true;
}

void RecipeForm::change(const std::function<void(Recipe&)>& action) {
    Recipe changed = recipe_;
    action(changed);
    if (recipeJson(changed) != recipeJson(recipe_))
        emit edited(changed);
}

void RecipeForm::addChoice(const Line& line, const QStringList& items, Getter<int> get,
                           Setter<int> set) {
    QComboBox* choice = makeChoice(line.name);
    choice->addItems(items);
    connect(choice, &QComboBox::activated, this, [this, set = std::move(set)](int index) {
        change([&](Recipe& recipe) { set(recipe, index); });
    });
    addRow(line, choice,
           [this, choice, get = std::move(get)] { choice->setCurrentIndex(get(recipe_)); });
}

QLineEdit* RecipeForm::addText(const Line& line, Getter<QString> get, Reader read) {
    constexpr int kTypingPauseMs = 350;
    auto* field = new QLineEdit;
    auto* pause = new QTimer(field);
    pause->setSingleShot(true);
    pause->setInterval(kTypingPauseMs);
    const auto commit = [this, field, bears = line.bears, read = std::move(read)] {
        if (bears && !bears(recipe_))
            return true;
        bool understood = false;
        change([&](Recipe& recipe) { understood = read(recipe, field->text()); });
        return understood;
    };
    connect(field, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, commit);
    connect(field, &QLineEdit::editingFinished, this, [this, field, pause, commit, line] {
        if (!field->isModified())
            return;
        pause->stop();
        const bool understood = commit();
        field->setModified(false);
        emit mistyped(understood
                          ? QString()
                          : tr("%1 cannot be “%2”. %3").arg(line.label, field->text(), line.hint));
    });
    addRow(line, field, [this, field, get = std::move(get)] {
        if (!field->isModified() && field->text() != get(recipe_)) {
            field->setText(get(recipe_));
            field->setCursorPosition(0);
        }
    });
    return field;
}

void RecipeForm::addPick(const Line& line, const Picks& picks, Getter<std::string> get,
                         Setter<std::string> set) {
    QComboBox* choice = makeChoice(line.name);
    const auto refresh = [this, choice, picks, get = std::move(get)] {
        choice->clear();
        choice->addItem(picks.nothing, QString(""));
        for (const std::string& name : picks.names)
            choice->addItem(qt(name), qt(name));
        const QString value = qt(get(recipe_));
        if (!value.isEmpty() && choice->findData(value) < 0) {
            choice->addItem(isRecipeJson(get(recipe_)) ? tr("custom")
                                                       : oneLine(QFileInfo(value).fileName()),
                            value);
        }
        choice->addItem(tr("From a file…"));
        choice->setCurrentIndex(value.isEmpty() ? 0 : choice->findData(value));
    };
    const auto take = [this, set = std::move(set)](const QString& value) {
        change([&](Recipe& recipe) { set(recipe, value.toStdString()); });
    };
    connect(
        choice, &QComboBox::activated, this,
        [this, choice, refresh, take, title = line.label, filter = picks.fileFilter](int index) {
            if (index + 1 < choice->count()) {
                take(choice->itemData(index).toString());
                return;
            }
            refresh();
            askForFile(this, title, filter, take);
        });
    addRow(line, choice, refresh);
}

void RecipeForm::present(const Recipe& recipe) {
    recipe_ = recipe;
    for (const Binding& binding : bindings_) {
        const bool bears = !binding.bears || binding.bears(recipe_);
        rows_->setRowVisible(binding.control, bears);
        if (bears && binding.refresh)
            binding.refresh();
    }
}

} // namespace arenascope
