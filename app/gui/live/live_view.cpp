#include "app/gui/live/live_view.h"

#include "app/gui/controls/controls.h"
#include "app/gui/live/gallery.h"
#include "app/gui/live/result_text.h"
#include "app/gui/live/stage_view.h"
#include "widgets/cards.h"
#include "widgets/frame_view.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace arenascope {
namespace {

constexpr int kThresholdSteps = 100;
constexpr int kFiguresIntervalMs = 200;

} // namespace

LiveView::LiveView(RecipeKeeper& recipe, Worker& thumbnailer, QWidget* editor,
                   const QList<QWidget*>& banners)
    : recipe_(recipe), gallery_(new Gallery(thumbnailer)), galleryCard_(new Card({}, gallery_)),
      stage_(new StageView), latency_(new Plot),
      latencyCard_(new Card(tr("Latency per batch (ms)"), latency_)), input_(new FrameView),
      inputCaption_(new ElidedLabel(Look::Muted)), details_(new FactList), stages_(new StageBars),
      thresholdRow_(new QWidget), threshold_(new QSlider(Qt::Horizontal)),
      thresholdText_(plainLabel()) {
    latency_->setObjectName("liveLatency");
    latencyCard_->setFixedHeight(130);
    latencyCard_->hide();
    QAction* charts = stage_->menu().addAction(tr("The chart of latency"));
    charts->setObjectName("showLatency");
    charts->setCheckable(true);
    connect(charts, &QAction::toggled, latencyCard_, &QWidget::setVisible);
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(galleryCard_, 5);
    pictures->addWidget(new Card({}, stage_), 3);
    auto* main = new QVBoxLayout;
    for (QWidget* banner : banners)
        main->addWidget(banner);
    main->addLayout(pictures, 1);
    main->addWidget(latencyCard_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(kCardGap);
    row->addLayout(main, 1);
    row->addWidget(editor);
    row->addWidget(makeSidePanel());

    throttle_.setSingleShot(true);
    throttle_.setInterval(kFiguresIntervalMs);
    connect(&throttle_, &QTimer::timeout, this, &LiveView::showFigures);
    connect(gallery_, &Gallery::chosen, this, &LiveView::imageChosen);
    connect(gallery_, &Gallery::scoreWanted, this, &LiveView::scoreWanted);
    connect(&recipe, &RecipeKeeper::changed, this, &LiveView::showRecipe);
    connect(threshold_, &QSlider::valueChanged, this, [this](int steps) {
        Recipe changed = *recipe_.draft();
        changed.decoding.threshold = static_cast<float>(steps) / kThresholdSteps;
        recipe_.edit(changed);
    });
    setResults(std::make_shared<SourceResults>());
    showRecipe();
}

QWidget* LiveView::makeSidePanel() {
    constexpr int kWidth = 280;
    input_->setObjectName("liveInput");
    inputCaption_->setObjectName("liveInputCaption");
    inputCaption_->setAlignment(Qt::AlignCenter);
    auto* seen = new QWidget;
    auto* seenColumn = new QVBoxLayout(seen);
    seenColumn->setContentsMargins(0, 0, 0, 0);
    seenColumn->setSpacing(4);
    seenColumn->addWidget(input_, 1);
    seenColumn->addWidget(inputCaption_);

    details_->setObjectName("liveDetails");
    QWidget* details = details_->scrolled();
    details->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* panel = new QWidget;
    panel->setFixedWidth(kWidth);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(kCardGap);
    column->addWidget(new Card(tr("What the model sees"), seen), 6);
    column->addWidget(new Card(tr("Result"), details), 5);
    column->addWidget(new Card(tr("Time per frame"), makeTimes()));
    return panel;
}

QWidget* LiveView::makeTimes() {
    stages_->setObjectName("liveStages");
    threshold_->setObjectName("threshold");
    threshold_->setRange(1, kThresholdSteps - 1);
    threshold_->setAccessibleName(tr("Score threshold"));
    auto* slider = new QHBoxLayout(thresholdRow_);
    slider->setContentsMargins(0, 0, 0, 0);
    addField(slider, tr("Threshold"), threshold_);
    slider->addWidget(thresholdText_);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    save_ = addButton(buttons, "saveRows", tr("Save results…"), [this] { emit saveWanted(); });
    replay_ =
        addButton(buttons, "replayBatches", tr("Replay batches"), [this] { emit replayWanted(); });
    replay_->setToolTip(tr("Opens the second model on the Benchmark page, with the batch sizes "
                           "that it has had here"));

    auto* times = new QWidget;
    auto* column = new QVBoxLayout(times);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    column->addWidget(stages_);
    column->addWidget(thresholdRow_);
    column->addLayout(buttons);
    return times;
}

void LiveView::setResults(std::shared_ptr<const SourceResults> results) {
    results_ = std::move(results);
    const bool folder = results_->isOf(SourceKind::Folder);
    gallery_->clear();
    if (folder) {
        gallery_->start(*results_->start);
        if (results_->shown)
            gallery_->prefer(results_->shown->frame.source);
        gallery_->append({results_->log.rows().begin(), results_->log.rows().end()},
                         results_->marks);
        gallery_->showScore(results_->score);
    }
    galleryCard_->setVisible(folder);
    showFrame();
    showFigures();
}

void LiveView::showUpdate(const PredictionUpdate& update) {
    const bool folder = results_->isOf(SourceKind::Folder);
    if (update.start) {
        folder ? gallery_->start(*update.start) : gallery_->clear();
        galleryCard_->setVisible(folder);
    }
    if (folder && !update.rows.empty())
        gallery_->append(update.rows, update.marks);
    if (folder && update.score)
        gallery_->showScore(*update.score);
    if (update.start || update.shown)
        showFrame();
    if (!throttle_.isActive())
        throttle_.start();
}

void LiveView::showFrame() {
    const std::optional<ShownFrame>& shown = results_->shown;
    stage_->showFrame(*results_);
    details_->setFacts(shown ? ResultText::details(shown->prediction, shown->kind) : Facts());
    if (shown && !shown->picture.isNull())
        input_->setFrame(shown->input);
    else
        input_->clear(shown ? QString() : tr("Its input, as a picture"));
}

void LiveView::showRecipe() {
    const std::optional<Recipe>& draft = recipe_.draft();
    inputCaption_->setText(recipe_.inUse() ? recipe_.inUse()->inputCaption : QString());
    thresholdRow_->setVisible(draft && draft->decoding.kind == ResultKind::Boxes);
    if (!draft)
        return;
    const QSignalBlocker quiet(threshold_);
    threshold_->setValue(qRound(draft->decoding.threshold * kThresholdSteps));
    thresholdText_->setText(ResultText::score(draft->decoding.threshold));
}

void LiveView::showFigures() {
    throttle_.stop();
    const bool second = recipe_.inUse() && recipe_.inUse()->recipe.then;
    latency_->setData(results_->timings.chart(results_->moves()));
    stages_->setStages(results_->timings.stages(results_->moves(), second));
    save_->setEnabled(recipe_.inUse() && !results_->log.rows().empty());
    replay_->setVisible(second);
    replay_->setEnabled(!results_->timings.secondBatches().empty());
    emit figuresShown();
}

bool LiveView::filled() const {
    return gallery_->filled();
}

} // namespace arenascope
