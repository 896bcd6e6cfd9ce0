#include "app/gui/graph/problem_list.h"

#include "engine/compile/batching.h"
#include "engine/jobs/inspect.h"

namespace arenascope {

ProblemList::ProblemList(Session& session, QObject* parent)
    : LinkTable(parent), session_(session), proving_(session.workers().compute, this) {
    connect(&session, &Session::documentAboutToChange, &proving_, &Job::cancel);
    connect(&session, &Session::documentChanged, this, [this] {
        proven_ = false;
        batchObstacle_.reset();
        refresh();
    });
    connect(&session, &Session::compiledChanged, this, [this] {
        if (session_.compiled() && !proven_ && !proving_.running())
            findBatchObstacle();
        refresh();
    });
}

void ProblemList::findBatchObstacle() {
    proving_.start(
        tr("Checking whether the batch can change"),
        [model = session_.document()->inspection.model, options = session_.options()](
            const JobContext&) { return arenascope::findBatchObstacle(*model, options); },
        [this](const std::optional<Error>& obstacle) {
            proven_ = true;
            batchObstacle_ = obstacle;
            refresh();
        });
}

void ProblemList::refresh() {
    const Document& document = *session_.document();
    const auto& compiled = session_.compiled();
    std::vector<Finding> findings = document.findings;
    std::ranges::move(findProblems(document.inspection, {compiled ? &compiled->program() : nullptr,
                                                         session_.compileError(), batchObstacle_}),
                      std::back_inserter(findings));
    show(findingsTable(findings, document.inspection), [&](std::vector<Row>& rows) {
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].target = findings[row].at;
    });
}

} // namespace arenascope
