#pragma once

#include "engine/score/dataset.h"
#include "engine/vision/labels/class_names.h"

// One reader for each way in which people keep labels. `readDataset` sorts what they give.

namespace arenascope {

/// The images in and below a folder.
Result<std::vector<std::string>> imagesIn(const std::filesystem::path& folder,
                                          const std::stop_token& stop);

/// Gives a label file's classes the model's numbers.
class ClassMap {
public:
    /// By name, or by their order if the model has no names. Fails if they cannot be the model's.
    static Result<ClassMap> of(const std::map<Index, std::string>& names, const Labels& labels);

    bool has(Index id) const { return classes_.contains(id); }
    /// Adds the box to `truth`, or a fault if the model lacks its class. Its class is the file's.
    void add(TrueBox box, Truth& truth, DataFaults& faults) const;

private:
    std::map<Index, std::pair<std::string, std::optional<Index>>> classes_;
};

/// Fails if a box lies wholly outside its photo, which shows that the label is of another, or in
/// other units.
Status checkBoxes(const Example& example, DataFaults& faults);

/// With `folder`, its photos stand in place of those that the file names.
Result<Dataset> readUltralytics(const std::filesystem::path& file,
                                const std::filesystem::path& folder, const Labels& labels,
                                const std::stop_token& stop);
/// Without `folder`, the photos are looked for where COCO and Roboflow keep them.
Result<Dataset> readCoco(const std::filesystem::path& file, const std::filesystem::path& folder,
                         const Labels& labels, const std::stop_token& stop);
/// Unlabelled, unless some subfolder is named after a class.
Result<Dataset> readClassFolders(const std::filesystem::path& folder, const Labels& labels,
                                 const std::stop_token& stop);
/// Without `masks`, they are looked for in a folder of a usual name. Unlabelled if there is none.
Result<Dataset> readMaskFolders(std::filesystem::path folder, std::filesystem::path masks,
                                const std::stop_token& stop);
Result<Dataset> readPlainFolder(const std::filesystem::path& folder, const std::stop_token& stop);

/// With `to` in place of the last part that is `from`; empty if there is none.
std::filesystem::path withPartReplaced(const std::filesystem::path& path, std::string_view from,
                                       std::string_view to);
/// A path from a file that Windows may have written.
std::filesystem::path portablePath(std::string text);

} // namespace arenascope
