#include "engine/core/text_file.h"
#include "engine/score/datasets/readers.h"
#include "engine/vision/labels/label_formats.h"

#include <yaml-cpp/yaml.h>

#include <charconv>
#include <set>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestDescription = std::size_t{1} << 20;
constexpr std::size_t kLargestLabelFile = std::size_t{16} << 20;
constexpr std::size_t kLargestPhotoList = std::size_t{256} << 20;

/// What lies between any of `separators`, unless it is empty.
std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t begin = 0;
         (begin = text.find_first_not_of(separators, begin)) != std::string_view::npos;) {
        pieces.push_back(text.substr(begin, text.find_first_of(separators, begin) - begin));
        begin += pieces.back().size();
    }
    return pieces;
}

/// Besides spaces, a spreadsheet may have put in tabs, commas, semicolons, quotes and decimal
/// commas.
Result<std::vector<double>> numbersIn(std::string_view line) {
    std::vector<std::string_view> cells = piecesOf(line, " \t;\"");
    if (cells.size() == 1)
        cells = piecesOf(cells.front(), ",");
    std::vector<double> numbers;
    for (const std::string_view cell : cells) {
        const std::size_t first = cell.find_first_not_of(',');
        if (first == std::string_view::npos)
            continue;
        std::string digits(cell.substr(first, cell.find_last_not_of(',') + 1 - first));
        std::ranges::replace(digits, ',', '.');
        double& number = numbers.emplace_back(NAN);
        const char* end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, number).ptr != end || !std::isfinite(number))
            return invalid("'{}' is not a number", cell.substr(0, 40));
    }
    return numbers;
}

/// A class, and then a box's centre and size, or an outline's corners.
Result<TrueBox> boxOf(std::span<const double> numbers, bool hasKeyPoints, const ClassMap& classes) {
    const bool isBox = numbers.size() == 5 || (hasKeyPoints && numbers.size() > 5);
    if (!isBox && (numbers.size() < 7 || numbers.size() % 2 == 0))
        return invalid("a line has {} numbers, and should have a class and a box or an outline",
                       numbers.size());
    const auto id = static_cast<Index>(std::clamp<double>(numbers[0], -1, kMaxClassIndex));
    if (static_cast<double>(id) != numbers[0] || !classes.has(id))
        return invalid("the data set names no class {}", numbers[0]);
    if (isBox)
        return TrueBox{id, numbers[1] - numbers[3] / 2, numbers[2] - numbers[4] / 2, numbers[3],
                       numbers[4]};
    std::array least{numbers[1], numbers[2]};
    std::array most = least;
    for (std::size_t at = 0; const double number : numbers.subspan(1)) {
        least[at % 2] = std::min(least[at % 2], number);
        most[at % 2] = std::max(most[at % 2], number);
        ++at;
    }
    return TrueBox{id, least[0], least[1], most[0] - least[0], most[1] - least[1]};
}

Status readLabelLines(const fs::path& file, bool hasKeyPoints, const ClassMap& classes,
                      Example& example, DataFaults& faults) {
    const std::string text = TRY(readTextFile(file, kLargestLabelFile));
    std::set<std::vector<double>> seen; // Ultralytics drops a repeated line too.
    for (const std::string_view line : piecesOf(text, "\r\n"))
        if (const std::vector<double> numbers = TRY(numbersIn(line));
            !numbers.empty() && seen.insert(numbers).second)
            classes.add(TRY(boxOf(numbers, hasKeyPoints, classes)), example.truth, faults);
    return checkBoxes(example, faults);
}

std::map<Index, std::string> namesIn(const YAML::Node& names) {
    std::map<Index, std::string> byId;
    for (const auto& entry : names) {
        if (names.IsMap())
            byId[entry.first.as<Index>()] = entry.second.as<std::string>();
        else
            byId.emplace(std::ssize(byId), entry.as<std::string>());
    }
    return byId;
}

/// `path` is often that of another machine, and Roboflow starts its entries one folder too deep.
Result<fs::path> locate(const std::string& entry, const fs::path& file, const std::string& path) {
    const fs::path own = file.parent_path();
    const fs::path root = portablePath(path);
    const fs::path relative = portablePath(entry);
    for (const fs::path& place :
         {own / root / relative, own / relative, own / root.filename() / relative,
          own / relative.native().substr(relative.native().starts_with("../") ? 3 : 0)})
        if (std::error_code ignored; exists(place, ignored))
            return place.lexically_normal();
    return invalid("its photos are not at {}", (own / root / relative).lexically_normal().native());
}

