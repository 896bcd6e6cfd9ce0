#include "app/gui/welcome.h"

#include "app/gui/controls/controls.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace arenascope {

Welcome::Welcome() : recent_(new QWidget) {
    auto* models = new QHBoxLayout;
    resume_ = addButton(models, "resume", tr("Go on where you left off"),
                        [this] { emit chosen(previous_); });
    setLook(resume_, Look::Primary);
    QPushButton* open =
        addButton(models, "open a model", tr("Open…"), [this] { emit openWanted(); });
    setFocusProxy(open);
    addButton(models, "get a model", tr("Get a model…"), [this] { emit fetchWanted(); });
    auto* samples = new QHBoxLayout;
    samples->addWidget(plainLabel(tr("Built in"), Look::Muted));
    for (const SampleChoice& sample : sampleChoices())
        addChoice(samples, sample.source, sample.title, sample.source);
    auto* recent = new QHBoxLayout(recent_);
    recent->setContentsMargins(0, 0, 0, 0);
    recent->addWidget(plainLabel(tr("Recent"), Look::Muted));

    auto* column = new QVBoxLayout(this);
    column->setSpacing(kCardGap + 2);
    const auto addLine = [column](QWidget* widget) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    };
    const auto addRow = [column](QBoxLayout* row) {
        row->insertStretch(0);
        row->addStretch();
        column->addLayout(row);
    };
    column->addStretch(2);
    addLine(plainLabel(tr("See a model's graph, memory and speed"), Look::Figure));
    addLine(plainLabel(tr("Open an ONNX, TFLite or MXNet model, or drop one on this window."),
                       Look::Muted));
    addRow(models);
    addLine(recent_);
    column->addStretch(1);
    addLine(
        plainLabel(tr("Or try one. It is downloaded, and runs on your camera or on a short clip."),
                   Look::Muted));
    addRow(makeDemos());
    addRow(samples);
    column->addStretch(3);
}

QBoxLayout* Welcome::makeDemos() {
    constexpr QSize kPicture{168, 126};
    auto* row = new QHBoxLayout;
    for (const DemoChoice& demo : demoChoices()) {
        auto* card = new QToolButton;
        card->setObjectName("try " + QString::fromStdString(demo.model));
        card->setText(demo.title);
        card->setIcon(QIcon(demo.picture()));
        card->setIconSize(kPicture);
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &QToolButton::clicked, this, [this, demo] { emit demoChosen(demo); });
        row->addWidget(card);
    }
    return row;
}

QPushButton* Welcome::addChoice(QBoxLayout* row, const QString& name, const QString& text,
                                const QString& source) {
    return addButton(row, name, buttonText(text), [this, source] { emit chosen(source); });
}

void Welcome::offer(const QString& previous, const QStringList& recentFiles) {
    constexpr int kMostShown = 4;
    constexpr int kWidestName = 170;
    previous_ = previous;
    resume_->setVisible(!previous.isEmpty());
    for (QPushButton* old : recent_->findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (const QString& file : recentFiles.mid(0, kMostShown))
        addChoice(
            static_cast<QBoxLayout*>(recent_->layout()), "recent",
            fontMetrics().elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle, kWidestName),
            file)
            ->setToolTip(plainToolTip(file));
    recent_->setVisible(!recentFiles.empty());
}

} // namespace arenascope
