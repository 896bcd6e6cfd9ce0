#include "app/gui/graph/problem_list.h"

#include "app/gui/session/messages.h"
#include "engine/compile/batching.h"

namespace arenascope {

ProblemList::ProblemList(Session& session, QObject* parent)
    : LinkTable({tr("Problem"), tr("Where"), tr("Why")}, parent), session_(session),
      proving_(session.workers().compute, this) {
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
    const NodeNames nodes(document.model().graph);
    std::vector<Finding> findings = document.findings;
    if (const std::optional<Error>& error = session_.compileError();
        error && error->kind != ErrorKind::Cancelled && document.inspection.problems.empty())
        findings.push_back({Finding::Kind::Fault, nodes.find(error->node), *error});
    if (const auto& compiled = session_.compiled())
        for (const Fallback& fallback : compiled->program().fallbacks)
            findings.push_back(
                {Finding::Kind::Fallback,
                 nodes.find(fallback.node),
                 {.message = Message("it runs on {}: {}", fallback.backend, fallback.reason)}});
    if (batchObstacle_)
        findings.push_back(
            {Finding::Kind::FixedBatch, nodes.find(batchObstacle_->node), *batchObstacle_});

    const QStringList kinds{tr("Cannot run"), tr("Shape conflict"), tr("Unused weight"),
                            tr("Fallback"), tr("Holds the batch")};
    std::vector<Row> all;
    all.reserve(findings.size());
    for (const auto& [kind, at, what] : findings)
        all.push_back({{kinds[static_cast<int>(kind)], at ? document.nameOf(*at) : qt(what.node),
                        what.causes.empty() ? sentence(what.message) : translated(what)},
                       at});
    setRows(std::move(all));
}

} // namespace arenascope
