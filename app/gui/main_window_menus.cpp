#include "app/gui/activity_bar.h"
#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/graph/edits_panel.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/graph/graph_tools.h"
#include "app/gui/help.h"
#include "app/gui/languages.h"
#include "app/gui/launch.h"
#include "app/gui/live/live_page.h"
#include "app/gui/live/source_bar.h"
#include "app/gui/main_window.h"
#include "app/gui/samples.h"
#include "app/gui/top_bar.h"
#include "app/gui/welcome.h"
#include "widgets/graph_view.h"
#include "widgets/text.h"

#include <QActionGroup>
#include <QDateTime>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace arenascope {

QAction* MainWindow::addModelAction(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                                    std::function<void()> action) {
    QAction* added = menu->addAction(text, shortcut, this, std::move(action));
    added->setEnabled(false);
    connect(&session_, &Session::workspaceChanged, added,
            [this, added] { added->setEnabled(session_.document() != nullptr); });
    return added;
}

void MainWindow::makeFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseModel);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recentFiles");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QMenu* samples = menu->addMenu(tr("Open a &sample"));
    for (const SampleChoice& sample : sampleChoices())
        samples->addAction(sample.title, this, [this, sample] { session_.open(sample.source); });
    menu->addAction(tr("&Get a model…"), this, [this] { fetchModel(); });
    menu->addSeparator();
    addModelAction(menu, tr("Sa&ve the project"), QKeySequence::Save, [this] { saveProject(); });
    addModelAction(menu, tr("Save the pro&ject as…"), {}, [this] { saveProjectAs(); });
    addModelAction(menu, tr("No&tes…"), {}, [this] { editNotes(); });
    addModelAction(menu, tr("Wr&ite a report…"), {}, [this] { chooseReport(); });
    menu->addSeparator();
    addModelAction(menu, tr("&Next model"), tr("Ctrl+Tab"), [this] { switchModel(1); });
    addModelAction(menu, tr("&Previous model"), tr("Ctrl+Shift+Tab"), [this] { switchModel(-1); });
    addModelAction(menu, tr("C&lose the model"), tr("Ctrl+W"),
                   [this] { closeModel(session_.model()); });
    menu->addSeparator();
    addModelAction(menu, tr("Compare &with…"), tr("Ctrl+D"), [this] {
        showPage(PageId::Graph);
        graph_->chooseComparison();
    });
    QMenu* others = menu->addMenu(tr("Compare with an open &model"));
    connect(menu, &QMenu::aboutToShow, this, [this, others] { fillComparisonMenu(others); });
    addModelAction(menu, tr("Save &as ONNX…"), tr("Ctrl+Shift+S"),
                   [this] { graph_->edits().chooseWhereToSave(); });
    addModelAction(menu, tr("&Export the graph as written…"), tr("Ctrl+E"),
                   [this] { graph_->chooseExport(); });
    addModelAction(menu, tr("&Copy as command"), tr("Ctrl+Shift+C"), [this] { copyCommand(); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::fillRecentMenu(QMenu* menu) {
    menu->clear();
    for (const QFileInfo& left : project_.recovery().left()) {
        const QString time = locale().toString(left.lastModified(), QLocale::ShortFormat);
        menu->addAction(menu->isEmpty() ? tr("Go on where you left off")
                                        : tr("The workspace of %1").arg(time),
                        this, [this, file = left.filePath()] { openAny(file); });
    }
    menu->setEnabled(!menu->isEmpty() || !preferences_.recentFiles.empty());
    for (const QString& file : std::as_const(preferences_.recentFiles))
        menu->addAction(QString(file).replace('&', "&&"), this, [this, file] { openAny(file); });
    menu->addSeparator();
    menu->addAction(tr("Clear this list"), this, [this] {
        preferences_.recentFiles.clear();
        welcome_->offer(project_.previous(), {});
    });
}

void MainWindow::fillComparisonMenu(QMenu* menu) {
    menu->clear();
    for (const SharedModel& model : session_.workspace().models()) {
        if (model == session_.model())
            continue;
        menu->addAction(buttonText(session_.workspace().nameOf(model)), this,
                        [this, weak = std::weak_ptr(model)] {
                            showPage(PageId::Graph);
                            if (const SharedModel other = weak.lock();
                                session_.workspace().contains(other))
                                graph_->navigator().comparer().compareWith(other);
                        });
    }
    menu->setEnabled(!menu->isEmpty());
}

void MainWindow::makeEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = menu->addAction(tr("&Undo the last edit"), QKeySequence::Undo, this,
                                    [this] { session_.undoEdit(); });
    undo->setEnabled(false);
    connect(&session_, &Session::workspaceChanged, undo,
            [this, undo] { undo->setEnabled(session_.model()->before != nullptr); });
    menu->addSeparator();
    for (const GraphAction& action : graph_->offers().toEditModel())
        addModelAction(menu, action.text, {}, action.perform);
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < topBar_->tabs().count(); ++page) {
        menu->addAction(topBar_->tabs().tabText(page), tr("Ctrl+%1").arg(page + 1), this,
                        [this, page] {
                            showPage(static_cast<PageId>(page));
                            stack_->currentWidget()->setFocus();
                        });
    }
    addModelAction(menu, tr("&Present on the full screen"), Qt::Key_F11, [this] {
        showPage(PageId::Live);
        live_->present(true);
    });
    menu->addSeparator();
    addModelAction(menu, tr("Fi&nd in the graph"), QKeySequence::Find, [this] {
        showPage(PageId::Graph);
        graph_->tools().focusSearch();
    });
    Navigator* navigator = &graph_->navigator();
    addModelAction(menu, tr("Fo&ld everything"), tr("Ctrl+["),
                   [navigator] { navigator->foldAll(true); });
    addModelAction(menu, tr("&Unfold everything"), tr("Ctrl+]"),
                   [navigator] { navigator->foldAll(false); });
    GraphView* view = &graph_->view();
    addModelAction(menu, tr("Zoom &in"), {}, [view] {
        view->zoomIn();
    })->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    addModelAction(menu, tr("Zoom &out"), QKeySequence::ZoomOut, [view] { view->zoomOut(); });
    addModelAction(menu, tr("&Actual size"), tr("Ctrl+0"), [view] { view->resetZoom(); });
    addModelAction(menu, tr("&Fit the graph"), tr("Ctrl+9"), [view] { view->fit(); });
    menu->addSeparator();

    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(themes);
    for (const auto& entry : {std::pair{tr("As the &system"), ThemeChoice::System},
                              {tr("&Light"), ThemeChoice::Light},
                              {tr("&Dark"), ThemeChoice::Dark}}) {
        QAction* action = themes->addAction(entry.first, this, [this, choice = entry.second] {
            preferences_.theme = choice;
            applyTheme(choice);
        });
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(entry.second == appliedTheme());
    }
    addLanguageMenu(menu);
}