/// A folder, or a text file that lists photos.
Result<std::vector<std::string>> photosAt(const fs::path& place, const std::stop_token& stop) {
    if (std::error_code ignored; is_directory(place, ignored))
        return imagesIn(place, stop);
    std::vector<std::string> photos;
    const std::string text = TRY(readTextFile(place, kLargestPhotoList));
    for (const std::string_view line : piecesOf(text, "\r\n"))
        if (const std::string name(trimmedLabel(line)); !name.empty())
            photos.push_back((place.parent_path() / portablePath(name)).lexically_normal());
    return photos;
}

fs::path labelFileOf(const std::string& photo) {
    std::error_code ignored;
    const fs::path folder = fs::absolute(photo, ignored).lexically_normal().parent_path();
    const fs::path name = fs::path(photo).filename().replace_extension(".txt");
    const fs::path labels = withPartReplaced(folder, "images", "labels");
    return (is_directory(labels, ignored) ? labels : folder) / name;
}

void addLabelsWithoutPhotos(const std::set<fs::path>& claimed, DataFaults& faults) {
    std::set<fs::path> folders;
    for (const fs::path& file : claimed)
        folders.insert(file.parent_path());
    std::set<fs::path> unclaimed;
    std::error_code fault;
    for (const fs::path& folder : folders)
        for (fs::directory_iterator entry(folder, fault); entry != fs::directory_iterator();
             entry.increment(fault))
            if (entry->path().extension() == ".txt" && entry->path().stem() != "classes" &&
                !claimed.contains(entry->path()))
                unclaimed.insert(entry->path());
    for (const fs::path& file : unclaimed)
        faults.add(DataFaults::Kind::LabelWithoutPhoto, file.native());
}

Result<Dataset> datasetOf(const YAML::Node& root, const fs::path& file, const fs::path& folder,
                          const Labels& labels, const std::stop_token& stop) {
    using enum DataFaults::Kind;
    if (!root.IsMap() || !root["names"])
        return invalid("an Ultralytics data set has names and val, and this has no names");
    const ClassMap classes = TRY(ClassMap::of(namesIn(root["names"]), labels));
    std::set<fs::path> places;
    std::error_code ignored;
    if (!folder.empty() &&
        !fs::equivalent(folder, fs::absolute(file, ignored).parent_path(), ignored)) {
        places.insert(folder);
    } else if (const YAML::Node split = root["val"]; split && !split.IsNull()) {
        for (const std::string& entry : split.IsSequence() ? split.as<std::vector<std::string>>()
                                                           : std::vector{split.as<std::string>()})
            places.insert(TRY(locate(entry, folder.empty() ? file : folder / file.filename(),
                                     root["path"].as<std::string>(""))));
    } else {
        return invalid("an Ultralytics data set has names and val, and this has no val");
    }

    Dataset dataset;
    std::set<fs::path> claimed;
    const bool hasKeyPoints = root["kpt_shape"].IsDefined();
    Index found = 0;
    for (const fs::path& place : places) {
        for (const std::vector<std::string> photos = TRY(photosAt(place, stop));
             const std::string& photo : photos) {
            if (stop.stop_requested())
                return cancelled();
            Example example{photo};
            const fs::path label = labelFileOf(photo);
            if (is_directory(place, ignored)) // A list may name only some of a folder's photos.
                claimed.insert(label);
            const bool hasLabel = exists(label, ignored);
            found += hasLabel;
            if (!hasLabel)
                dataset.faults.add(NoLabelFile, photo);
            if (const Status read =
                    hasLabel ? readLabelLines(label, hasKeyPoints, classes, example, dataset.faults)
                             : Status())
                dataset.examples.push_back(std::move(example));
            else
                dataset.faults.add(BadLabel, inFile(label.native(), read).error().described());
        }
    }
    if (found == 0)
        return invalid("none of its photos has a label file in a folder named labels, beside the "
                       "one named images");
    addLabelsWithoutPhotos(claimed, dataset.faults);
    return dataset;
}

} // namespace

Result<Dataset> readUltralytics(const fs::path& file, const fs::path& folder, const Labels& labels,
                                const std::stop_token& stop) {
    const std::string text = TRY(readTextFile(file, kLargestDescription));
    try {
        return datasetOf(YAML::Load(text), file, folder, labels, stop);
    } catch (const YAML::Exception& fault) {
        return invalid("line {} is not as Ultralytics' YAML has it: {}", fault.mark.line + 1,
                       fault.msg);
    }
}

} // namespace arenascope
