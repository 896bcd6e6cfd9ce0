#include "engine/core/json_nesting.h"
#include "engine/core/text_file.h"
#include "engine/score/datasets/readers.h"

#include <nlohmann/json.hpp>

#include <climits>
#include <cmath>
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

/// Null where there is none.
const CocoJson& fieldOf(const CocoJson& entry, const char* key) {
    static const CocoJson kNone;
    return entry.contains(key) ? entry.at(key) : kNone;
}

Failure badField(const char* key, const CocoJson& value, const Message& wanted) {
    return value.is_null() ? invalid("it has no \"{}\"", key)
                           : invalid("its \"{}\" is {}, and should be {}", key,
                                     value.dump(-1, ' ', true).substr(0, 60), wanted);
}

/// Tools that convert from XML or CSV leave numbers as text.
std::optional<double> numberOf(const CocoJson& value) {
    const CocoJson number =
        value.is_string() ? CocoJson::parse(value.get<std::string>(), nullptr, false) : value;
    return number.is_number() ? std::optional(number.get<double>()) : std::nullopt;
}

Result<int> wholeNumberAt(const CocoJson& entry, const char* key) {
    const CocoJson& value = fieldOf(entry, key);
    const std::optional<double> number = numberOf(value);
    if (!number || *number != std::floor(*number) || std::abs(*number) > INT_MAX)
        return badField(key, value, Message("a whole number"));
    return static_cast<int>(*number);
}

Result<std::string> textAt(const CocoJson& entry, const char* key) {
    const CocoJson& value = fieldOf(entry, key);
    if (value.is_number())
        return value.dump();
    if (!value.is_string())
        return badField(key, value, Message("text"));
    return value.get<std::string>();
}

/// Some tools write an id as 5 in one place, and as "5" or 5.0 in another.
Result<std::string> idAt(const CocoJson& entry, const char* key) {
    std::string id = TRY(textAt(entry, key));
    if (id.ends_with(".0"))
        id.resize(id.size() - 2);
    return id;
}

/// Its class is the file's.
Result<TrueBox> boxOf(const CocoJson& label, const ClassMap& classes) {
    const Index category = TRY(wholeNumberAt(label, "category_id"));
    if (!classes.has(category))
        return invalid("the file names no class {}", category);
    const CocoJson& box = fieldOf(label, "bbox");
    if (!box.is_array() || box.size() != 4 ||
        !std::ranges::all_of(box, [](const auto& one) { return numberOf(one).has_value(); }))
        return badField("bbox", box, Message("four numbers"));
    const CocoJson& crowd = fieldOf(label, "iscrowd");
    const bool isCrowd = crowd.is_boolean()
                             ? crowd.get<bool>()
                             : !crowd.is_null() && TRY(wholeNumberAt(label, "iscrowd")) != 0;
    return TrueBox{category,          *numberOf(box[0]), *numberOf(box[1]),
                   *numberOf(box[2]), *numberOf(box[3]), isCrowd};
}

Status inEntry(const char* list, std::size_t index, const Status& status) {
    return status ? status : invalid("{}[{}]: {}", list, index, status.error().message);
}

Result<ClassMap> classesOf(const CocoJson& categories, const Labels& labels) {
    std::map<Index, std::string> names;
    const auto add = [&](const CocoJson& category) -> Status {
        const Index id = TRY(wholeNumberAt(category, "id"));
        const std::string name = TRY(textAt(category, "name"));
        if (names.try_emplace(id, name).first->second != name)
            return invalid("its id, {}, is also that of {}", id, names[id]);
        return {};
    };
    for (std::size_t index = 0; index < categories.size(); ++index)
        TRY(inEntry("categories", index, add(categories[index])));
    return ClassMap::of(names, labels);
}

class CocoReader {
public:
    CocoReader(const fs::path& file, fs::path folder)
        : file_(file.has_parent_path() ? file : "." / file), folder_(std::move(folder)) {}

    Result<Dataset> read(const CocoJson& root, const Labels& labels, const std::stop_token& stop) {
        for (const char* list : {"images", "annotations", "categories"})
            if (!fieldOf(root, list).is_array())
                return invalid("a COCO file has lists of images, annotations and categories, and "
                               "this has no list \"{}\"",
                               list);
        const ClassMap classes = TRY(classesOf(root.at("categories"), labels));

        const bool folderWasNamed = !folder_.empty();
        for (std::size_t index = 0; const CocoJson& image : root.at("images"))
            TRY(inEntry("images", index++, addPhoto(image)));
        if (folder_.empty())
            return invalid("its photos are not beside it; name the folder that has them");
        for (std::size_t index = 0; const CocoJson& label : root.at("annotations")) {
            TRY(inEntry("annotations", index, addBox(label, index, classes)));
            ++index;
        }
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
        const fs::path name = portablePath(TRY(textAt(image, "file_name")));
        if (folder_.empty())
            folder_ = imageFolderFor(file_, name);
        const FrameSize size{TRY(wholeNumberAt(image, "width")),
                             TRY(wholeNumberAt(image, "height"))};
        if (size.width < 1 || size.height < 1)
            return invalid("the image {} has no size", name.native());
        const std::string id = TRY(idAt(image, "id"));
        const auto [photo, isNew] = photos_.try_emplace(id, Photo{{name, {.size = size}}});
        // Where two files were joined, nothing says which photo a box is of.
        if (const std::string& earlier = photo->second.example.path; earlier != name.native())
            return invalid("its id, {}, is also that of {}", id, earlier);
        namesakes_[name.filename()] += isNew ? 1 : 0;
        return {};
    }

    /// A faulty box leaves out its photo, so this fails only if it names none.
    Status addBox(const CocoJson& label, std::size_t index, const ClassMap& classes) {
        const std::string id = TRY(idAt(label, "image_id"));
        const auto photo = photos_.find(id);
        if (photo == photos_.end())
            dataset_.faults.add(LabelWithoutPhoto, Message("image_id {}", id));
        else if (const Result<TrueBox> box = boxOf(label, classes))
            classes.add(*box, photo->second.example.truth, dataset_.faults);
        else
            photo->second.labels = inEntry("annotations", index, Failure(box.error()));
        return {};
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
    if (text.find_first_not_of(" \t\r\n") == std::string::npos)
        return invalid("the file is empty");
    TRY(checkJsonNesting(text));
    try {
        return CocoReader(file, folder).read(parseWithoutOutlines(text), labels, stop);
    } catch (const CocoJson::exception& fault) {
        const std::string_view cause = fault.what(); // It starts with the library's own code.
        return invalid("this is not COCO's JSON: {}", cause.substr(cause.find(' ') + 1));
    }
}

} // namespace arenascope
