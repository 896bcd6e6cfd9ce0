#include "app/gui/pages/live_page.h"

#include "app/gui/files.h"
#include "app/gui/live/live_view.h"
#include "app/gui/live/source_bar.h"
#include "app/gui/samples.h"
#include "app/gui/session/messages.h"
#include "engine/core/secrets.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace arenascope {
namespace {

constexpr int kFolderLullMs = 400;
constexpr Index kBatchesForScreenshot = 60;

} // namespace

LivePage::LivePage(Session& session, Focus& focus)
    : Page(session, focus), player_(session, this), recipe_(session, player_, this),
      saver_(session.engine(), this), sources_(new SourceBar(session.engine().loader)),
      error_(new Banner), saveError_(new Banner), refusal_(new Banner), notice_(new Banner) {
    QBoxLayout* column = makeColumn();
    column->addLayout(makeTools());
    view_ = new LiveView(run_, recipe_, session.engine().thumbnailer, makeEditor(),
                         {error_, saveError_, refusal_, notice_});
    column->addWidget(view_, 1);
    setFocusProxy(sources_);

    focus.follow(player_.job());
    folderLull_.setSingleShot(true);
    folderLull_.setInterval(kFolderLullMs);
    connectParts();
    connectSaver();
    showControls();
}

LivePage::~LivePage() {
    delete view_; // Before the members that it shows.
}

void LivePage::connectParts() {
    connect(&session(), &Session::documentChanged, this, &LivePage::followDocument);
    connect(&session(), &Session::compiledChanged, this, &LivePage::followProgram);
    connect(&session(), &Session::measuringChanged, this, &LivePage::showNotices);
    connect(&session(), &Session::failed, this, &LivePage::proceed);
    connect(sources_, &SourceBar::chosen, this, &LivePage::play);
    connect(error_, &Banner::actionChosen, this, [this] { play(sources_->source()); });
    connect(&folderLull_, &QTimer::timeout, this, [this] { play(qt(run_.start->source)); });

    connect(&player_, &LivePlayer::heard, this, &LivePage::hear);
    connect(&player_, &LivePlayer::failed, this, [this](const QString& message) {
        error_->present(Banner::Tone::Error, message, tr("Retry"));
    });
    connect(&player_, &LivePlayer::stateChanged, this, [this] {
        if (!playing() && !waiting_)
            saver_.finishRecording();
        view_->showFigures();
        showNotices();
    });

    connect(&recipe_, &RecipeKeeper::playerWanted, this, &LivePage::proceed);
    connect(&recipe_, &RecipeKeeper::changed, this, &LivePage::showNotices);
    connect(refusal_, &Banner::actionChosen, &recipe_, &RecipeKeeper::undo);
    connect(notice_, &Banner::actionChosen, editRecipe_, &QPushButton::click);

    connect(view_, &LiveView::imageChosen, this, [this](const std::string& file) {
        if (player_.loaded())
            player_.request({.file = file});
    });
    connect(view_, &LiveView::replayWanted, this, &LivePage::replaySecondModel);
    connect(view_, &LiveView::figuresShown, this, [this] {
        showControls();
        emit statusChanged();
    });
}

void LivePage::connectSaver() {
    connect(view_, &LiveView::saveWanted, this,
            [this] { saver_.saveResults(run_.log, recipe_.inUse()->layout); });
    connect(&saver_, &LiveSaver::failed, this,
            [this](const QString& message) { saveError_->present(Banner::Tone::Error, message); });
    connect(&saver_, &LiveSaver::saved, this, [this](const QString& message) {
        saveError_->dismiss();
        saved_ = oneLine(message);
        emit statusChanged();
    });
    connect(&saver_, &LiveSaver::recorderChanged, this, [this] {
        if (player_.loaded())
            player_.record(saver_.recorder());
        // A video that has ended is recorded from its start.
        if (saver_.recorder() && !playing()) {
            waiting_ = true;
            proceed();
        }
        showControls();
    });
}

