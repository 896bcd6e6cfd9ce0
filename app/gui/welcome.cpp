#include "app/gui/welcome.h"

#include "app/gui/samples.h"
#include "widgets/cards.h"

#include <QBoxLayout>
#include <QIcon>
#include <QPushButton>

namespace arenascope {

Welcome::Welcome() {
    QLabel* icon = plainLabel();
    icon->setPixmap(QIcon(":/icons/arenascope.svg").pixmap(72, 72));
    auto* open = new QPushButton(tr("Open a model…"));
    setLook(open, Look::Primary);
    setFocusProxy(open);
    connect(open, &QPushButton::clicked, this, &Welcome::openWanted);
    auto* fetch = new QPushButton(tr("Get a model…"));
    fetch->setObjectName("get a model");
    connect(fetch, &QPushButton::clicked, this, &Welcome::fetchWanted);
    auto* models = new QHBoxLayout;
    models->addStretch();
    models->addWidget(open);
    models->addWidget(fetch);
    models->addStretch();

    auto* samples = new QHBoxLayout;
    samples->addStretch();
    for (const SampleChoice& sample : sampleChoices()) {
        auto* button = new QPushButton(sample.title);
        connect(button, &QPushButton::clicked, this,
                [this, source = sample.source] { emit sampleChosen(source); });
        samples->addWidget(button);
    }
    samples->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setSpacing(kCardGap + 4);
    column->addStretch(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             icon, plainLabel(tr("See a model's graph, memory and speed"), Look::Figure),
             plainLabel(tr("Open an ONNX, TFLite or MXNet model, or drop one on this window."),
                        Look::Muted)})
        column->addWidget(widget, 0, Qt::AlignHCenter);
    column->addLayout(models);
    column->addSpacing(2 * kCardGap);
    column->addWidget(plainLabel(tr("Or start with a sample"), Look::Muted), 0, Qt::AlignHCenter);
    column->addLayout(samples);
    column->addStretch(3);
}

} // namespace arenascope
