#include "engine/core/json_nesting.h"
#include "engine/core/text_file.h"
#include "engine/score/datasets/readers.h"
#include "engine/vision/labels/label_formats.h"

#include <nlohmann/json.hpp>

#include <set>

namespace arenascope {
namespace {

namespace fs = std::filesystem;
using CocoJson = nlohmann::json;

constexpr std::size_t kLargestCocoFile = std::size_t{1} << 30;

/// Most of such a file is outlines, which are dropped as they are parsed.
CocoJson parseWithoutOutlines(const std::string& text) {
    return CocoJson::parse(text, [](int, CocoJson::parse_event_t event, const CocoJson& parsed) {
        return event != CocoJson::parse_event_t::key ||
               (parsed != "segmentation" && parsed != "keypoints");
    });
}

fs::path imageFolderFor(const fs::path& file, const fs::path& firstImage) {
    const std::string stem = file.stem();
    const std::string split = stem.substr(stem.rfind('_') + 1); // instances_val2017.json
    const fs::path own = file.parent_path();
    for (const fs::path& folder : {own, own / "images", own / "data", own / ".." / split,
                                   own / "../images" / split, own / "../images"})
        if (std::error_code ignored; is_regular_file(folder / firstImage, ignored))
            return folder.lexically_normal();
    return {};
}

/// Some tools write an id as a number in one place and as text in another.
std::string idText(const CocoJson& id) {
    return id.is_string() ? id.get<std::string>() : toText(id.get<Index>());
}

Index classIdOf(const CocoJson& id) {
    return id.is_string() ? classIndexIn(id.get<std::string>()).value_or(-1) : id.get<Index>();
}

Result<Dataset> datasetOf(const CocoJson& root, const fs::path& file, fs::path folder,
                          const Labels& labels, const std::stop_token& stop) {
    using enum DataFaults::Kind;
    if (!root.contains("images") || !root.contains("annotations") || !root.contains("categories"))
        return invalid("a COCO file has images, annotations and categories, and this lacks one");
    std::map<Index, std::string> names;
    for (const CocoJson& category : root.at("categories"))
        names[classIdOf(category.at("id"))] = category.at("name").get<std::string>();
    const ClassMap classes = TRY(ClassMap::of(names, labels));

    Dataset dataset;
    const bool listsFolder = !folder.empty();
    std::map<std::string, Example> photos;
    std::map<fs::path, int> namesakes;
    for (const CocoJson& image : root.at("images")) {
        const fs::path name = portablePath(image.at("file_name").get<std::string>());
        if (folder.empty())
            folder = imageFolderFor(file.has_parent_path() ? file : "." / file, name);
        const FrameSize size{image.at("width").get<int>(), image.at("height").get<int>()};
        if (size.width < 1 || size.height < 1)
            return invalid("the image {} has no size", name.native());
        ++namesakes[name.filename()];
        photos[idText(image.at("id"))] = {name, {.size = size}};
    }
    if (folder.empty())
        return invalid("its photos are not beside it; name the folder that has them");

    std::map<std::string, Error> wrong;
    for (const CocoJson& label : root.at("annotations")) {
        const std::string id = idText(label.at("image_id"));
        const Index category = classIdOf(label.at("category_id"));
        const auto box = label.value("bbox", std::vector<double>());
        const CocoJson crowd = label.value("iscrowd", CocoJson());
        if (!photos.contains(id))
            dataset.faults.add(LabelWithoutPhoto, Message("image_id {}", id));
        else if (!classes.has(category))
            wrong.emplace(id, invalid("the file names no class {}", category).value());
        else if (box.size() != 4)
            wrong.emplace(id, invalid("a box does not have four numbers").value());
        else
            classes.add({category, box[0], box[1], box[2], box[3], crowd == 1 || crowd == true},
                        photos.at(id).truth, dataset.faults);
    }

    std::set<fs::path> named;
    for (auto& [id, example] : photos) {
        std::error_code ignored;
        // A labelling tool may have kept the folders of its own machine.
        const fs::path whole = folder / example.path;
        const fs::path bare = folder / whole.filename();
        example.path =
            !exists(whole, ignored) && exists(bare, ignored) && namesakes[bare.filename()] == 1
                ? bare
                : whole;
        named.insert(fs::path(example.path).lexically_normal());
        if (!is_regular_file(fs::path(example.path), ignored))
            dataset.faults.add(LabelWithoutPhoto, example.path);
        else if (const Status fits = wrong.contains(id) ? Failure(wrong.at(id))
                                                        : checkBoxes(example, dataset.faults);
                 !fits)
            dataset.faults.add(BadLabel, inFile(example.path, fits).error().described());
        else
            dataset.examples.push_back(std::move(example));
    }
    if (listsFolder)
        for (const std::vector<std::string> paths = TRY(imagesIn(folder, stop));
             const std::string& path : paths)
            if (!named.contains(fs::path(path).lexically_normal()))
                dataset.faults.add(NoLabel, path);
    return dataset;
}

} // namespace

Result<Dataset> readCoco(const fs::path& file, const fs::path& folder, const Labels& labels,
                         const std::stop_token& stop) {
    const std::string text = TRY(readTextFile(file, kLargestCocoFile));
    TRY(checkJsonNesting(text));
    try {
        return datasetOf(parseWithoutOutlines(text), file, folder, labels, stop);
    } catch (const CocoJson::exception& fault) {
        const std::string_view cause = fault.what(); // It starts with the library's own code.
        return invalid("this is not COCO's JSON: {}", cause.substr(cause.find(' ') + 1));
    }
}

} // namespace arenascope
