#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QBoxLayout;
class QComboBox;
class QLineEdit;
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
/// As wide as its longest item, up to a limit.
QComboBox* makeFittingChoice(const QString& name);
/// For one whose longest item would take too much room: what its current one needs, up to that
/// limit.
QSize sizeForCurrentText(const QComboBox& choice);

QLineEdit* makeLine(const QString& name, const QString& hint);

} // namespace arenascope
