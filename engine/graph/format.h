#pragma once

#include "engine/graph/builder.h"
#include "engine/graph/model.h"

namespace arenascope {

/// What to open, where a file alone does not say.
struct OpenOptions {
    /// Which weights go with a graph that has them in other files. With neither of these two, it
    /// is the file opened, else the newest.
    std::optional<Index> epoch;
    std::string params;    ///< A file of weights, wherever it is.
    std::string signature; ///< One of a file's entry points.

    bool operator==(const OpenOptions&) const = default;
    bool choosesWeights() const { return epoch || !params.empty(); }
};

/// How much of a file's start a signature may look at.
inline constexpr std::size_t kSignatureBytes = 512;

/// A file that has a format's signature, and what a reader needs from above.
struct ReadContext {
    std::shared_ptr<const SourceFile> file;
    std::string_view head;
    OpenOptions options;
    Evaluator evaluator;
    /// Names a file that people often mistake for a model, by its head.
    std::function<Status(std::string_view head)> refuseForeignFile;
};

/// All that code outside a format's folder knows of it. Those up to `read` are needed.
struct FormatDescriptor {
    std::string name;                  ///< As in `Model::format`.
    std::string title;                 ///< For people: "MXNet".
    std::vector<std::string> patterns; ///< "*.onnx". They filter a dialog, and decide nothing.
    std::function<bool(std::string_view head)> hasSignature;
    std::function<Result<Model>(const ReadContext&)> read;

    /// Other files may have the signature too, so it counts only once they are ruled out.
    bool hasWeakSignature = false;
    /// Patterns that would show too many other files, unless this format alone is asked for.
    std::vector<std::string> broadPatterns;
    bool hasWeightsApart = false;
    bool hasEntryPoints = false;
    /// The file that holds the graph, where `source` may be another. Null if it is that one.
    std::function<std::filesystem::path(const std::string& source)> graphFile;
    /// If not, an open size is one that the user must give, and no dynamic axis.
    bool statesInputSizes = true;
    /// What may divide a node's name into scopes, the likeliest first.
    std::string scopeSeparators = "/.";
};

} // namespace arenascope
