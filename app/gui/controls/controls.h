#pragma once

#include <QString>

#include <functional>

class QBoxLayout;
class QComboBox;
class QPushButton;
class QWidget;

namespace arenascope {

// `name` is the object's, by which tests find it.

QPushButton* addButton(QBoxLayout* row, const QString& name, const QString& text,
                       std::function<void()> action);

/// With a label before it.
void addField(QBoxLayout* row, const QString& name, QWidget* field);

/// For names from a model, which may be of any length: it takes the width that it is given.
QComboBox* makeChoice(const QString& name);

} // namespace arenascope
