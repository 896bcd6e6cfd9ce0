#include "app/gui/pages/live_page.h"

#include "app/gui/pages/tables.h"
#include "app/gui/samples.h"
#include "app/gui/session/messages.h"
#include "widgets/cards.h"
#include "widgets/frame_view.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace arenascope {
namespace {

constexpr int kFramePollMs = 30;
constexpr int kCamerasOffered = 4;
constexpr Index kBatchesForScreenshot = 60;

} // namespace

LivePage::LivePage(Session& session, Focus& focus)
    : Page(session, focus), job_(session.engine().live, this),
      reread_(session.engine().loader, this), error_(new Banner), notice_(new Banner),
      frame_(new FrameView), frameCard_(new Card(tr("Frame"), frame_)), latency_(new Plot),
      details_(new FactList), stages_(new FactList), rows_(makeTable(&table_)),
      rowsCard_(new Card({}, rows_)), recipe_(new ElidedLabel(Look::Muted)) {
    auto* latencyCard = new Card(tr("Latency per batch (ms)"), latency_);
    latencyCard->setFixedHeight(150);
    auto* main = new QVBoxLayout;
    main->addLayout(makeTools());
    main->addWidget(error_);
    main->addWidget(notice_);
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(rowsCard_);
    pictures->addWidget(frameCard_, 1);
    rowsCard_->setFixedWidth(kSidePanelWidth + 70);
    rows_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    rows_->setColumnWidth(0, 140);
    main->addLayout(pictures, 1);
    main->addWidget(latencyCard);
    auto* body = new QHBoxLayout;
    body->addLayout(main, 1);
    body->addLayout(makeSidePanel());
    makeColumn()->addLayout(body);

    poll_.setInterval(kFramePollMs);
    focus.follow(job_);
    connect(&poll_, &QTimer::timeout, this, &LivePage::collect);
    connect(&job_, &Job::changed, this, [this] {
        if (!playing() && poll_.isActive()) {
            poll_.stop();
            collect();
        }
        showControls();
    });
    connect(error_, &Banner::actionChosen, this, [this] { play(source_); });
    connect(rows_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showRow(current.row()); });
    connect(&session, &Session::documentChanged, this, [this] {
        followProgram();
        error_->dismiss();
        clear();
    });
    connect(&session, &Session::compiledChanged, this, &LivePage::followProgram);
    connect(&session, &Session::measuringChanged, this, &LivePage::showControls);
    connect(&session, &Session::settingsChanged, this, [this] {
        if (feed_)
            feed_->batch = this->session().batch();
    });
}

QBoxLayout* LivePage::makeTools() {
    auto* row = new QHBoxLayout;
    QPushButton* camera = addButton(row, "camera", tr("Camera"), [] {});
    auto* cameras = new QMenu(camera);
    for (int index = 0; index < kCamerasOffered; ++index) {
        cameras->addAction(tr("Camera %1").arg(index), this,
                           [this, index] { play("camera:" + QString::number(index)); });
    }
    camera->setMenu(cameras);
    addButton(row, "folder", tr("Folder…"), [this] { chooseFolder(); });
    addButton(row, "file", tr("Image or video…"), [this] { chooseFile(); });
    samples_ = addButton(row, "samples", tr("Sample images"),
                         [this] { play(sampleImages(session().document()->model())); });
    setLook(samples_, Look::Primary);
    stop_ = addButton(row, "stop", {}, [this] { playing() ? job_.cancel() : play(source_); });
    row->addStretch();
    row->addWidget(recipe_);
    return row;
}

QBoxLayout* LivePage::makeSidePanel() {
    details_->setObjectName("liveDetails");
    auto* result = new Card(tr("Result"), details_->scrolled());
    auto* times = new Card(tr("Time per frame"), stages_);
    result->setFixedWidth(kSidePanelWidth - 30);
    times->setFixedWidth(kSidePanelWidth - 30);
    auto* column = new QVBoxLayout;
    column->addWidget(result, 1);
    column->addWidget(times);
    return column;
}

void LivePage::chooseFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Run on a folder of images"));
    if (!folder.isEmpty())
        play(folder);
}

void LivePage::chooseFile() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Run on an image or a video"));
    if (!file.isEmpty())
        play(file);
}

void LivePage::play(const QString& source) {
    job_.cancel();
    error_->dismiss();
    source_ = source;
    waiting_ = !session().compiled();
    if (waiting_)
        return;
    feed_ = std::make_shared<LiveFeed>();
    feed_->batch = session().batch();
    job_.start(
        tr("Live on %1").arg(QDir(source).dirName()),
        LivePipeline{&session().engine(), session().compiled()->sharedProgram(),
                     source.toStdString(), feed_, [this](const LiveStart& start) { begin(start); }},
        [this](const Status& status) {
            if (!status)
                error_->present(Banner::Tone::Error, translated(status.error()), tr("Retry"));
        });
}

