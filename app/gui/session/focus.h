#pragma once

#include "app/gui/session/session.h"

#include <QTimer>
#include <QVariantAnimation>

namespace arenascope {

/// What every page points at: one selection, one arena, and the cursor in that arena.
class Focus : public QObject {
    Q_OBJECT

public:
    explicit Focus(Session& session);

    /// Selecting any one of these selects what goes with it.
    void selectNode(std::optional<int> id);
    /// Their steps and buffers, but no one node.
    void selectNodes(std::span<const SourceId> nodes);
    void selectBuffer(std::optional<int> buffer);
    void selectStep(int step);
    /// An id of the Document's.
    std::optional<int> node() const { return node_; }
    /// Null unless a buffer itself was picked.
    std::optional<int> buffer() const { return buffer_; }

    /// The Program whose arena is shown: the session's, unless a measurement runs one of its own.
    const Compiled* shown() const { return visitor_ ? visitor_.get() : session_.compiled().get(); }
    /// Null gives the arena back to the session's Program.
    void showInstead(std::shared_ptr<const Compiled> compiled);

    /// Null if no Program is shown. Of one that has a device, it is the device's at first.
    const ArenaIndex* arena() const;
    void preferHostArena(bool prefers);

    /// The step that is running; at rest, the selected one, or else the peak.
    std::optional<int> step() const { return step_; }
    /// "step 7 of 34 · 4.6 MiB of 7.1 MiB alive".
    QString stepText() const;
    /// Ends the slow-motion replay of a run, and puts the cursor back.
    void rest();

    /// Makes the cursor follow the engine whenever `job` runs.
    void follow(const Job& job);
    /// Keeps `map` showing the arena, the selection and the cursor, and lets it select.
    void attach(ArenaMap* map);

signals:
    void arenaChanged();
    void selectionChanged();
    void stepChanged();

private:
    void showArena();
    void moveTo(std::optional<int> step);
    void replayRun();
    ArenaHighlights highlights() const;

    Session& session_;
    std::shared_ptr<const Compiled> visitor_;
    bool prefersHost_ = false;
    std::optional<int> node_;
    std::optional<int> buffer_;
    std::vector<int> selectedSteps_;
    std::optional<int> step_;
    std::vector<const Job*> followed_;
    QTimer poll_;
    QVariantAnimation replay_;
};

} // namespace arenascope
