#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/files.h"
#include "app/gui/live/live_page.h"
#include "app/gui/main_window.h"
#include "app/gui/optimise/optimise_page.h"
#include "app/gui/session/messages.h"
#include "app/gui/welcome.h"
#include "engine/results/results_file.h"
#include "widgets/cards.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace arenascope {

void MainWindow::connectProject() {
    projectTrouble_->setDismissible();
    connect(&project_, &ProjectKeeper::failed, this,
            [this](const QString& message) { error_->present(Banner::Tone::Error, message); });
    connect(&project_, &ProjectKeeper::used, this, &MainWindow::remember);
    connect(&project_, &ProjectKeeper::used, this, &MainWindow::showWorkspace);
    connect(&project_, &ProjectKeeper::troubleChanged, this, [this] {
        if (const QString trouble = project_.trouble(); trouble.isEmpty())
            projectTrouble_->dismiss();
        else
            projectTrouble_->present(Banner::Tone::Warning, trouble,
                                     project_.absent().empty() ? QString() : tr("Locate it…"));
    });
    connect(projectTrouble_, &Banner::actionChosen, this, [this] {
        askForFile(
            this,
            tr("Locate %1").arg(QFileInfo(qt(project_.absent().front().request.source)).fileName()),
            modelFilter(), [this](const QString& file) { project_.locate(file); });
    });
    connect(&live_->recipe(), &RecipeKeeper::accepted, &project_, &ProjectKeeper::noteChange);
    connect(live_, &LivePage::started, &project_, &ProjectKeeper::noteChange);
    noteWorkWith(preferences_.lastUsedPath, *this);
    welcome_->offer(project_.previous(), preferences_.recentFiles);
}

void MainWindow::remember(const QString& file) {
    preferences_.addRecent(file);
    preferences_.save();
}

void MainWindow::openAny(const QString& path) {
    if (QFileInfo::exists(path) && !project_.recovery().holds(path.toStdString()))
        noteWorkWith(path, *this);
    const FileRole role = roleOf(path);
    if (role == FileRole::Model) {
        session_.open(path);
    } else if (role == FileRole::Project) {
        askBeforeLeaving([this, path] { project_.open(path); });
    } else if (role == FileRole::Results) {
        openResults(path);
    } else if (QFileInfo(path).isDir() && optimise_->isVisible()) {
        optimise_->useData(path);
    } else {
        showPage(PageId::Live);
        role == FileRole::Recipe ? live_->useRecipe(path) : live_->play(path);
    }
}

void MainWindow::openResults(const QString& file) {
    const auto overlay = [this, file] {
        showPage(PageId::Benchmark);
        benchmark_->showResults(file);
    };
    if (session_.document() != nullptr)
        overlay();
    else if (const Result<SweepResult> results = readResults(file.toStdString()); !results)
        error_->present(Banner::Tone::Error, translated(results.error()));
    else if (const QString model = qt(results->model);
             model.startsWith("sample:") || QFileInfo(model).isFile())
        session_.open(model, {}, {}, overlay);
    else
        error_->present(
            Banner::Tone::Error,
            tr("These results are of %1, which is not there. Open any model, and then the results.")
                .arg(model));
}

void MainWindow::saveProject(const std::function<void()>& then) {
    project_.file().isEmpty() ? saveProjectAs(then) : project_.save(project_.file(), then);
}

void MainWindow::saveProjectAs(const std::function<void()>& then) {
    const Document* document = session_.document();
    askWhereToSave(
        this, tr("Save the project"),
        document != nullptr ? QFileInfo(document->name()).completeBaseName() : QString(),
        {{tr("Arenascope project"), "arenascope"}}, [this, then](const QString& file) {
            const QString named = isProjectFile(file.toStdString()) ? file : file + ".arenascope";
            // The dialog has asked about `file` alone.
            if (named != file && QFileInfo::exists(named))
                error_->present(Banner::Tone::Error,
                                tr("%1 exists. To replace it, give its whole name.").arg(named));
            else
                project_.save(named, then);
        });
}

void MainWindow::editNotes() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Notes"));
    dialog->setLabelText(tr("They are saved with the project, and go into its report."));
    dialog->setTextValue(project_.notes());
    dialog->findChild<QPlainTextEdit*>()->setTabChangesFocus(true);
    connect(dialog, &QInputDialog::textValueSelected, &project_, &ProjectKeeper::setNotes);
    dialog->resize(560, 360);
    dialog->open();
}

void MainWindow::chooseReport() {
    askWhereToSave(this, tr("Save the report"), "report", {{tr("Web page"), "html"}},
                   [this](const QString& file) { project_.writeReport(file); });
}

bool MainWindow::hasUnsavedWork() const {
    return project_.hasUnsavedNotes() ||
           std::ranges::any_of(session_.workspace().models(), &WorkspaceModel::hasUnsavedResults);
}

void MainWindow::askBeforeLeaving(const std::function<void()>& then) {
    QStringList unsaved;
    QStringList beyondProjects;
    for (const SharedModel& model : session_.workspace().models()) {
        const bool isBeyond = model->state<SourceResults>()->hasUnsavedResults() ||
                              model->state<ModelReplays>()->hasUnsavedResults();
        if (model->hasUnsavedResults())
            (isBeyond ? beyondProjects : unsaved) << session_.workspace().nameOf(model);
    }
    if (project_.hasUnsavedNotes())
        unsaved << tr("the notes");
    if (!beyondProjects.isEmpty())
        askAboutUnsaved(this,
                        tr("This loses the unsaved results of %1. Live's rows and changing batches "
                           "are not part of a project: save them on their pages.")
                            .arg(locale().createSeparatedList(beyondProjects + unsaved)),
                        then, nullptr);
    else if (!unsaved.isEmpty())
        askAboutUnsaved(this,
                        tr("There is unsaved work on %1. Save the project first?")
                            .arg(locale().createSeparatedList(unsaved)),
                        then,
                        [this, then] { saveProject([this, then] { askBeforeLeaving(then); }); });
    else
        then();
}

} // namespace arenascope
