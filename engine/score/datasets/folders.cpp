#include "engine/score/datasets/readers.h"
#include "engine/vision/sources/image_folder.h"

namespace arenascope {

namespace fs = std::filesystem;

Result<std::vector<std::string>> imagesIn(const fs::path& folder, const std::stop_token& stop) {
    ImageListing listing = TRY(inFile(folder.native(), listImages(folder, {}, stop)));
    std::vector<std::string> paths;
    while (std::optional<std::string> path = listing.paths.pop())
        paths.push_back(std::move(*path));
    return paths;
}

fs::path withPartReplaced(const fs::path& path, std::string_view from, std::string_view to) {
    std::vector<fs::path> parts(path.begin(), path.end());
    const auto last = std::ranges::find(parts.rbegin(), parts.rend(), fs::path(from));
    if (last == parts.rend())
        return {};
    *last = to;
    fs::path replaced;
    for (const fs::path& part : parts)
        replaced /= part;
    return replaced;
}

fs::path portablePath(std::string text) {
    std::ranges::replace(text, '\\', '/');
    return text;
}

Result<Dataset> readPlainFolder(const fs::path& folder, const std::stop_token& stop) {
    Dataset dataset;
    for (std::vector<std::string> paths = TRY(imagesIn(folder, stop)); std::string & path : paths)
        dataset.examples.push_back({std::move(path)});
    return dataset;
}

Result<Dataset> readClassFolders(const fs::path& folder, const Labels& labels,
                                 const std::stop_token& stop) {
    Dataset dataset = TRY(readPlainFolder(folder, stop));
    const ClassNames names(labels);
    for (Example& example : dataset.examples) {
        const std::span<const Index> classes = names.ofFolder(example.path, folder);
        example.truth.classes = {classes.begin(), classes.end()};
        dataset.isLabelled = dataset.isLabelled || !classes.empty();
    }
    std::erase_if(dataset.examples, [&](const Example& example) {
        if (!dataset.isLabelled || !example.truth.classes.empty())
            return false;
        const fs::path within = fs::path(example.path).parent_path().lexically_relative(folder);
        dataset.faults.add(DataFaults::Kind::NoLabel,
                           within == "." ? Message("{}", example.path)
                                         : Message("the model has no class {}", within.native()));
        return true;
    });
    return dataset;
}

Result<Dataset> readMaskFolders(fs::path folder, fs::path masks, const std::stop_token& stop) {
    std::error_code ignored;
    for (const char* photos : {"images", "JPEGImages", "img"}) {
        const fs::path images = is_directory(folder / photos, ignored) ? folder / photos : folder;
        for (const char* name : {"masks", "SegmentationClass", "annotations", "labels"}) {
            const fs::path beside =
                withPartReplaced(fs::absolute(images, ignored).lexically_normal(), photos, name);
            if (masks.empty() && is_directory(beside, ignored) && imagesIn(beside, stop)) {
                masks = beside;
                folder = images;
            }
        }
    }
    Dataset dataset = TRY(readPlainFolder(folder, stop));
    if (masks.empty())
        return dataset;

    const auto keyOf = [](const std::string& path, const fs::path& root) {
        return fs::path(path).lexically_relative(root).replace_extension();
    };
    std::map<fs::path, std::string> unclaimed;
    for (const std::vector<std::string> files = TRY(imagesIn(masks, stop));
         const std::string& file : files)
        unclaimed.emplace(keyOf(file, masks), file);
    dataset.isLabelled = true;
    for (Example& example : dataset.examples)
        if (auto mask = unclaimed.extract(keyOf(example.path, folder)))
            example.truth.maskFile = std::move(mask.mapped());
    std::erase_if(dataset.examples, [&](const Example& example) {
        if (example.truth.maskFile.empty())
            dataset.faults.add(DataFaults::Kind::NoLabel, example.path);
        return example.truth.maskFile.empty();
    });
    for (const auto& [key, file] : unclaimed)
        dataset.faults.add(DataFaults::Kind::LabelWithoutPhoto, file);
    return dataset;
}

} // namespace arenascope
