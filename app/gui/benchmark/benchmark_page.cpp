#include "app/gui/benchmark/benchmark_page.h"

#include "app/gui/benchmark/capacity_view.h"
#include "app/gui/benchmark/profile_view.h"
#include "app/gui/benchmark/replay_view.h"
#include "widgets/cards.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace arenascope {

BenchmarkPage::BenchmarkPage(Session& session, Focus& focus)
    : Page(session, focus), sweep_(new SweepView(session, focus)),
      replay_(new ReplayView(session, focus)), views_(new QStackedWidget) {
    auto* profile = new ProfileView(session, focus);
    auto* row = new QHBoxLayout;
    auto* tools = new QStackedWidget;
    const auto addTab = [&](const QString& name, const QString& text, auto* view) {
        if (views_->indexOf(view) < 0) {
            views_->addWidget(view);
            tools->addWidget(view->tools());
            connect(view, &Page::statusChanged, this, &Page::statusChanged);
        }
        QPushButton* tab = addButton(row, name, text, [this, tools, view] {
            views_->setCurrentWidget(view);
            tools->setCurrentWidget(view->tools());
            emit statusChanged();
        });
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        return tab;
    };
    sweepTab_ = addTab("sweepTab", tr("Sweep"), sweep_);
    sweepTab_->setChecked(true);
    addTab("capacityTab", tr("Capacity"), new CapacityView(session, focus));
    replayTab_ = addTab("replayTab", tr("Changing batch"), replay_);
    addTab("layersTab", tr("Layers"), profile);
    connect(addTab("rooflineTab", tr("Roofline"), profile), &QPushButton::toggled, profile,
            &ProfileView::showRoofline);
    row->addSpacing(2 * kCardGap);
    row->addWidget(tools, 1);
    tools->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusProxy(sweepTab_);

    QBoxLayout* column = makeColumn();
    column->addLayout(row);
    column->addWidget(views_, 1);
}

void BenchmarkPage::showResults(const QString& file) {
    sweepTab_->click();
    sweep_->overlay(file);
}

void BenchmarkPage::start() {
    sweepTab_->click();
    sweep_->start();
}

void BenchmarkPage::offerSequence(std::span<const Index> batches) {
    replayTab_->click();
    replay_->setSequence(batches);
}

const Page& BenchmarkPage::shown() const {
    return *qobject_cast<const Page*>(views_->currentWidget());
}

} // namespace arenascope
