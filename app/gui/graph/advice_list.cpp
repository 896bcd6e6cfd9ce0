#include "app/gui/graph/advice_list.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "engine/compile/batching.h"
#include "engine/core/stop_scope.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace arenascope {
namespace {

/// What takes long to find, and holds for every back end.
struct SlowFindings : ModelState {
    std::optional<std::vector<ModelAdvice>> onWeights;
    std::optional<std::optional<Error>> batchObstacle;
};

} // namespace

AdviceList::AdviceList(Session& session)
    : session_(session), advising_(session.workers().compute, this) {
    setObjectName("advice");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&session, &Session::documentAboutToChange, this, [this] {
        advising_.cancel();
        advice_.clear();
        showAdvice();
    });
    connect(&session, &Session::shapesChanged, this,
            [this] { *session_.model()->state<SlowFindings>() = {}; });
    connect(&session, &Session::compiledChanged, this, &AdviceList::refresh);
}

void AdviceList::refresh() {
    if (!session_.compiled() && !session_.compileError())
        return;
    using Outcome = std::pair<std::vector<ModelAdvice>, SlowFindings>;
    advising_.start(
        tr("Looking for advice"),
        [document = session_.sharedDocument(), compiled = session_.compiled(),
         error = session_.compileError(), options = session_.options(),
         known = *session_.model()->state<SlowFindings>()](const JobContext& context) {
            const StopScope scope(context.stop());
            const Inspection& inspection = document->inspection;
            SlowFindings slow = known;
            if (compiled && !slow.batchObstacle)
                slow.batchObstacle.emplace(findBatchObstacle(document->model(), options));
            if (!slow.onWeights)
                slow.onWeights = adviseOnWeights(inspection);
            const CompileOutcome outcome{compiled ? &compiled->program() : nullptr, error,
                                         slow.batchObstacle.value_or(std::nullopt)};
            std::vector<Finding> findings = document->findings;
            std::ranges::move(findProblems(inspection, outcome), std::back_inserter(findings));
            auto advice = adviseOn(inspection, document->connections, findings, outcome.program);
            std::ranges::copy(*slow.onWeights, std::back_inserter(advice));
            return Outcome(std::move(advice), std::move(slow));
        },
        [this](const Outcome& outcome) {
            std::tie(advice_, *session_.model()->state<SlowFindings>()) = outcome;
            showAdvice();
        });
}

void AdviceList::showAdvice() {
    constexpr std::size_t kMostRows = 100;
    if (QWidget* old = takeWidget())
        old->deleteLater(); // One of its buttons may be what got us here.
    auto* content = new QWidget;
    content->setObjectName("panelContent");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    for (const ModelAdvice& advice : std::span(advice_).first(std::min(advice_.size(), kMostRows)))
        addRow(content, advice);
    column->addStretch();
    setWidget(content);
    emit changed();
}

void AdviceList::addRow(QWidget* content, const ModelAdvice& advice) {
    constexpr int kLongestText = 1000;
    auto* row = new QHBoxLayout;
    static_cast<QBoxLayout*>(content->layout())->addLayout(row);
    QLabel* text = plainLabel(translated(advice.text).left(kLongestText));
    text->setWordWrap(true);
    text->setMinimumWidth(1); // A name may be wider than the window.
    row->addWidget(text, 1);
    if (!advice.at.empty())
        addButton(row, "show:" + qt(advice.kind), tr("Show"),
                  [this, at = advice.at, next = std::make_shared<std::size_t>()] {
                      emit nodeWanted(at[(*next)++ % at.size()]);
                  })
            ->setToolTip(tr("Each click selects the next node"));
    const QStringList remedies{{}, tr("Simplify"), tr("Open the batch"), tr("Optimise…")};
    if (const ModelAdvice::Remedy remedy = advice.remedy; remedy != ModelAdvice::Remedy::None)
        addButton(row, "mend:" + qt(advice.kind), remedies[static_cast<int>(remedy)],
                  [this, remedy] { emit remedyWanted(remedy); });
}

} // namespace arenascope
