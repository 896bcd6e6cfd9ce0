#include "app/gui/live/live_page.h"

#include "app/gui/files.h"
#include "app/gui/live/live_view.h"
#include "app/gui/live/rival_menu.h"
#include "app/gui/live/source_bar.h"
#include "app/gui/live/stage_view.h"
#include "app/gui/samples.h"
#include "app/gui/session/messages.h"
#include "engine/core/secrets.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace arenascope {
namespace {

constexpr int kFolderDebounceMs = 400;
constexpr Index kBatchesForScreenshot = 60;

} // namespace

LivePage::LivePage(Session& session, Focus& focus)
    : Page(session, focus), playback_(session, this), recipe_(session, playback_, this),
      saver_(session.workers(), this), sources_(new SourceBar(session.workers().loader)),
      error_(new Banner), saveError_(new Banner), refusal_(new Banner), notice_(new Banner) {
    QBoxLayout* column = makeColumn();
    column->addLayout(makeTools());
    view_ = new LiveView(recipe_, session.workers().thumbnailer, makeEditor(),
                         {error_, saveError_, refusal_, notice_});
    column->addWidget(view_, 1);
    setFocusProxy(sources_);

    focus.follow(playback_.job());
    folderDebounce_.setSingleShot(true);
    folderDebounce_.setInterval(kFolderDebounceMs);
    connectParts();
    connectSaver();
    connectStage();
    showControls();
}

LivePage::~LivePage() {
    delete view_; // Before the members that it shows.
}

void LivePage::connectParts() {
    connect(&session(), &Session::documentAboutToChange, this, &LivePage::unload);
    connect(&session(), &Session::modelChanged, this, &LivePage::followModel);
    connect(&session(), &Session::shapesChanged, this, &LivePage::followShapes);
    connect(&session(), &Session::compiledChanged, this, [this] {
        unload();
        proceed();
    });
    connect(&session(), &Session::measuringChanged, this, &LivePage::showNotices);
    connect(&session(), &Session::failed, this, &LivePage::proceed);
    connect(sources_, &SourceBar::chosen, this, &LivePage::play);
    connect(error_, &Banner::actionChosen, this, [this] { play(sources_->source()); });
    connect(&folderDebounce_, &QTimer::timeout, this,
            [this] { play(qt(results_->start->source)); });

    connect(&playback_, &Playback::updated, this, &LivePage::applyUpdate);
    connect(&playback_, &Playback::failed, this, [this](const QString& message) {
        error_->present(Banner::Tone::Error, message, tr("Retry"));
    });
    connect(&playback_, &Playback::stateChanged, this, [this] {
        if (!playing() && !waiting_)
            saver_.finishRecording();
        view_->showFigures();
        showNotices();
    });

    connect(&recipe_, &RecipeKeeper::playbackWanted, this, &LivePage::proceed);
    connect(&recipe_, &RecipeKeeper::changed, this, &LivePage::showNotices);
    connect(refusal_, &Banner::actionChosen, &recipe_, &RecipeKeeper::undo);
    connect(notice_, &Banner::actionChosen, editRecipe_, &QPushButton::click);

    connect(view_, &LiveView::imageChosen, this, [this](const std::string& file) {
        if (playback_.loaded())
            playback_.request({.file = file});
    });
    connect(view_, &LiveView::scoreWanted, this,
            [this] { emit scoreWanted(qt(results_->start->source)); });
    connect(view_, &LiveView::replayWanted, this, &LivePage::replaySecondModel);
    connect(view_, &LiveView::figuresShown, this, [this] {
        showControls();
        emit statusChanged();
    });
}

void LivePage::connectSaver() {
    connect(view_, &LiveView::saveWanted, this,
            [this] { saver_.saveResults(results_, recipe_.inUse()->layout); });
    connect(&saver_, &LiveSaver::failed, this,
            [this](const QString& message) { saveError_->present(Banner::Tone::Error, message); });
    saveError_->setDismissible();
    connect(&saver_, &LiveSaver::warned, this, [this](const QString& message) {
        saveError_->present(Banner::Tone::Warning, message);
    });
    connect(&saver_, &LiveSaver::saved, this, [this](const QString& message) {
        saveError_->dismiss();
        saved_ = oneLine(message);
        emit statusChanged();
    });
    connect(&saver_, &LiveSaver::recorderChanged, this, [this] {
        if (playback_.loaded())
            playback_.record(saver_.recorder());
        // A video that has ended is recorded from its start.
        if (saver_.recorder() && !playing()) {
            waiting_ = true;
            proceed();
        }
        showControls();
    });
}

void LivePage::playDemo(bool cutsOut) {
    view_->stage().cutOut(cutsOut);
    sources_->chooseDemo();
}

void LivePage::present(bool onWholeScreen) {
    view_->stage().present(onWholeScreen);
}

void LivePage::useRecipe(const QString& choice) {
    editRecipe_->setChecked(true);
    session().document() != nullptr ? recipe_.choose(choice.toStdString()) : presetRecipe(choice);
}

