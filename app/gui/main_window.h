#pragma once

#include "app/gui/preferences.h"
#include "app/gui/projects/project_keeper.h"
#include "app/gui/session/focus.h"

#include <QMainWindow>

class QMenu;
class QStackedWidget;

namespace arenascope {

class ActivityBar;
class Banner;
class BenchmarkPage;
class ElidedLabel;
class GraphPage;
class LivePage;
class OptimisePage;
class Page;
class TopBar;
class Welcome;
struct DemoChoice;
class FetchDialog;

enum class PageId { Graph, Memory, Benchmark, Optimise, Live };

/// Puts the top bar, the pages and the menus round one Session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences preferences = Preferences());
    ~MainWindow() override;

    Session& session() { return session_; }
    Focus& focus() { return focus_; }

    ProjectKeeper& project() { return project_; }

    /// A model, a sample, a project, results, a recipe, or something to run on.
    void openAny(const QString& path);
    void showPage(PageId id);
    Page& currentPage() const;
    GraphPage& graphPage() const { return *graph_; }
    BenchmarkPage& benchmarkPage() const { return *benchmark_; }
    OptimisePage& optimisePage() const { return *optimise_; }
    LivePage& livePage() const { return *live_; }

    /// What the user last asked for and did not get; empty if there is no such thing on show.
    QString error() const;
    /// The shell command that gives what the current page shows; empty if it has no request.
    QString command() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeBody();
    void connectLivePage();
    void connectOptimisePage();
    void makeFileMenu();
    void makeEditMenu();
    void fillComparisonMenu(QMenu* menu);
    void makeViewMenu();
    void addLanguageMenu(QMenu* parent);
    void makeRunMenu();
    void makeHelpMenu();
    void fillRecentMenu(QMenu* menu);
    /// The action is disabled while no model is open.
    QAction* addModelAction(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                            std::function<void()> action);

    void connectProject();
    void saveProject(const std::function<void()>& then = {});
    void saveProjectAs(const std::function<void()>& then = {});
    void editNotes();
    void chooseReport();
    void openResults(const QString& file);
    /// Calls `then` once nothing unsaved would go with the workspace, or the user lets it go.
    void askBeforeLeaving(const std::function<void()>& then);
    bool hasUnsavedWork() const;
    void remember(const QString& file);
    /// Asks first if it has unsaved results.
    void closeModel(const SharedModel& model);
    void switchModel(int places);
    void copyCommand();
    void chooseModel();
    FetchDialog* fetchModel(bool cutsOut = false);
    void followOpening();
    void showWorkspace();
    void askInputSizes();
    void showDocument();
    void showCompileError();
    void showCurrentPage();

    Preferences preferences_;
    QTimer preferencesDebounce_; ///< So that a slider does not write the file at each step.
    Session session_{this};
    Focus focus_{session_};
    ProjectKeeper project_{session_, preferences_.recoveryFolder(), this};

    TopBar* topBar_;
    Banner* error_;
    Banner* projectTrouble_;
    Banner* cannotRun_;
    QStackedWidget* stack_; ///< The pages in the order of PageId, then the welcome.
    GraphPage* graph_;
    BenchmarkPage* benchmark_;
    OptimisePage* optimise_;
    LivePage* live_;
    Welcome* welcome_;
    ElidedLabel* status_;
    ActivityBar* activity_ = nullptr;
    bool mayLoseResults_ = false;
};

} // namespace arenascope