void MainWindow::addLanguageMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("Lan&guage"));
    menu->setObjectName("languages");
    auto* group = new QActionGroup(menu);
    for (const QString& language : QStringList(QString()) + languages()) {
        const QString name = language.isEmpty() ? tr("As the &system")
                             : language == "en"
                                 ? languageName(language)
                                 : tr("%1 (machine-translated)").arg(languageName(language));
        QAction* action = menu->addAction(name, this, [this, language] {
            preferences_.language = language;
            preferences_.save();
            statusBar()->showMessage(tr("The language changes at the next start"), 8000);
        });
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(language == preferences_.language);
    }
    menu->addSeparator();
    menu->addAction(tr("The language changes at the next start"))->setEnabled(false);
}

void MainWindow::makeRunMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    addModelAction(menu, tr("&Run and time"), tr("Ctrl+R"), [this] { session_.run(); });
    addModelAction(menu, tr("&Sweep batch sizes"), tr("Ctrl+B"), [this] {
        showPage(PageId::Benchmark);
        benchmark_->start();
    });
    addModelAction(menu, tr("Run on the &camera"), tr("Ctrl+L"), [this] {
        showPage(PageId::Live);
        live_->play(kFirstCamera);
    });
    addModelAction(menu, tr("Run on a &folder…"), tr("Ctrl+Shift+O"), [this] {
        showPage(PageId::Live);
        live_->sources().chooseFolder();
    });
    menu->addAction(tr("C&ancel"), tr("Ctrl+."), activity_, &ActivityBar::cancel);
    menu->addSeparator();
    addModelAction(menu, tr("&Input sizes…"), tr("Ctrl+I"), [this] { askInputSizes(); });
}

void MainWindow::makeHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { Help::showManual(*this); });
    menu->addAction(tr("&Keys"), this, [this] { Help::showKeys(*this); });
    menu->addAction(tr("This &system, for a bug report"), this,
                    [this] { Help::showSystem(*this); });
    menu->addSeparator();
    menu->addAction(tr("&About Arenascope"), this,
                    [this] { QMessageBox::about(this, tr("About Arenascope"), versionText()); });
    menu->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
}

} // namespace arenascope
