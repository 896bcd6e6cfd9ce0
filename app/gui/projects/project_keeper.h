#pragma once

#include "app/gui/projects/recovery.h"
#include "app/gui/projects/restored_models.h"
#include "app/gui/projects/workspace_snapshot.h"
#include "app/gui/session/session.h"

#include <QTimer>

namespace arenascope {

/// The workspace as a project: it opens and saves one, writes its report, and keeps a copy for
/// the next start.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    ProjectKeeper(Session& session, const QString& recoveryFolder, QObject* owner);

    /// In place of the workspace, which stays as it is if the file is refused.
    void open(const QString& file);
    /// `then` follows a success.
    void save(const QString& file, const std::function<void()>& then = {});
    void writeReport(const QString& file);
    /// Where it was opened from or saved; empty if nowhere.
    const QString& file() const { return file_; }
    bool busy() const { return opening_.running() || saving_.running() || reporting_.running(); }

    const QString& notes() const { return notes_; }
    void setNotes(const QString& notes);
    bool hasUnsavedNotes() const { return notes_ != savedNotes_; }

    /// The project's models that could not be opened. They stay in it.
    const std::vector<ProjectModel>& absent() const { return absent_; }
    /// What the user should know of its models; empty if all are as they were saved.
    QString trouble() const;
    /// Gives the first absent model a file.
    void locate(const QString& file);

    /// The project that the last window left; empty if none.
    QString previous() const { return recovery_.left().value(0).filePath(); }
    const Recovery& recovery() const { return recovery_; }
    /// Something that a project holds has changed.
    void noteChange();
    /// Waits for the copy to be up to date.
    void finish();

signals:
    void opened();
    void troubleChanged();
    /// The file has been opened or saved, and the user chose it.
    void used(const QString& file);
    void wrote(const QString& message);
    void failed(const QString& message);

private:
    WorkspaceSnapshot snapshot() const;
    void leave();
    void adopt(const RestoredModels& restored);
    void saveCopy();

    Session& session_;
    Recovery recovery_;
    Job opening_;
    Job saving_;
    Job reporting_;
    QTimer copyDebounce_;
    int changes_ = 0;
    int projectsLeft_ = 0;
    QString file_;
    QString notes_;
    QString savedNotes_;
    std::vector<ProjectModel> absent_;
    std::vector<Error> whyAbsent_;
    QStringList changed_;
    bool copyFailed_ = false; ///< It is said once.
};

} // namespace arenascope
