#pragma once

#include "engine/score/data_faults.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/recipe.h"
#include "engine/vision/sources/frame_source.h"

namespace arenascope {

struct TrueBox {
    Index classIndex = 0;
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;
    bool isCrowd = false; ///< Many objects: boxes within it count neither way.
};

/// What a photo's label says, with the model's own numbers for the classes.
struct Truth {
    std::vector<Index> classes; ///< Several, if they share a name. Any of them is right.
    std::vector<TrueBox> boxes;
    std::optional<FrameSize> size; ///< That the boxes lie in. Without one, they are fractions.
    std::string maskFile;
};

struct Example {
    std::string path;
    Truth truth;
};

/// Photos for one model. Either all have a label, or none.
struct Dataset {
    std::vector<Example> examples; ///< Sorted by path.
    bool isLabelled = false;
    std::vector<std::filesystem::path> files; ///< The label files that describe all of it.
    DataFaults faults;

    /// Null if it has no such photo.
    const Example* find(std::string_view path) const;
};

struct DataSource {
    std::string path;        ///< A folder, an Ultralytics .yaml or a COCO .json.
    std::string imageFolder; ///< For a .json.
    std::string maskFolder;

    bool operator==(const DataSource&) const = default;
};

/// A folder's labels are looked for in and around it, in the forms that suit `task`. A model's
/// `labels` may all be blank, and are empty only if its number of classes is unknown.
Result<Dataset> readDataset(const DataSource& source, ResultKind task, const Labels& labels,
                            const std::stop_token& stop = {});

} // namespace arenascope
