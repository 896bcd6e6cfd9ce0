#include "app/gui/graph/side_panel.h"

#include "app/gui/controls/controls.h"
#include "app/gui/graph/graph_facts.h"
#include "app/gui/graph/weight_panel.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>

namespace arenascope {

SidePanel::SidePanel(Session& session, Navigator& navigator, const GraphActions& actions)
    : session_(session), navigator_(navigator), offers_(actions), overview_(new FactList),
      actions_(new QVBoxLayout), weights_(new WeightPanel(session.workers())),
      details_(new FactList) {
    overview_->setObjectName("graphFacts");
    details_->setObjectName("graphDetails");
    auto* content = new QWidget;
    content->setObjectName("panelContent");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(12);
    actions_->setSpacing(6);
    column->addWidget(overview_);
    column->addLayout(actions_);
    column->addWidget(weights_);
    column->addWidget(details_);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&navigator, &Navigator::selectionChanged, this, &SidePanel::showSelection);
    connect(&session, &Session::compiledChanged, this, &SidePanel::showFacts);
    connect(&navigator.comparer(), &Comparer::timesChanged, this, &SidePanel::showFacts);
    connect(&session, &Session::timesChanged, this, &SidePanel::showFacts);
    connect(&session, &Session::optimisationChanged, this, &SidePanel::offerActions);
}

void SidePanel::showFacts() {
    const auto [overview, details] = GraphFacts(session_, navigator_).ofSelection();
    overview_->setFacts(overview);
    details_->setFacts(details);
}

void SidePanel::showSelection() {
    showFacts();
    offerActions();
    const std::optional<int> node = navigator_.selectedNode();
    const Document& document = navigator_.document();
    weights_->offer(node && document.connections.isNode(*node)
                        ? std::span(document.inspection.nodes[*node].inputs)
                        : std::span<const TensorSummary>());
    verticalScrollBar()->setValue(0);
}

void SidePanel::offerActions() {
    while (QLayoutItem* item = actions_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater(); // Its own click may be what got us here.
        delete item;
    }
    QWidget* previous = this;
    const auto offer = [&](const QString& name, QString text, std::function<void()> action) {
        QPushButton* button = addButton(actions_, name, text.replace('&', "&&"), std::move(action));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setTabOrder(std::exchange(previous, button), button); // Else it is the window's last.
    };
    const Document& document = navigator_.document();
    const std::optional<int> box = navigator_.selectedBox();
    const std::optional<int> node = navigator_.selectedNode();
    if (!navigator_.inBody() && navigator_.comparison() == nullptr &&
        (node ? document.isInput(*node) : !box))
        offer("inputSizes", tr("Input sizes…"), [this] { emit inputSizesWanted(); });
    for (const GraphAction& action : offers_.toLook())
        offer(action.name, action.text, action.perform);
}

} // namespace arenascope
