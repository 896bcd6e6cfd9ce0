#include "app/gui/main_window.h"

#include "app/gui/activity_bar.h"
#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/fetch_dialog.h"
#include "app/gui/files.h"
#include "app/gui/graph/edits_panel.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/graph/graph_tools.h"
#include "app/gui/input_sizes_dialog.h"
#include "app/gui/live/live_page.h"
#include "app/gui/memory/memory_page.h"
#include "app/gui/optimise/optimise_page.h"
#include "app/gui/session/messages.h"
#include "app/gui/top_bar.h"
#include "app/gui/welcome.h"
#include "engine/load/output_guard.h"
#include "engine/requests/arguments.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace arenascope {
namespace {

QString droppedPath(const QMimeData& data) {
    return data.hasUrls() ? data.urls().front().toLocalFile() : QString();
}

QString recipeKey(const QString& model) {
    return model.startsWith("sample:") ? model : QFileInfo(model).absoluteFilePath();
}

/// A scroll area does this itself only while the focus moves within it.
void scrollToFocus(const QWidget* /*before*/, QWidget* focused) {
    for (QWidget* outer = focused; outer != nullptr; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer); area && area->widget())
            area->ensureWidgetVisible(focused, 0, 0);
}

} // namespace

MainWindow::MainWindow(Preferences preferences)
    : preferences_(std::move(preferences)), topBar_(new TopBar(session_)), error_(new Banner),
      projectTrouble_(new Banner), cannotRun_(new Banner), stack_(new QStackedWidget),
      graph_(new GraphPage(session_, focus_)), benchmark_(new BenchmarkPage(session_, focus_)),
      optimise_(new OptimisePage(session_, focus_)), live_(new LivePage(session_, focus_)),
      welcome_(new Welcome), status_(new ElidedLabel(Look::Muted)) {
    setWindowIcon(QIcon(":/icons/arenascope.svg"));
    setWindowTitle(tr("Arenascope"));
    setAcceptDrops(true);
    setCentralWidget(makeBody());

    activity_ = new ActivityBar(findChildren<Job*>());
    status_->setContentsMargins(kCardGap, 0, 0, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(status_, 1);
    statusBar()->addPermanentWidget(activity_);

    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    makeRunMenu();
    makeHelpMenu();

    connect(qApp, &QApplication::focusChanged, this, scrollToFocus);
    connect(topBar_, &TopBar::openWanted, this, &MainWindow::chooseModel);
    connect(topBar_, &TopBar::closeWanted, this, &MainWindow::closeModel);
    connect(&topBar_->tabs(), &QTabBar::currentChanged, this, &MainWindow::showCurrentPage);
    connect(graph_, &GraphPage::inputSizesWanted, this, &MainWindow::askInputSizes);
    const auto showSaved = [this](const QString& message) {
        statusBar()->showMessage(message, 12'000);
    };
    connect(graph_, &GraphPage::optimisingWanted, this, [this] { showPage(PageId::Optimise); });
    connect(&graph_->edits(), &EditsPanel::saved, this, showSaved);
    connect(optimise_, &OptimisePage::saved, this, showSaved);
    connect(&project_, &ProjectKeeper::wrote, this, showSaved);
    connect(&session_, &Session::documentChanged, this, &MainWindow::showDocument);
    connect(&session_, &Session::workspaceChanged, this, &MainWindow::showWorkspace);
    connect(&session_.machine(), &MachineChoice::changed, this, [this] {
        error_->dismiss();
        showCurrentPage();
    });
    connect(&session_, &Session::opened, this, &MainWindow::followOpening);
    connect(&session_, &Session::compiledChanged, this, &MainWindow::showCompileError);
    connect(&session_, &Session::failed, this,
            [this](const QString& message) { error_->present(Banner::Tone::Error, message); });
    connect(cannotRun_, &Banner::actionChosen, this, [this] {
        session_.compileError()->kind == ErrorKind::Cancelled ? session_.compile()
                                                              : askInputSizes();
    });

    session_.recallShapes = [this](const QString& source) {
        return preferences_.inputSizes.value(QFileInfo(source).absoluteFilePath());
    };
    connectLivePage();
    connectOptimisePage();
    connectProject();
    if (!restoreGeometry(preferences_.geometry))
        resize(1280, 720);
    showCurrentPage();
    stack_->currentWidget()->setFocus();
}

MainWindow::~MainWindow() {
    // The pages go first: that cancels their jobs, which the session's threads would wait for.
    delete takeCentralWidget();
    qDeleteAll(findChildren<FetchDialog*>());
}

void MainWindow::connectLivePage() {
    constexpr int kPreferencesDebounceMs = 1000;
    preferencesDebounce_.setSingleShot(true);
    preferencesDebounce_.setInterval(kPreferencesDebounceMs);
    connect(&preferencesDebounce_, &QTimer::timeout, this, [this] { preferences_.save(); });
    session_.recallRecipe = [this](const QString& model) {
        return preferences_.recipes.value(recipeKey(model));
    };
    connect(&live_->recipe(), &RecipeKeeper::accepted, this, [this](const QString& choice) {
        if (session_.model()->isPart()) // It would replace the whole model's.
            return;
        preferences_.recipes[recipeKey(qt(session_.document()->model().source))] = choice;
        preferencesDebounce_.start();
    });
    connect(live_, &LivePage::replayWanted, this,
            [this](const QString& model, const ShapeChoices& shapes,
                   const std::vector<Index>& batches) {
                session_.open(model, shapes, {}, [this, batches] {
                    benchmark_->offerSequence(batches);
                    showPage(PageId::Benchmark);
                });
            });
}

void MainWindow::connectOptimisePage() {
    connect(optimise_, &OptimisePage::graphWanted, this, [this](std::optional<SourceId> node) {
        showPage(PageId::Graph);
        graph_->tools().colourBy(ColourBy::Sensitivity);
        if (node)
            graph_->navigator().revealInModel(*node);
    });
    connect(live_, &LivePage::scoreWanted, this, [this](const QString& folder) {
        showPage(PageId::Optimise);
        optimise_->useData(folder);
        optimise_->score();
    });
}

QWidget* MainWindow::makeBody() {
    for (const auto& [title, page] : {std::pair<QString, Page*>{tr("Graph"), graph_},
                                      {tr("Memory"), new MemoryPage(session_, focus_)},
                                      {tr("Benchmark"), benchmark_},
                                      {tr("Optimise"), optimise_},
                                      {tr("Live"), live_}}) {
        topBar_->tabs().addTab(title);
        stack_->addWidget(page);
        connect(page, &Page::statusChanged, this, &MainWindow::showCurrentPage);
    }
    connect(welcome_, &Welcome::openWanted, this, &MainWindow::chooseModel);
    connect(welcome_, &Welcome::fetchWanted, this, [this] { fetchModel(); });
    connect(welcome_, &Welcome::chosen, this, &MainWindow::openAny);
    connect(welcome_, &Welcome::demoChosen, this,
            [this](const DemoChoice& demo) { fetchModel(demo.cutsOut)->getOnly(demo.model); });
    stack_->addWidget(welcome_);

    auto* pages = new QVBoxLayout;
    pages->setContentsMargins(kCardGap, kCardGap, kCardGap, kCardGap);
    pages->setSpacing(kCardGap);
    pages->addWidget(error_);
    pages->addWidget(projectTrouble_);
    pages->addWidget(cannotRun_);
    pages->addWidget(stack_, 1);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(topBar_);
    column->addLayout(pages, 1);
    return body;
}

void MainWindow::showPage(PageId id) {
    topBar_->tabs().setCurrentIndex(static_cast<int>(id));
}

Page& MainWindow::currentPage() const {
    return *static_cast<Page*>(stack_->widget(topBar_->tabs().currentIndex()));
}

QString MainWindow::error() const {
    return error_->text();
}

QString MainWindow::command() const {
    const Result<Request> request = currentPage().request();
    return request ? qt(commandLine(argumentsOf(*request))) : QString();
}

void MainWindow::copyCommand() {
    if (const Result<Request> request = currentPage().request(); !request) {
        error_->present(Banner::Tone::Error, sentence(request.error().message));
        return;
    }
    QGuiApplication::clipboard()->setText(command());
    statusBar()->showMessage(tr("Copied: %1").arg(command()), 4000);
}

void MainWindow::closeModel(const SharedModel& model) {
    if (!session_.workspace().contains(model))
        return;
    if (!model->hasUnsavedResults()) {
        session_.close(model);
        return;
    }
    const QString name = session_.workspace().nameOf(model);
    const auto discard = [this, model] { session_.close(model); };
    if (!model->state<ModelSweeps>()->hasUnsavedResults()) {
        askAboutUnsaved(this, tr("Closing %1 loses its unsaved results.").arg(name), discard,
                        nullptr);
        return;
    }
    askAboutUnsaved(this, tr("Closing %1 loses all its results. Save its sweep first?").arg(name),
                    discard, [this, model] {
                        benchmark_->sweepView().saveUnsaved(model->state<ModelSweeps>(),
                                                            [this, model] { closeModel(model); });
                    });
}

void MainWindow::switchModel(int places) {
    session_.switchTo(session_.workspace().neighbour(session_.model(), places));
}

void MainWindow::chooseModel() {
    askForFile(this, tr("Open"), openFilter(), [this](const QString& file) { openAny(file); });
}

FetchDialog* MainWindow::fetchModel(bool cutsOut) {
    auto* dialog = new FetchDialog(session_.workers().fetcher, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &FetchDialog::repositoryFetched, this,
            [this](const QString& path) { session_.open(path); });
    connect(dialog, &FetchDialog::listedFetched, this,
            [this, cutsOut](const QString& path, const ShapeChoices& shapes) {
                session_.open(path, shapes, {}, [this, cutsOut] {
                    showPage(PageId::Live);
                    live_->playDemo(cutsOut);
                });
            });
    connect(dialog, &FetchDialog::sampleWanted, this, [this] {
        session_.open(sampleChoices().front().source, {}, {}, [this] {
            showPage(PageId::Live);
            live_->play(sampleImages(session_.document()->model()));
        });
    });
    dialog->open();
    return dialog;
}

void MainWindow::followOpening() {
    error_->dismiss();
    if (session_.document()->lacksSizes())
        askInputSizes();
}

void MainWindow::askInputSizes() {
    auto* dialog = new InputSizesDialog(*session_.document(), this);
    // Its answer must not go to another model.
    connect(&session_, &Session::documentChanged, dialog, &QDialog::reject);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &InputSizesDialog::chosen, &session_, &Session::setShapes);
    dialog->open();
}

void MainWindow::showWorkspace() {
    std::vector<std::filesystem::path> files;
    for (const SharedModel& model : session_.workspace().models())
        std::ranges::copy(filesOf(model->document->model()), std::back_inserter(files));
    declareInputs(*this, files);
    if (const Document* document = session_.document()) {
        const QString pattern =
            document->model().untrained ? tr("%1 (untrained) – Arenascope") : tr("%1 – Arenascope");
        setWindowTitle(pattern.arg(joinParts({session_.workspace().nameOf(session_.model()),
                                              QFileInfo(project_.file()).fileName()})));
        return;
    }
    // A model may close once a save has ended, behind a dialog that needs it.
    for (QDialog* dialog : findChildren<QDialog*>())
        if (dialog->isVisible())
            dialog->reject();
    setWindowTitle(tr("Arenascope"));
    error_->dismiss();
    cannotRun_->dismiss();
    welcome_->offer(project_.previous(), preferences_.recentFiles);
    showCurrentPage();
    stack_->currentWidget()->setFocus();
}

void MainWindow::showDocument() {
    const Document& document = *session_.document();
    if (const QFileInfo file(qt(document.model().source));
        file.exists() && !session_.model()->isEdited() && !session_.model()->isDraft) {
        preferences_.inputSizes[file.absoluteFilePath()] = document.shapes;
        remember(file.absoluteFilePath());
    }
    error_->dismiss();
    showCurrentPage();
    currentPage().setFocus();
}

void MainWindow::showCompileError() {
    const std::optional<Error>& error = session_.compileError();
    if (!error)
        cannotRun_->dismiss();
    else if (session_.waitsToCompile())
        cannotRun_->present(
            Banner::Tone::Note,
            tr("Its %1 of weights have not been read. To plan or run it, compile it.")
                .arg(Units::bytes(session_.document()->weightBytes())),
            tr("Compile"));
    else if (error->kind == ErrorKind::Cancelled)
        cannotRun_->present(Banner::Tone::Note, tr("Compiling was cancelled."), tr("Compile"));
    else if (session_.model()->outdated)
        cannotRun_->present(Banner::Tone::Note,
                            tr("Its file has changed since, so it cannot run. Its results stay."));
    else
        cannotRun_->present(
            Banner::Tone::Warning, tr("This model cannot run: %1").arg(translated(*error)),
            error->kind == ErrorKind::Unsupported || error->kind == ErrorKind::System
                ? QString()
                : tr("Input sizes…"));
}

void MainWindow::showCurrentPage() {
    const bool open = session_.document() != nullptr;
    stack_->setCurrentIndex(open ? topBar_->tabs().currentIndex() : stack_->count() - 1);
    if (open && &currentPage() != graph_)
        session_.compileIfWaiting();
    const bool staysHere = session_.machine().isRemote() && !currentPage().followsMachine();
    status_->setText(open ? joinParts({staysHere ? tr("This page runs on this machine") : QString(),
                                       currentPage().status()})
                          : QString());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayLoseResults_ && hasUnsavedWork()) {
        askBeforeLeaving([this] {
            mayLoseResults_ = true;
            QTimer::singleShot(0, this, &QWidget::close); // Once the question has gone.
        });
        event->ignore();
        return;
    }
    for (Job* job : findChildren<Job*>())
        job->retire();
    project_.finish();
    live_->present(false);
    preferences_.geometry = saveGeometry();
    preferences_.lastUsedPath = workingFolder(*this) + '/';
    preferences_.save();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedPath(*event->mimeData());
    openAny(path);
    event->acceptProposedAction();
}

} // namespace arenascope
