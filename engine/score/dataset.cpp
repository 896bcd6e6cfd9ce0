#include "engine/score/dataset.h"

#include "engine/core/lower_case.h"
#include "engine/score/datasets/readers.h"

namespace arenascope {
namespace {

namespace fs = std::filesystem;

/// `data.yaml`, or else the folder's only YAML file. Empty if there is neither.
fs::path yamlIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault); entry != fs::directory_iterator();
         entry.increment(fault))
        if (entry->path().extension() == ".yaml" || entry->path().extension() == ".yml")
            files.push_back(entry->path());
    if (std::ranges::count(files, folder / "data.yaml") > 0)
        return folder / "data.yaml";
    return files.size() == 1 ? files.front() : fs::path();
}

/// As Ultralytics, Roboflow and COCO lay a data set out. Empty if there is none.
fs::path boxLabelsNear(const fs::path& given) {
    std::error_code ignored;
    fs::path folder = (fs::absolute(given, ignored) / "").lexically_normal().parent_path();
    const std::string coco = "annotations/instances_" + folder.filename().native() + ".json";
    for (const fs::path& file : {folder / "_annotations.coco.json", folder.parent_path() / coco,
                                 folder.parent_path().parent_path() / coco})
        if (is_regular_file(file, ignored))
            return file;
    const bool holdsImages = is_directory(folder / "images", ignored);
    if (!is_directory(holdsImages ? folder / "labels"
                                  : withPartReplaced(folder, "images", "labels"),
                      ignored))
        return is_regular_file(folder / "data.yaml", ignored) ? folder / "data.yaml" : fs::path();
    for (int level = 0; level < 3; ++level, folder = folder.parent_path())
        if (fs::path file = yamlIn(folder); !file.empty())
            return file;
    return {};
}

Result<Dataset> readBoxLabels(const fs::path& file, const fs::path& folder, const Labels& labels,
                              const std::stop_token& stop) {
    const bool isJson = lowerCase(file.extension().native()) == ".json";
    Dataset dataset = TRY(
        inFile(file.native(), (isJson ? readCoco : readUltralytics)(file, folder, labels, stop)));
    dataset.isLabelled = true;
    dataset.files.push_back(file);
    return dataset;
}

Result<Dataset> readAnyDataset(const DataSource& source, ResultKind task, const Labels& labels,
                               const std::stop_token& stop) {
    const fs::path path = source.path;
    std::error_code ignored;
    if (!exists(path, ignored))
        return invalid("there is no such file or folder");
    if (!source.maskFolder.empty() && task != ResultKind::Mask)
        return invalid("masks can only score a model whose recipe gives masks");
    if (!is_directory(path, ignored)) {
        const std::string extension = lowerCase(path.extension().native());
        if (extension != ".json" && extension != ".yaml" && extension != ".yml")
            return invalid("this is not a folder, an Ultralytics .yaml or a COCO .json");
        if (task != ResultKind::Boxes)
            return invalid("these labels are boxes, and the model's recipe gives none");
        return readBoxLabels(path, source.imageFolder, labels, stop);
    }
    if (task == ResultKind::Classes)
        return readClassFolders(path, labels, stop);
    if (task == ResultKind::Mask)
        return readMaskFolders(path, source.maskFolder, stop);
    if (const fs::path file = task == ResultKind::Boxes ? boxLabelsNear(path) : ""; !file.empty())
        return readBoxLabels(file, path, labels, stop);
    return readPlainFolder(path, stop);
}

} // namespace

const Example* Dataset::find(std::string_view path) const {
    const auto found = std::ranges::lower_bound(examples, path, std::less(), &Example::path);
    return found != examples.end() && found->path == path ? &*found : nullptr;
}

Result<Dataset> readDataset(const DataSource& source, ResultKind task, const Labels& labels,
                            const std::stop_token& stop) {
    Dataset dataset = TRY(inFile(source.path, readAnyDataset(source, task, labels, stop)));
    std::vector<Example>& examples = dataset.examples;
    std::ranges::stable_sort(examples, {}, &Example::path);
    for (std::size_t index = 1; index < examples.size(); ++index)
        if (examples[index].path == examples[index - 1].path)
            dataset.faults.add(DataFaults::Kind::BadLabel,
                               Message("{}: it is listed again", examples[index].path));
    examples.erase(std::ranges::unique(examples, {}, &Example::path).begin(), examples.end());
    if (examples.empty())
        return inFile<Dataset>(source.path, dataset.faults.nothingLeft());
    return dataset;
}

} // namespace arenascope