void LivePage::seek(Index frame) {
    if (playing()) {
        playback_.seek(frame);
        return;
    }
    sources_->setSource(qt(results_->source));
    proceed();
    if (playback_.loaded())
        playback_.play(sources_->source(), sources_->opener(!hasRival_), nullptr, frame);
}

void LivePage::play(const QString& source) {
    stop();
    if (source != sources_->source())
        view_->stage().setLoops(source == sampleClip());
    saved_.clear();
    sources_->setSource(source);
    waiting_ = true;
    proceed();
}

void LivePage::stop() {
    waiting_ = false;
    folderDebounce_.stop();
    playback_.stop();
    saver_.finishRecording();
}

void LivePage::followModel() {
    results_ = session().model()->state<SourceResults>();
    const Document* document = session().document();
    // A source goes on with the next model, unless that would replace the model's own results.
    if (document == nullptr || results_->hasResults())
        stop();
    if (document == nullptr)
        present(false);
    if (!waiting_ && !results_->source.empty())
        sources_->setSource(qt(results_->source));
    folderDebounce_.stop();
    error_->dismiss();
    saved_.clear();
    QString choice = std::exchange(presetRecipe_, {});
    if (document != nullptr) {
        if (choice.isEmpty() && session().recallRecipe && !session().model()->isPart())
            choice = session().recallRecipe(qt(document->model().source));
        sources_->offerSamples(sampleImages(document->model()));
    }
    recipe_.followModel(choice.toStdString());
    view_->setResults(results_);
}

/// New sizes put a folder's results out of date.
void LivePage::followShapes() {
    waiting_ = waiting_ || (results_->isOf(SourceKind::Folder) && error_->text().isEmpty());
}

/// What is playing goes on with the next Program.
void LivePage::unload() {
    waiting_ = waiting_ || playing();
    playback_.unload();
}

void LivePage::proceed() {
    if (waiting_)
        error_->dismiss();
    // A Predictor has an arena of its own, so none is made until something needs it.
    const bool wanted = waiting_ || results_->start || editRecipe_->isChecked();
    if (!wanted || session().document() == nullptr || !recipe_.supplySizes() ||
        !session().compiled())
        return;
    if (!playback_.loaded()) {
        const std::optional<RivalChoice> rival = rivals_->choice(recipe_.choice());
        hasRival_ = rival.has_value();
        playback_.load(recipe_.choice(),
                       results_->shown ? std::optional(results_->shown->frame) : std::nullopt,
                       rival);
    }
    if (std::exchange(waiting_, false))
        playback_.play(sources_->source(), sources_->opener(!hasRival_), saver_.recorder());
}

void LivePage::applyUpdate(const PredictionUpdate& update) {
    results_->update(update);
    recipe_.update(update);
    if (recipe_.inUse())
        saver_.spill(*results_, recipe_.inUse()->layout);
    view_->showUpdate(update);
    if (update.recipe)
        declareInputs(*this, update.recipe->files);
    if (update.start) {
        folderDebounce_.stop();
        emit started();
    }
    if (update.recipe && update.recipe->replacesAnother && results_->isOf(SourceKind::Folder))
        folderDebounce_.start();
    if (update.start || update.recipe || !playing() || playback_.paused())
        view_->showFigures();
}

void LivePage::replaySecondModel() {
    stop();
    const RecipeInUse& inUse = *recipe_.inUse();
    emit replayWanted(qt(inUse.recipe.then->model), inUse.secondShapes,
                      results_->timings.secondBatches());
}

QString LivePage::status() const {
    return joinParts({playback_.paused() ? tr("Paused") : QString(), results_->summary(), saved_});
}

Result<Request> LivePage::request() const {
    const QString& source = sources_->source();
    const SourceOptions capture = sources_->options();
    PredictRequest request{
        .model = session().request(),
        .recipe = {.name = recipe_.choice()},
        .source = withoutSecrets((source.isEmpty() ? QString(kFirstCamera) : source).toStdString()),
        .mirror = capture.mirror,
        .output = "predictions.jsonl"};
    request.model.compile.maxBatch = session().batch();
    if (capture.size)
        request.cameraSize = Shape{capture.size->width, capture.size->height};
    return request;
}

void LivePage::fill() {
    const QString images = sampleImages(session().document()->model());
    if (sources_->source().isEmpty() && !images.isEmpty())
        play(images);
}

bool LivePage::settled() const {
    return !session().busy() && !recipe_.sizing() && !folderDebounce_.isActive() &&
           playback_.settled();
}

bool LivePage::filled() const {
    if (playing())
        return results_->timings.batches() >= kBatchesForScreenshot;
    return settled() && view_->filled();
}

QString LivePage::failure() const {
    if (!recipe_.refusal().isEmpty())
        return recipe_.refusal();
    return session().compileError() ? Page::failure() : error_->text();
}

} // namespace arenascope
