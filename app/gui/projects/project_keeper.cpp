#include "app/gui/projects/project_keeper.h"

#include "app/gui/session/messages.h"
#include "engine/jobs/project/report.h"
#include "widgets/text.h"

#include <QApplication>
#include <QFileInfo>
#include <QPointer>

#include <future>

namespace arenascope {

using Hashing = WorkspaceSnapshot::Hashing;

ProjectKeeper::ProjectKeeper(Session& session, const QString& recoveryFolder, QObject* owner)
    : QObject(owner), session_(session), recovery_(recoveryFolder.toStdString()),
      opening_(session.workers().loader, this),
      saving_(session.workers().archivist, this, Job::Order::InTurn),
      reporting_(session.workers().compute, this, Job::Order::InTurn) {
    constexpr int kCopyDebounceMs = 500;
    copyDebounce_.setSingleShot(true);
    copyDebounce_.setInterval(kCopyDebounceMs);
    connect(&copyDebounce_, &QTimer::timeout, this, [this] {
        if (!session_.measuring()) // Its end is a change too.
            saveCopy();
    });
    for (const auto signal : {&Session::workspaceChanged, &Session::settingsChanged,
                              &Session::measuringChanged, &Session::optimisationChanged})
        connect(&session, signal, this, &ProjectKeeper::noteChange);
    // Or the next save would put other work in its place.
    connect(&session, &Session::modelChanged, this, [this] {
        if (session_.document() == nullptr)
            leave();
    });
}

void ProjectKeeper::leave() {
    ++projectsLeft_;
    file_.clear();
    if (!hasUnsavedNotes())
        notes_.clear();
    savedNotes_.clear();
    absent_.clear();
    whyAbsent_.clear();
    changed_.clear();
    emit troubleChanged();
}

WorkspaceSnapshot ProjectKeeper::snapshot() const {
    return {session_.workspace(), session_.model(), absent_, notes_};
}

void ProjectKeeper::open(const QString& file) {
    using Opened = std::pair<RestoredModels, QString>;
    opening_.start(
        tr("Opening %1").arg(QFileInfo(file).fileName()),
        [path = file.toStdString(),
         font = QApplication::font()](const JobContext& context) -> Result<Opened> {
            const Project project = TRY(readProject(path));
            return Opened(RestoredModels::of(project, font, context.stop()), qt(project.notes));
        },
        [this, file = QFileInfo(file).absoluteFilePath()](const Result<Opened>& read) {
            if (!read) {
                emit failed(translated(read.error()));
                return;
            }
            session_.closeAll();
            notes_ = read->second;
            file_ = recovery_.holds(file.toStdString()) ? QString() : file;
            savedNotes_ = file_.isEmpty() ? QString() : notes_;
            adopt(read->first);
            if (!file_.isEmpty()) {
                snapshot().markSaved();
                emit used(file_);
            }
            emit opened();
        });
}

void ProjectKeeper::adopt(const RestoredModels& restored) {
    std::ranges::copy(restored.absent, std::back_inserter(absent_));
    std::ranges::copy(restored.whyAbsent, std::back_inserter(whyAbsent_));
    changed_ = qt(std::vector(restored.changed.begin(), restored.changed.end()));
    for (const SharedModel& model : restored.models)
        model->isDraft = recovery_.holds(model->original()->source);
    if (restored.shown)
        session_.restore(restored.models, restored.shown);
    emit troubleChanged();
}

QString ProjectKeeper::trouble() const {
    QStringList sentences;
    if (!absent_.empty())
        sentences << tr("A model of the project cannot be opened. Its results are kept. %1")
                         .arg(translated(whyAbsent_.front()));
    for (const QString& name : changed_)
        sentences << tr("%1 has changed since it was saved. Its earlier results are under “old "
                        "version” in the list of models.")
                         .arg(name);
    return sentences.join('\n');
}

void ProjectKeeper::locate(const QString& file) {
    if (absent_.empty())
        return;
    const std::string lost = absent_.front().request.source;
    Project found;
    for (ProjectModel model : absent_)
        if (std::exchange(model.request.source, file.toStdString()) == lost)
            found.models.push_back(std::move(model));
    opening_.start(
        tr("Opening %1").arg(QFileInfo(file).fileName()),
        [found, font = QApplication::font()](const JobContext& context) {
            return RestoredModels::of(found, font, context.stop());
        },
        [this, lost](const RestoredModels& restored) {
            if (!restored.shown) {
                emit failed(translated(restored.whyAbsent.front()));
                return;
            }
            for (std::size_t index = absent_.size(); index-- > 0;)
                if (absent_[index].request.source == lost) {
                    absent_.erase(absent_.begin() + index);
                    whyAbsent_.erase(whyAbsent_.begin() + index);
                }
            adopt(restored);
        });
}

void ProjectKeeper::save(const QString& file, const std::function<void()>& then) {
    const auto taken = std::make_shared<WorkspaceSnapshot>(snapshot());
    saving_.start(
        tr("Saving %1").arg(QFileInfo(file).fileName()),
        [taken, path = file.toStdString()](const JobContext&) {
            return taken->save(path, Hashing::All);
        },
        [=, this, changes = changes_, left = projectsLeft_, notes = notes_](const Status& saved) {
            if (!saved) {
                emit failed(translated(saved.error()));
                return;
            }
            taken->keepHashes();
            if (changes == changes_ && !session_.measuring())
                taken->markSaved();
            if (left == projectsLeft_) {
                savedNotes_ = notes;
                file_ = QFileInfo(file).absoluteFilePath();
            }
            emit used(QFileInfo(file).absoluteFilePath());
            emit wrote(tr("Saved %1.").arg(oneLine(file)));
            if (then)
                then();
        });
}

void ProjectKeeper::writeReport(const QString& file) {
    reporting_.start(
        tr("Writing the report"),
        [taken = std::make_shared<WorkspaceSnapshot>(snapshot()),
         path = file.toStdString()](const JobContext& context) {
            return arenascope::writeReport(taken->hashed(Hashing::All), path,
                                           {.stop = context.stop()});
        },
        [this, file](const Result<WrittenReport>& report) {
            report ? emit wrote(tr("Saved %1.").arg(oneLine(file)))
                   : emit failed(translated(report.error()));
        });
}

void ProjectKeeper::setNotes(const QString& notes) {
    notes_ = notes;
    noteChange();
}

void ProjectKeeper::noteChange() {
    ++changes_;
    copyDebounce_.start();
}

void ProjectKeeper::saveCopy() {
    if (recovery_.current().empty() || session_.workspace().models().empty())
        return;
    Worker& worker = session_.workers().archivist;
    worker.post([keeper = QPointer(this), &worker,
                 taken = std::make_shared<WorkspaceSnapshot>(snapshot()),
                 file = recovery_.current()] {
        worker.answer([keeper, taken, saved = taken->save(file, Hashing::WhereThereAreResults)] {
            taken->keepHashes();
            if (keeper && !saved && !std::exchange(keeper->copyFailed_, true))
                emit keeper->failed(tr("The workspace cannot be kept for the next start: %1")
                                        .arg(translated(saved.error())));
        });
    });
}

void ProjectKeeper::finish() {
    copyDebounce_.stop();
    saveCopy();
    const auto done = std::make_shared<std::promise<void>>();
    session_.workers().archivist.post([done] { done->set_value(); });
    done->get_future().wait();
}

} // namespace arenascope
