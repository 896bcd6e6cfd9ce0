#pragma once

#include "engine/vision/recipes/recipe.h"

#include <QWidget>

#include <functional>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace arenascope {

/// Rows of controls, each of which shows and changes one part of a recipe.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    template <class Value>
    using Getter = std::function<Value(const Recipe&)>;
    template <class Value>
    using Setter = std::function<void(Recipe&, const Value&)>;
    /// False if the text makes no sense.
    using Reader = std::function<bool(Recipe&, const QString&)>;

    struct Line {
        QString name; ///< The control's, by which tests find it.
        QString label;
        QString hint;
        Getter<bool> bears; ///< Null for a row that is always shown.
    };
    /// A value that is nothing, one of some names, or a file.
    struct Picks {
        QString nothing;
        std::vector<std::string> names;
        QString fileFilter;
    };

    RecipeForm();

    void addHeading(const QString& text, Getter<bool> bears = {});
    /// A quiet paragraph, for the caller to fill in.
    QLabel* addNote(Getter<bool> bears);
    void addChoice(const Line& line, const QStringList& items, Getter<int> get, Setter<int> set);
    /// It is read whenever the typing pauses.
    QLineEdit* addText(const Line& line, Getter<QString> get, Reader read);
    void addPick(const Line& line, const Picks& picks, Getter<std::string> get,
                 Setter<std::string> set);

    void present(const Recipe& recipe);

signals:
    void edited(const arenascope::Recipe& recipe);
    /// Empty once it has been put right.
    void mistyped(const QString& message);

protected:
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    struct Binding {
        QWidget* control;
        Getter<bool> bears;
        std::function<void()> refresh;
    };

    void addRow(const Line& line, QWidget* control, std::function<void()> refresh);
    void change(const std::function<void(Recipe&)>& action);

    QFormLayout* rows_;
    std::vector<Binding> bindings_;
    Recipe recipe_;
};

} // namespace arenascope
