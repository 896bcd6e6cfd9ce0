#include "app/gui/live/source_results.h"

#include "widgets/text.h"

#include <cmath>

namespace arenascope {

void SourceResults::update(const PredictionUpdate& update) {
    constexpr double kWeightOfNewestAge = 0.2;
    if (update.start && !(update.start->goesOn && start)) {
        if (!isOf(SourceKind::Folder) || start->source != update.start->source)
            shown.reset();
        start = update.start;
        source = start->source;
        timings = {};
        marks.clear();
        score = {};
        frameAgeMs.reset();
        log = RowLog(start->kind);
    }
    timings.add(update.batches);
    marks.insert(update.marks.begin(), update.marks.end());
    score = update.score.value_or(score);
    for (const SharedRow& row : update.rows)
        log.append(row);
    // Rows of two recipes do not belong in one file. A folder is run again instead.
    if (update.recipe && update.recipe->replacesAnother && !update.start && moves())
        log.forgetAll();
    if (!update.shown || !start)
        return;

    shown = update.shown;
    if (shown->repeated && !isOf(SourceKind::Folder))
        log.revise(rowToKeep(shown->frame, start->kind, shown->prediction));
    if (!shown->repeated && isLive(start->kind)) {
        const std::chrono::duration<double, std::milli> age =
            std::chrono::steady_clock::now() - shown->frame.arrived;
        frameAgeMs = std::lerp(frameAgeMs.value_or(age.count()), age.count(), kWeightOfNewestAge);
    }
}

QString SourceResults::headlineFigures() const {
    const std::optional<double> rate = moves() ? timings.framesPerSecond() : std::nullopt;
    return joinParts(
        {rate ? tr("%1 frames/s").arg(Units::exact(std::lround(*rate))) : QString(),
         timings.last() != nullptr ? Units::milliseconds(timings.modelMs()) : QString()});
}

QString SourceResults::summary() const {
    if (!start)
        return {};
    const QString done = Units::exact(timings.frames());
    QStringList parts;
    if (!start->frames)
        parts << tr("%Ln frame(s)", nullptr, static_cast<int>(timings.frames()));
    else if (moves())
        parts << tr("%1 of %2 frames")
                     .arg(Units::exact(timings.position()), Units::exact(*start->frames));
    else if (isOf(SourceKind::Folder))
        parts << tr("%1 of %2 images").arg(done, Units::exact(*start->frames));
    if (const auto rate = timings.framesPerSecond())
        parts << (moves() ? tr("%1 frames/s") : tr("%1 images/s")).arg(Units::number(*rate));
    if (frameAgeMs)
        parts << tr("frame age %1").arg(Units::milliseconds(*frameAgeMs));
    const BatchTimes* last = timings.last();
    if (last != nullptr && isLive(start->kind))
        parts << tr("%1 dropped").arg(Units::exact(last->dropped));
    if (timings.unreadable() > 0)
        parts << tr("%1 unreadable").arg(Units::exact(timings.unreadable()));
    if (last != nullptr && last->crops > 0)
        parts << tr("second model's batch: %1").arg(Units::exact(last->crops));
    if (const Index skipped = log.gaps().frames; skipped > 0)
        parts << tr("%1 skipped").arg(Units::exact(skipped));
    return joinParts(parts);
}

} // namespace arenascope
