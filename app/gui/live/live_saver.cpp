#include "app/gui/live/live_saver.h"

#include "app/gui/files.h"
#include "app/gui/live/pictures.h"
#include "app/gui/session/messages.h"
#include "engine/vision/recipes/recipe_json.h"
#include "engine/vision/sources/writers.h"

#include <QFileInfo>
#include <QWidget>

namespace arenascope {
namespace {

Status saveSharedRows(const QString& file, const CsvLayout& layout,
                      const std::deque<SharedRow>& shared) {
    std::vector<Row> rows;
    rows.reserve(shared.size());
    for (const SharedRow& row : shared)
        rows.push_back(*row);
    return saveRows(file.toStdString(), layout, rows);
}

} // namespace

LiveSaver::LiveSaver(Workers& workers, QWidget* page)
    : QObject(page), page_(page), writing_(workers.loader, this, Job::Order::InTurn),
      recording_(workers.encoder, this) {
    connect(&recording_, &Job::cancelled, this, &LiveSaver::finishRecording);
}

void LiveSaver::write(const QString& file, const QString& success, std::function<Status()> work,
                      const std::function<void()>& then) {
    writing_.start(
        tr("Saving %1").arg(QFileInfo(file).fileName()),
        [work = std::move(work)](const JobContext&) { return work(); },
        [this, success, then](const Status& written) {
            if (written && then)
                then();
            written ? emit saved(success) : emit failed(translated(written.error()));
        });
}

void LiveSaver::saveResults(const std::shared_ptr<SourceResults>& results,
                            const CsvLayout& layout) {
    const auto save = [this, results, rows = results->log.rows(), whole = results->log.whole(),
                       layout](const QString& file) {
        const int count = static_cast<int>(rows.size());
        const QString success = whole ? tr("Saved %Ln row(s) to %1", nullptr, count)
                                      : tr("Saved the last %Ln row(s) to %1", nullptr, count);
        write(
            file, success.arg(file), [=] { return saveSharedRows(file, layout, rows); },
            [results, last = rows.empty() ? nullptr : rows.back()] { results->lastSaved = last; });
    };
    askWhereToSave(page_, tr("Save the results"), "predictions",
                   {{tr("JSON Lines"), "jsonl"}, {tr("CSV table"), "csv"}}, save);
}

void LiveSaver::saveSnapshot(const ShownFrame& shown, const OverlayParts& parts) {
    std::vector<Overlay> sides = shown.sides();
    for (Overlay& side : sides)
        side = parts.of(std::move(side));
    const auto save = [this, image = *shown.frame.image, sides](const QString& file) {
        write(file, tr("Saved %1").arg(file), [file, image, sides, font = page_->font()] {
            return writePng(file.toStdString(),
                            imageOf(withOverlays(pictureOf(image), sides, font)));
        });
    };
    askWhereToSave(page_, tr("Save a snapshot"), "snapshot", {{tr("PNG image"), "png"}}, save);
}

void LiveSaver::saveRecipe(const Recipe& recipe, const QString& suggestion) {
    askWhereToSave(page_, tr("Save the recipe"), suggestion, {{tr("Recipe"), "recipe.json"}},
                   [this, recipe](const QString& file) {
                       write(file, tr("Saved %1").arg(file),
                             [=] { return writeRecipe(file.toStdString(), recipe); });
                   });
}

void LiveSaver::startRecording(const SourceInfo& source, bool untrained,
                               const OverlayParts& parts) {
    constexpr double kUsualRate = 30;
    const Recorder::Settings settings{.framesPerSecond =
                                          source.framesPerSecond.value_or(kUsualRate),
                                      .followsClock = isLive(source.kind),
                                      .untrained = untrained,
                                      .font = page_->font(),
                                      .parts = parts};
    askWhereToSave(
        page_, tr("Record a video"), "recording",
        {{tr("MPEG-4 video"), "mp4"}, {tr("Matroska video"), "mkv"}, {tr("AVI video"), "avi"}},
        [this, settings](const QString& file) {
            Recorder::Settings named = settings;
            named.file = file.toStdString();
            record(named);
        });
}

void LiveSaver::record(const Recorder::Settings& settings) {
    const QString file = qt(settings.file.native());
    recorder_ = std::make_shared<Recorder>(settings);
    recording_.start(
        tr("Recording %1").arg(QFileInfo(file).fileName()),
        [recorder = recorder_](const JobContext& context) {
            return recorder->write(context.stop());
        },
        [this, file](const Result<Index>& frames) {
            finishRecording();
            if (!frames)
                emit failed(translated(frames.error()));
            else if (*frames == 0)
                emit failed(tr("No frame came, so %1 was not written.").arg(file));
            else
                emit saved(
                    tr("Saved %Ln frame(s) to %1", nullptr, static_cast<int>(*frames)).arg(file));
        });
    emit recorderChanged();
}

void LiveSaver::finishRecording() {
    if (const std::shared_ptr<Recorder> recorder = std::exchange(recorder_, nullptr)) {
        recorder->close();
        emit recorderChanged();
    }
}

} // namespace arenascope
