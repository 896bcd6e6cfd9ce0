#pragma once

#include "engine/vision/recipes/recipe.h"

#include <QString>

// A recipe's values as they are typed. Numbers have a decimal point, as in a recipe's file, and
// may be fractions such as 1/255. A reader that returns false has changed nothing.

namespace arenascope {

using InputSize = std::optional<std::array<Index, 2>>;

QString typedForm(int value);
QString typedForm(float value);
QString typedForm(const std::array<float, 3>& channels);
QString typedForm(const std::array<Index, 2>& sides);
QString typedForm(const InputSize& size);
QString typedForm(const std::vector<Column>& columns);

bool readTyped(const QString& text, int& value);
bool readTyped(const QString& text, float& value);
/// One number stands for all three.
bool readTyped(const QString& text, std::array<float, 3>& channels);
bool readTyped(const QString& text, std::array<Index, 2>& sides);
/// The height, and then the width.
bool readTyped(const QString& text, InputSize& size);
bool readTyped(const QString& text, std::vector<Column>& columns);

} // namespace arenascope
