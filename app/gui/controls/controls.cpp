#include "app/gui/controls/controls.h"

#include "widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace arenascope {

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

void addField(QBoxLayout* row, const QString& name, QWidget* field) {
    QLabel* label = plainLabel(name, Look::Muted);
    label->setBuddy(field);
    row->addWidget(label);
    row->addWidget(field);
}

} // namespace arenascope
