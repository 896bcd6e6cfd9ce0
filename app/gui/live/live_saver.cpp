#include "app/gui/live/live_saver.h"

#include "app/gui/files.h"
#include "app/gui/live/pictures.h"
#include "app/gui/live/row_spill.h"
#include "app/gui/session/messages.h"
#include "engine/vision/recipes/recipe_json.h"
#include "engine/vision/sources/writers.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QPointer>
#include <QWidget>

namespace arenascope {

LiveSaver::LiveSaver(Workers& workers, QWidget* page)
    : QObject(page), page_(page), writer_(workers.loader),
      writing_(writer_, this, Job::Order::InTurn), recording_(workers.encoder, this) {
    connect(&recording_, &Job::cancelled, this, &LiveSaver::finishRecording);
}

void LiveSaver::write(const QString& file, const QString& success, std::function<Status()> work) {
    writing_.start(
        tr("Saving %1").arg(QFileInfo(file).fileName()),
        [work = std::move(work)](const JobContext&) { return work(); },
        [this, success](const Status& written) {
            written ? emit saved(success) : emit failed(translated(written.error()));
        });
}

void LiveSaver::spill(SourceResults& results, const CsvLayout& layout) {
    const auto overflow = [&] { return results.log.takeOverflow(results.rowBudgetBytes); };
    for (auto rows = overflow(); !rows.empty(); rows = overflow())
        writer_.post(
            [saver = QPointer(this), writer = &writer_, file = results.log.spill(), rows, layout] {
                if (const Status added = file->add(rows, layout); !added)
                    writer->answer([saver, fault = added.error()] {
                        if (saver)
                            emit saver->failed(
                                tr("The earliest rows are being lost. %1").arg(translated(fault)));
                    });
            });
}

void LiveSaver::reportSaved(const QString& file, const RowLog& log, Index rows, Index lost) {
    const int count = static_cast<int>(rows);
    const RowLog::Gaps gaps = log.gaps();
    emit saved((log.whole() || gaps.frames > 0
                    ? tr("Saved %Ln row(s) to %1", nullptr, count)
                    : tr("Saved the last %Ln row(s) to %1", nullptr, count))
                   .arg(file));
    QStringList faults;
    if (gaps.frames > 0)
        faults << tr("The saved file leaves out the frames that were skipped: %1, from frame %2. "
                     "For every row, play the video from its start and save again.")
                      .arg(Units::exact(gaps.frames), Units::exact(gaps.first));
    if (lost > 0)
        faults << tr("The saved file lacks the rows that the temporary file could not take: %1.")
                      .arg(Units::exact(lost));
    if (!faults.empty())
        emit warned(faults.join(' '));
}

void LiveSaver::saveResults(const std::shared_ptr<SourceResults>& results,
                            const CsvLayout& layout) {
    const auto save = [this, results, layout,
                       log = std::make_shared<const RowLog>(results->log)](const QString& file) {
        writing_.start(
            tr("Saving %1").arg(QFileInfo(file).fileName()),
            [file, layout, log](const JobContext& context) {
                return log->spill()->save(file.toStdString(), layout, log->overflows(), log->rows(),
                                          context.stop());
            },
            [this, file, results, log](const Result<RowSpill::Saved>& written) {
                if (!written) {
                    emit failed(translated(written.error()));
                    return;
                }
                results->lastSaved = log->newest();
                reportSaved(file, *log, written->rows, written->lost);
            });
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