void LivePage::play(const QString& source) {
    stop();
    saved_.clear();
    sources_->setSource(source);
    waiting_ = true;
    proceed();
}

void LivePage::stop() {
    waiting_ = false;
    folderLull_.stop();
    player_.stop();
    saver_.finishRecording();
}

void LivePage::followDocument() {
    const std::shared_ptr<const Model>& model = session().document()->inspection.model;
    if (model_.lock() == model) {
        // Only its sizes are new, which puts a folder's results out of date.
        waiting_ = waiting_ || (run_.isOf(SourceKind::Folder) && error_->text().isEmpty());
        followProgram();
        return;
    }
    model_ = model;
    waiting_ = waiting_ || playing();
    player_.unload();
    folderLull_.stop();
    error_->dismiss();
    saved_.clear();
    run_ = LiveRun();
    QString choice = std::exchange(presetRecipe_, {});
    if (choice.isEmpty() && recallRecipe)
        choice = recallRecipe(qt(model->source));
    recipe_.reset(choice.toStdString());
    sources_->offerSamples(sampleImages(*model));
    view_->clear();
    proceed();
}

/// What is playing goes on with the new model or settings.
void LivePage::followProgram() {
    waiting_ = waiting_ || playing();
    player_.unload();
    proceed();
}

void LivePage::proceed() {
    if (waiting_)
        error_->dismiss();
    // A Predictor has an arena of its own, so none is made until something needs it.
    const bool wanted = waiting_ || run_.start || editRecipe_->isChecked();
    if (!wanted || session().document() == nullptr || !recipe_.supplySizes() ||
        !session().compiled())
        return;
    if (!player_.loaded()) {
        player_.load(recipe_.choice(),
                     run_.shown ? std::optional(run_.shown->frame) : std::nullopt);
    }
    if (std::exchange(waiting_, false))
        player_.play(sources_->source(), sources_->opener(), saver_.recorder());
}

void LivePage::hear(const LiveNews& news) {
    run_.hear(news);
    recipe_.hear(news);
    view_->hear(news);
    if (news.recipe)
        declareInputs(*this, news.recipe->files);
    if (news.start)
        folderLull_.stop();
    if (news.recipe && news.recipe->replacesAnother && run_.isOf(SourceKind::Folder))
        folderLull_.start();
    if (news.start || news.recipe || !playing() || player_.paused())
        view_->showFigures();
}

void LivePage::replaySecondModel() {
    stop();
    const RecipeInUse& inUse = *recipe_.inUse();
    emit replayWanted(qt(inUse.recipe.then->model), inUse.secondShapes,
                      run_.timings.secondBatches());
}

QString LivePage::status() const {
    return joinParts({player_.paused() ? tr("Paused") : QString(), run_.summary(), saved_});
}

QStringList LivePage::command() const {
    const QString& source = sources_->source();
    QStringList words = compileCommand("predict");
    words.insert(2, source.isEmpty() ? kFirstCamera : qt(withoutSecrets(source.toStdString())));
    words << sources_->flags();
    if (!recipe_.choice().empty())
        words << "--recipe" << qt(recipe_.choice());
    return words << "--max-batch" << QString::number(session().batch()) << "--output"
                 << "predictions.jsonl";
}

void LivePage::fill() {
    const QString images = sampleImages(session().document()->model());
    if (sources_->source().isEmpty() && !images.isEmpty())
        play(images);
}

bool LivePage::settled() const {
    return !session().busy() && !recipe_.sizing() && !folderLull_.isActive() && player_.settled();
}

bool LivePage::filled() const {
    if (playing())
        return run_.timings.batches() >= kBatchesForScreenshot;
    return settled() && view_->filled();
}

QString LivePage::failure() const {
    if (!recipe_.refusal().isEmpty())
        return recipe_.refusal();
    return session().compileError() ? Page::failure() : error_->text();
}

} // namespace arenascope
