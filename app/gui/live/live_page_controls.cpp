#include "app/gui/live/live_page.h"
#include "app/gui/live/live_view.h"
#include "app/gui/live/recipe_editor.h"
#include "app/gui/live/rival_menu.h"
#include "app/gui/live/source_bar.h"
#include "app/gui/live/stage_view.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace arenascope {

QBoxLayout* LivePage::makeTools() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    sources_->layout()->setSpacing(row->spacing());
    row->addWidget(sources_);
    row->addStretch();
    pause_ =
        addButton(row, "pause", tr("Pause"), [this] { playback_.setPaused(!playback_.paused()); });
    pause_->setCheckable(true);
    pause_->setShortcut(tr("Ctrl+P"));
    step_ = addButton(row, "step", tr("Step"), [this] { playback_.step(); });
    step_->setShortcut(tr("Ctrl+Right"));
    stop_ = addButton(row, "stop", tr("Run again"),
                      [this] { playing() ? stop() : play(sources_->source()); });
    stop_->setMinimumWidth(stop_->sizeHint().width()); // Its neighbours stay in place.
    snapshot_ = addButton(row, "snapshot", tr("Snapshot…"), [this] {
        saver_.saveSnapshot(*results_->shown, view_->stage().parts());
    });
    record_ = addButton(row, "record", {}, [this] {
        if (saver_.recorder())
            saver_.finishRecording();
        else
            saver_.startRecording(*results_->start, session().document()->model().untrained,
                                  view_->stage().parts());
    });
    row->addStretch();
    editRecipe_ = addButton(row, "editRecipe", tr("Recipe"), [this] { proceed(); });
    editRecipe_->setCheckable(true);
    // A long name must neither widen the window, nor outgrow the button by turning bold.
    editRecipe_->setMinimumWidth(editRecipe_->sizeHint().width());
    editRecipe_->setStyleSheet("font-weight: normal");
    connect(editRecipe_, &QPushButton::toggled, this, &LivePage::showNotices);
    return row;
}

void LivePage::connectStage() {
    constexpr int kReadingMs = 20'000;
    StageView* stage = &view_->stage();
    rivals_ = new RivalMenu(session(), &stage->menu());
    stage->menu().addSeparator();
    stage->menu().addMenu(rivals_);
    connect(rivals_, &RivalMenu::changed, this, [this] {
        unload();
        waiting_ = waiting_ || (results_->start && !isLive(results_->start->kind));
        proceed();
    });
    connect(&session(), &Session::workspaceChanged, this, [this] {
        if (playback_.loaded() && hasRival_ && !rivals_->choice({})) { // It has been closed.
            unload();
            proceed();
        }
    });
    connect(stage, &StageView::pauseWanted, this,
            [this] { (playing() ? pause_ : stop_)->click(); });
    connect(stage, &StageView::stepWanted, step_, &QPushButton::click);
    connect(stage, &StageView::stepBackWanted, this, [this] {
        playback_.setPaused(true);
        seek(std::max<Index>(results_->shown->frame.index - 1, 0));
    });
    connect(stage, &StageView::seekWanted, this, &LivePage::seek);
    connect(stage, &StageView::loopsChanged, &playback_, &Playback::setLoops);
    connect(&playback_, &Playback::failed, stage, [stage] { stage->present(false); });

    notice_->setDismissible();
    noticeReading_.setSingleShot(true);
    noticeReading_.setInterval(kReadingMs);
    connect(notice_, &Banner::dismissed, this, [this](const QString& text) { readNotice_ = text; });
    connect(&noticeReading_, &QTimer::timeout, this, [this] {
        if (notice_->isVisible() && playing())
            readNotice_ = notice_->text();
        showNotices();
    });
}

QWidget* LivePage::makeEditor() {
    auto* editor = new RecipeEditor(recipe_);
    connect(editor, &RecipeEditor::saveWanted, this, [this] {
        saver_.saveRecipe(recipe_.inUse()->recipe,
                          QFileInfo(session().document()->name()).completeBaseName());
    });
    auto* card = new Card(tr("Recipe"), editor);
    card->setFixedWidth(kSidePanelWidth);
    card->hide();
    connect(editRecipe_, &QPushButton::toggled, card, &QWidget::setVisible);
    return card;
}

void LivePage::showControls() {
    const bool recording = saver_.recorder() != nullptr;
    pause_->setEnabled(playing());
    pause_->setChecked(playback_.paused());
    step_->setEnabled(playing());
    stop_->setText(playing() || results_->source.empty() ? tr("Stop") : tr("Run again"));
    stop_->setEnabled(playing() || !results_->source.empty());
    view_->stage().showPlaying(playing(), playback_.paused());
    snapshot_->setEnabled(results_->shown && results_->shown->frame.image);
    record_->setText(recording ? tr("End recording") : tr("Record…"));
    record_->setEnabled(recording || (results_->moves() && error_->text().isEmpty()));
}

void LivePage::showNotices() {
    constexpr int kWidestTitle = 130;
    const QString title = fontMetrics().elidedText(recipe_.title(), Qt::ElideMiddle, kWidestTitle);
    editRecipe_->setText(buttonText(title.isEmpty()     ? tr("Recipe")
                                    : recipe_.isGuess() ? tr("Recipe: %1 (a guess)").arg(title)
                                                        : tr("Recipe: %1").arg(title)));
    // With no recipe at all, the source has failed for the same reason.
    if (recipe_.refusal().isEmpty() || recipe_.refusal() == error_->text())
        refusal_->dismiss();
    else if (recipe_.inUse())
        refusal_->present(Banner::Tone::Warning,
                          tr("This recipe is not in use: %1").arg(recipe_.refusal()),
                          tr("Keep the one in use"));
    else
        refusal_->present(Banner::Tone::Warning, recipe_.refusal());

    const QStringList notices = recipe_.notices();
    if (playing() && session().measuring())
        notice_->present(Banner::Tone::Warning,
                         tr("Paused while a measurement has the processor."));
    else if (notices.empty() || (notices.join(' ') == readNotice_ && !editRecipe_->isChecked()))
        notice_->dismiss();
    else
        notice_->present(Banner::Tone::Warning, notices.join(' '),
                         recipe_.isGuess() && !editRecipe_->isChecked() ? tr("Check it") : "");
    if (!notice_->text().isEmpty() && !noticeReading_.isActive())
        noticeReading_.start();
}

} // namespace arenascope
