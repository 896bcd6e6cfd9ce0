#pragma once

#include "app/gui/graph/comparer.h"
#include "app/gui/session/optimisation.h"
#include "app/gui/session/session.h"
#include "widgets/graph_overlays.h"

namespace arenascope {

enum class ColourBy { Operator, Time, Memory, Work, Backend, Precision, Sensitivity };

/// Each box's colour and the words in its corner, with their legend.
class Colouring {
    Q_DECLARE_TR_FUNCTIONS(Colouring)

public:
    /// The last three may be null.
    Colouring(ColourBy by, const Document& document, const Drawing& drawing,
              const Compiled* compiled, const RunTimes* times,
              const ModelOptimisation* optimisation);

    /// By how much slower the other model is, or until that is known, by how much has changed.
    Colouring(const Document& document, const Drawing& drawing, const Comparer& comparer);

    /// In the order of ColourBy.
    static QStringList names();

    std::unordered_map<int, NodeNote> notes;
    Legend legend;

private:
    void byOperator();
    void byBackend();
    void byPrecision();
    void bySensitivity(const ModelOptimisation* optimisation);
    /// Calls `visit(box, step)` for each step that does some of a box's work.
    void forEachStep(const std::function<void(int, int)>& visit) const;
    /// Adds up what the nodes of a box have, or takes what its step has.
    void byAmount(const std::function<double(SourceId)>& ofNode,
                  const std::function<double(int step)>& ofStep, QString (*text)(double));
    void noteFusions();
    /// The nodes as written that a box stands for.
    std::span<const SourceId> nodesOf(const int& id) const;

    const Document& document_;
    const Drawing& drawing_;
    const Compiled* compiled_;
};

/// What a step writes at batch 1, and the work that it does.
Index outputBytesOf(const Program& program, int step);
Index macsOf(const Program& program, int step);

} // namespace arenascope
