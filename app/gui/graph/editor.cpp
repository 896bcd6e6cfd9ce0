#include "app/gui/graph/editor.h"

#include "app/gui/session/messages.h"
#include "engine/edit/declared_sizes.h"
#include "engine/jobs/scoring/load_predictor.h"

#include <QInputDialog>

namespace arenascope {

Editor::Editor(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window),
      preparing_(session.workers().compute, this) {
    connect(&session, &Session::documentAboutToChange, &preparing_, &Job::cancel);
}

void Editor::change(const std::function<void(ModelEdits&)>& edit) {
    const WorkspaceModel& model = *session_.model();
    ModelEdits edits = model.edits;
    edit(edits);
    session_.edit(edits.cutAlone() == model.edits.cutAlone()
                      ? edits
                      : editsWithinCut(model.original(), edits));
}

void Editor::ask(const QString& title, const QString& label, const QString& text,
                 const std::function<void(ModelEdits&, const std::string&)>& edit) {
    auto* dialog = new QInputDialog(window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    connect(&session_, &Session::documentAboutToChange, dialog, &QDialog::reject);
    // Queued, so that the dialog has closed before the model changes.
    connect(
        dialog, &QInputDialog::textValueSelected, this,
        [this, edit](const QString& answer) {
            change([&](ModelEdits& edits) { edit(edits, answer.trimmed().toStdString()); });
        },
        Qt::QueuedConnection);
    dialog->open();
}

void Editor::endAt(const std::vector<std::string>& tensors) {
    change([&](ModelEdits& edits) {
        edits.outputs.clear();
        for (const std::string& name : tensors)
            edits.outputs.push_back(edits.nameInFile(name));
    });
}

void Editor::startAt(const std::vector<std::string>& tensors) {
    change([&](ModelEdits& edits) {
        for (const std::string& name : tensors)
            edits.inputs.push_back(edits.nameInFile(name));
    });
}

void Editor::remove(const std::string& node) {
    // A node that has taken over the work of others keeps the name of one of them.
    const auto formIn = [&](const Model& model) {
        const auto found = std::ranges::find(model.graph.nodes, node, &WrittenNode::name);
        return found == model.graph.nodes.end()
                   ? ""
                   : found->op + toText(found->outputs) + toText(found->inputs);
    };
    if (session_.model()->edits.simplifies &&
        formIn(session_.document()->model()) != formIn(*session_.model()->original())) {
        emit session_.failed(
            tr("Simplifying has changed %1. Undo that, and remove the node first.").arg(qt(node)));
        return;
    }
    change([&](ModelEdits& edits) { edits.removed.push_back(node); });
}

void Editor::openBatch() {
    change([](ModelEdits& edits) { edits.opensBatch = true; });
}

void Editor::simplify() {
    change([](ModelEdits& edits) { edits.simplifies = true; });
}

void Editor::storeRecipe() {
    const ModelRequest request = session_.request();
    const std::string choice =
        session_.model()->isPart() ? "" : session_.recallRecipe(qt(request.source)).toStdString();
    preparing_.start(
        tr("Checking the recipe"),
        [request, choice, model = session_.document()->inspection.model](const JobContext&) {
            return recipeMetadata(model, request.compile, choice);
        },
        [this](const Result<ModelEdits::Texts>& entries) {
            if (!entries) {
                emit session_.failed(translated(entries.error()));
                return;
            }
            change([&](ModelEdits& edits) {
                for (const auto& [key, value] : *entries)
                    if (!value.empty() || session_.document()->model().metadata.contains(key))
                        edits.metadata[key] = value;
            });
        });
}

void Editor::askForName(const std::string& port) {
    ask(tr("Rename"), tr("The new name:"), qt(port),
        [port](ModelEdits& edits, const std::string& name) {
            const std::string old = edits.nameInFile(port);
            edits.names[old] = name;
            if (name == old)
                edits.names.erase(old);
        });
}

void Editor::askForSizes(const DeclaredTensor& input) {
    ask(tr("Fix or open sizes"), tr("A number fixes a size, and a name opens it:"),
        qt(sizesText(input)), [name = input.name](ModelEdits& edits, const std::string& sizes) {
            edits.sizes[edits.nameInFile(name)] = sizes;
        });
}

void Editor::askForMetadata() {
    ask(tr("Set metadata"), tr("Write KEY=VALUE. With no value, the entry is removed:"), {},
        [](ModelEdits& edits, const std::string& entry) {
            const std::size_t equals = std::min(entry.find('='), entry.size());
            if (equals > 0)
                edits.metadata[entry.substr(0, equals)] =
                    entry.substr(std::min(equals + 1, entry.size()));
        });
}

} // namespace arenascope
