#include "app/gui/graph/edits_panel.h"

#include "app/gui/controls/controls.h"
#include "app/gui/files.h"
#include "app/gui/session/messages.h"
#include "engine/jobs/export.h"
#include "engine/load/format_table.h"
#include "widgets/fact_list.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace arenascope {

EditsPanel::EditsPanel(Session& session)
    : session_(session), saving_(session.workers().compute, this, Job::Order::InTurn),
      list_(new FactList) {
    list_->setObjectName("edits");
    auto* buttons = new QHBoxLayout;
    addButton(buttons, "undoEdit", tr("Undo"), [this] { session_.undoEdit(); });
    setLook(addButton(buttons, "saveEdits", tr("Save as…"), [this] { chooseWhereToSave(); }),
            Look::Primary);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(list_);
    column->addLayout(buttons);
    hide();
    connect(&session, &Session::workspaceChanged, this, &EditsPanel::showEdits);
}

void EditsPanel::showEdits() {
    constexpr std::size_t kMostListed = 5;
    constexpr int kLongestLine = 80;
    const WorkspaceModel& model = *session_.model();
    Facts facts{Fact::heading(model.areEditsSaved ? tr("Edits") : tr("Edits, not saved"))};
    const std::vector<Message> lines = model.edits.listed();
    for (const Message& line : std::span(lines).first(std::min(lines.size(), kMostListed))) {
        const QString text = translated(line);
        facts.push_back(
            Fact::paragraph(text.size() > kLongestLine ? text.left(kLongestLine) + "…" : text));
    }
    if (lines.size() > kMostListed)
        facts.push_back(Fact::paragraph("…"));
    list_->setFacts(facts);
    setVisible(model.isEdited());
}

void EditsPanel::chooseWhereToSave() {
    askWhereToSave(window(), tr("Save as ONNX"),
                   QFileInfo(session_.document()->name()).completeBaseName() +
                       (session_.model()->isEdited() ? "-edited" : "-copy"),
                   {{tr("ONNX model"), "onnx"}}, [this](const QString& file) { saveAsOnnx(file); });
}

void EditsPanel::saveAsOnnx(const QString& file) {
    if (const Status runs = session_.checkRuns(); !runs) {
        emit session_.failed(translated(runs.error()));
        return;
    }
    const SharedModel& model = session_.model();
    ExportRequest request{session_.request(), file.toStdString()};
    // Sizes that were chosen to run at must not close the dimensions that a file leaves open.
    if (formatOf(*model->original())->statesInputSizes)
        request.model.compile.shapes = {};
    saving_.start(
        tr("Saving %1").arg(QFileInfo(file).fileName()),
        [request, original = model->original(),
         file](const JobContext& context) -> Result<QString> {
            QStringList sentences{tr("Saved %1.").arg(oneLine(file))};
            const auto onNotice = [&](const Message& notice) { sentences << sentence(notice); };
            if (TRY(perform(request,
                            {.stop = context.stop(), .onNotice = onNotice, .model = original}))
                    .error)
                sentences << tr("Its outputs agree with the original's.");
            return sentences.join(' ');
        },
        [this, weak = std::weak_ptr(model)](const Result<QString>& message) {
            if (!message) {
                emit session_.failed(translated(message.error()));
                return;
            }
            if (const SharedModel written = weak.lock())
                written->areEditsSaved = true;
            showEdits();
            emit saved(*message);
        });
}

} // namespace arenascope
