#pragma once

#include "app/gui/live/source_results.h"
#include "app/gui/session/workers.h"

namespace arenascope {

/// Asks where the Live page's files are to go, and writes them on workers. What is saved is what
/// there was when the user asked.
class LiveSaver : public QObject {
    Q_OBJECT

public:
    LiveSaver(Workers& workers, QWidget* page);

    /// Moves the rows that are over their budget to the disk.
    void spill(SourceResults& results, const CsvLayout& layout);
    void saveResults(const std::shared_ptr<SourceResults>& results, const CsvLayout& layout);
    void saveSnapshot(const ShownFrame& shown, const OverlayParts& parts);
    void saveRecipe(const Recipe& recipe, const QString& suggestion);

    /// Emits `recorderChanged` once the user has named a file.
    void startRecording(const SourceInfo& source, bool untrained, const OverlayParts& parts);
    /// The frames that are waiting are still written.
    void finishRecording();
    /// Null unless it is recording.
    const std::shared_ptr<Recorder>& recorder() const { return recorder_; }

signals:
    void recorderChanged();
    void saved(const QString& message);
    /// A file was saved, but lacks something.
    void warned(const QString& message);
    void failed(const QString& message);

private:
    void write(const QString& file, const QString& success, std::function<Status()> work);
    void reportSaved(const QString& file, const RowLog& log, Index rows, Index lost);
    void record(const Recorder::Settings& settings);

    QWidget* page_;
    Worker& writer_; ///< It spills too, so a save finds all that was spilled before it.
    Job writing_;
    Job recording_;
    std::shared_ptr<Recorder> recorder_;
};

} // namespace arenascope
