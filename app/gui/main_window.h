#pragma once

#include "app/gui/preferences.h"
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

enum class PageId { Graph, Memory, Benchmark, Optimise, Live };

/// Puts the top bar, the pages and the menus round one Session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences preferences = Preferences());
    ~MainWindow() override;

    Session& session() { return session_; }
    Focus& focus() { return focus_; }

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

    /// False if there is nothing to ask about.
    bool askBeforeQuitting();
    /// Asks first if it has unsaved results.
    void closeModel(const SharedModel& model);
    void switchModel(int places);
    void copyCommand();
    void chooseModel();
    void fetchModel();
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

    TopBar* topBar_;
    Banner* error_;
    Banner* cannotRun_;
    QStackedWidget* stack_; ///< The pages in the order of PageId, then the welcome.
    GraphPage* graph_;
    BenchmarkPage* benchmark_;
    OptimisePage* optimise_;
    LivePage* live_;
    ElidedLabel* status_;
    ActivityBar* activity_ = nullptr;
    bool mayLoseResults_ = false;
};

} // namespace arenascope
