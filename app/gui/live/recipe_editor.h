#pragma once

#include "app/gui/live/recipe_keeper.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace arenascope {

class Banner;
class RecipeForm;

/// Chooses, edits, opens and saves the recipe.
class RecipeEditor : public QWidget {
    Q_OBJECT

public:
    explicit RecipeEditor(RecipeKeeper& keeper);

signals:
    void saveWanted();

private:
    QLayout* makeTools();
    void addPreprocessing();
    void addSize();
    bool hasFixedSize() const;
    void addDecoding();
    void addSecondModel();
    void showRecipe();

    RecipeKeeper& keeper_;
    QComboBox* base_;
    QPushButton* save_ = nullptr;
    Banner* mistake_;
    RecipeForm* form_;
    QLineEdit* size_ = nullptr;
    QLabel* secondNotes_ = nullptr;
};

} // namespace arenascope
