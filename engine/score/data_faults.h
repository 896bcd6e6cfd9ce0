#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"

#include <map>

namespace arenascope {

/// What is amiss in a set of photos and labels, so that nothing skews a score in silence.
struct DataFaults {
    enum class Kind {
        Unusable,    ///< It cannot be read, or the model fails on it. It is left out.
        BadLabel,    ///< Its photo is left out.
        NoLabel,     ///< The photo is left out.
        NoLabelFile, ///< The photo is taken to show nothing, as Ultralytics takes it.
        LabelWithoutPhoto,
        UnknownClass, ///< The box is left out.
        BoxPastEdge,  ///< It is scored as it is.
        OtherFails,   ///< A model that is being compared fails on the sample, which counts against
                      ///< it.
    };
    struct Fault {
        Index count = 0;
        std::vector<Message> examples; ///< The first few that differ.
    };

    void add(Kind kind, const Message& example);
    void add(Kind kind, const std::string& name) { add(kind, Message("{}", name)); }

    Index count(Kind kind) const { return byKind.contains(kind) ? byKind.at(kind).count : 0; }
    /// One for each kind, with its count, what was done, and examples.
    std::vector<Message> sentences() const;
    /// The same with no examples.
    std::vector<Message> counts() const;
    /// The error for when they have left no sample.
    Failure nothingLeft() const;

    std::map<Kind, Fault> byKind;
};

/// Its name in JSON.
std::string_view toText(DataFaults::Kind kind);

} // namespace arenascope