/// What is playing goes on with the new model or settings.
void LivePage::followProgram() {
    if (playing() || waiting_)
        play(source_);
    showControls();
}

/// Only now are the last source's results dropped, so a source that fails to open costs nothing.
void LivePage::begin(const LiveStart& start) {
    clear();
    started_ = start;
    rowsCard_->setVisible(start.kind == SourceKind::Folder);
    recipe_->setText(tr("Recipe: %1").arg(qt(start.recipe)));
    frame_->clear(tr("Waiting for the first frame…"));
    showControls();
    poll_.start();
}

void LivePage::clear() {
    reread_.cancel();
    started_.reset();
    frames_ = unreadable_ = 0;
    timings_ = {};
    table_.clear();
    rowsCard_->hide();
    recipe_->clear();
    frameCard_->setTitle(tr("Frame"));
    frame_->clear(tr("Choose a camera, a folder, an image or a video above, or drop one here."));
    details_->setFacts({Fact::paragraph(tr("The best classes appear here, or the outputs' ranges "
                                           "for a model that is no classifier."))});
    showTimings();
    showControls();
}

void LivePage::collect() {
    LiveNews news = feed_->take();
    if (news.results.empty())
        return;
    frames_ += std::ssize(news.results);
    unreadable_ += std::ranges::count_if(news.results, [](auto& r) { return !r.prediction; });
    timings_.add(news.batches);
    // A row that the user has picked stays on show.
    const bool following = !rows_->currentIndex().isValid();
    if (following)
        showResult(news.image, news.results.back());
    if (started_->kind == SourceKind::Folder) {
        table_.append(std::move(news.results));
        if (following)
            rows_->scrollToBottom();
    }
    showTimings();
}

void LivePage::showRow(int row) {
    if (row < 0)
        return;
    reread_.start(
        tr("Reading the image"),
        [file = results()[row].source](const JobContext&) { return readPicture(file); },
        [this, row](const QImage& image) { showResult(image, results()[row]); });
}

void LivePage::showResult(const QImage& image, const FrameResult& result) {
    frameCard_->setTitle(QFileInfo(qt(result.source)).fileName());
    details_->setFacts(ResultTable::details(result.prediction));
    if (image.isNull() || !result.prediction) {
        frame_->clear(tr("This image cannot be read."));
        return;
    }
    const bool untrained = session().document()->model().untrained;
    frame_->setFrame(image, joinParts({untrained ? tr("untrained") : QString(),
                                       ResultTable::headline(*result.prediction)}));
}

void LivePage::showTimings() {
    latency_->setData(timings_.chart());
    stages_->setFacts(timings_.stages());
    emit statusChanged();
}

void LivePage::showControls() {
    const Document* document = session().document();
    samples_->setVisible(document != nullptr && !sampleImages(document->model()).isEmpty());
    stop_->setText(playing() ? tr("Stop") : tr("Run again"));
    stop_->setVisible(playing() || started_);

    QStringList notices;
    if (playing() && session().measuring()) {
        notices << tr("Paused while a measurement has the processor.");
    } else if (started_) {
        for (const Message& notice : started_->notices)
            notices << sentence(notice);
    }
    if (notices.empty())
        notice_->dismiss();
    else
        notice_->present(Banner::Tone::Warning, notices.join('\n'));
}

QString LivePage::status() const {
    if (!started_)
        return {};
    QStringList parts{
        started_->frames
            ? tr("%1 of %2 frames").arg(Units::exact(frames_), Units::exact(*started_->frames))
            : tr("%Ln frame(s)", nullptr, static_cast<int>(frames_))};
    if (const auto rate = timings_.framesPerSecond())
        parts << tr("%1 frames/s").arg(Units::number(*rate));
    if (unreadable_ > 0)
        parts << tr("%1 unreadable").arg(Units::exact(unreadable_));
    return joinParts(parts);
}

QStringList LivePage::command() const {
    QStringList words = compileCommand("predict");
    words.insert(2, source_.isEmpty() ? "camera:0" : source_);
    return words << "--max-batch" << QString::number(session().batch()) << "--output"
                 << "predictions.jsonl";
}

void LivePage::fill() {
    const QString images = sampleImages(session().document()->model());
    if (source_.isEmpty() && !images.isEmpty())
        play(images);
}

bool LivePage::filled() const {
    return !playing() || timings_.batches() >= kBatchesForScreenshot;
}

QString LivePage::failure() const {
    return session().compileError() ? Page::failure() : error_->text();
}

} // namespace arenascope
