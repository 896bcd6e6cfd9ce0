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

class CocoReader {
public:
    CocoReader(const fs::path& file, fs::path folder)
        : file_(file.has_parent_path() ? file : "." / file), folder_(std::move(folder)) {}

    Result<Dataset> read(const CocoJson& root, const Labels& labels, const std::stop_token& stop) {
        if (!root.contains("images") || !root.contains("annotations") ||
            !root.contains("categories"))
            return invalid(
                "a COCO file has images, annotations and categories, and this lacks one");
        std::map<Index, std::string> names;
        for (const CocoJson& category : root.at("categories"))
            names[classIdOf(category.at("id"))] = category.at("name").get<std::string>();
        const ClassMap classes = TRY(ClassMap::of(names, labels));

        const bool folderWasNamed = !folder_.empty();
        for (const CocoJson& image : root.at("images"))
            TRY(addPhoto(image));
        if (folder_.empty())
            return invalid("its photos are not beside it; name the folder that has them");
        for (const CocoJson& label : root.at("annotations"))
            addBox(label, classes);
        std::set<fs::path> listed;
        for (auto& [id, photo] : photos_)
            listed.insert(place(std::move(photo)).lexically_normal());
        if (folderWasNamed)
            for (const std::vector<std::string> paths = TRY(imagesIn(folder_, stop));
                 const std::string& path : paths)
                if (!listed.contains(fs::path(path).lexically_normal()))
                    dataset_.faults.add(NoLabel, path);
        return std::move(dataset_);
    }

private:
    using enum DataFaults::Kind;

    struct Photo {
        Example example;
        Status labels;
    };

    Status addPhoto(const CocoJson& image) {
        const fs::path name = portablePath(image.at("file_name").get<std::string>());
        if (folder_.empty())
            folder_ = imageFolderFor(file_, name);
        const FrameSize size{image.at("width").get<int>(), image.at("height").get<int>()};
        if (size.width < 1 || size.height < 1)
            return invalid("the image {} has no size", name.native());
        ++namesakes_[name.filename()];
        photos_[idText(image.at("id"))] = {{name, {.size = size}}};
        return {};
    }

    void addBox(const CocoJson& label, const ClassMap& classes) {
        const std::string id = idText(label.at("image_id"));
        const Index category = classIdOf(label.at("category_id"));
        const auto box = label.value("bbox", std::vector<double>());
        const CocoJson crowd = label.value("iscrowd", CocoJson());
        if (!photos_.contains(id))
            dataset_.faults.add(LabelWithoutPhoto, Message("image_id {}", id));
        else if (!classes.has(category))
            photos_[id].labels = invalid("the file names no class {}", category);
        else if (box.size() != 4)
            photos_[id].labels = invalid("a box does not have four numbers");
        else
            classes.add({category, box[0], box[1], box[2], box[3], crowd == 1 || crowd == true},
                        photos_[id].example.truth, dataset_.faults);
    }

    /// Adds it to the examples or to the faults, and gives its path.
    fs::path place(Photo photo) {
        std::error_code ignored;
        fs::path path = folder_ / photo.example.path;
        // A labelling tool may have kept the folders of its own machine.
        if (const fs::path bare = folder_ / path.filename();
            !exists(path, ignored) && exists(bare, ignored) && namesakes_[bare.filename()] == 1)
            path = bare;
        photo.example.path = path;
        if (!is_regular_file(path, ignored))
            dataset_.faults.add(LabelWithoutPhoto, path.native());
        else if (const Status fits =
                     photo.labels ? checkBoxes(photo.example, dataset_.faults) : photo.labels;
                 !fits)
            dataset_.faults.add(BadLabel, inFile(path.native(), fits).error().described());
        else
            dataset_.examples.push_back(std::move(photo.example));
        return path;
    }

    fs::path file_;
    fs::path folder_;
    std::map<std::string, Photo> photos_; ///< By id.
    std::map<fs::path, int> namesakes_;
    Dataset dataset_;
};

} // namespace

Result<Dataset> readCoco(const fs::path& file, const fs::path& folder, const Labels& labels,
                         const std::stop_token& stop) {
    const std::string text = TRY(readTextFile(file, kLargestCocoFile));
    TRY(checkJsonNesting(text));
    try {
        return CocoReader(file, folder).read(parseWithoutOutlines(text), labels, stop);
    } catch (const CocoJson::exception& fault) {
        const std::string_view cause = fault.what(); // It starts with the library's own code.
        return invalid("this is not COCO's JSON: {}", cause.substr(cause.find(' ') + 1));
    }
}

} // namespace arenascope
