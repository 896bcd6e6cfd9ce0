#include "app/gui/controls/controls.h"

#include "widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QStyleOptionComboBox>

namespace arenascope {
namespace {

constexpr int kWidestChoice = 220;

} // namespace

QPushButton* addButton(QBoxLayout* row, const QString& name, const QString& text,
                       std::function<void()> action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    row->addWidget(button);
    return button;
}

QComboBox* makeChoice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(8);
    return choice;
}

QComboBox* makeFittingChoice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMaximumWidth(kWidestChoice);
    return choice;
}

QSize sizeForCurrentText(const QComboBox& choice) {
    QStyleOptionComboBox option;
    option.initFrom(&choice);
    const QSize size = choice.style()->sizeFromContents(
        QStyle::CT_ComboBox, &option, choice.fontMetrics().size(0, choice.currentText()), &choice);
    return {std::min(size.width(), kWidestChoice), choice.QComboBox::sizeHint().height()};
}

QLineEdit* makeLine(const QString& name, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    return field;
}

void addField(QBoxLayout* row, const QString& name, QWidget* field) {
    QLabel* label = plainLabel(name, Look::Muted);
    label->setBuddy(field);
    row->addWidget(label);
    row->addWidget(field);
}

} // namespace arenascope
