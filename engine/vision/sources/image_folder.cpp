#include "engine/vision/sources/image_folder.h"

#include "engine/vision/sources/image_file.h"

#include <algorithm>
#include <set>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

class FolderWalk {
public:
    explicit FolderWalk(const fs::path& root) : pending_{{false, root}} {
        // A link to a folder above the root is a loop too, and would bring in the root's siblings.
        std::error_code ignored;
        for (auto above = fs::canonical(root, ignored); above.has_relative_path();)
            visited_.insert(above = above.parent_path());
    }

    Result<std::vector<ListedImage>> run(const std::stop_token& stop) && {
        while (!pending_.empty()) {
            const fs::path folder = pending_.extract(pending_.begin()).value().second;
            if (const std::error_code fault = list(folder, stop))
                images_.push_back({folder, fault});
            if (stop.stop_requested())
                return cancelled();
        }
        std::ranges::sort(images_, {}, &ListedImage::path);
        return std::move(images_);
    }

private:
    std::error_code list(const fs::path& folder, const std::stop_token& stop) {
        std::error_code fault;
        const fs::path identity = fs::canonical(folder, fault);
        if (fault || !visited_.insert(identity).second)
            return fault;
        for (fs::directory_iterator entry(folder, fault);
             !fault && entry != fs::directory_iterator() && !stop.stop_requested();
             entry.increment(fault)) {
            if (std::error_code ignored; entry->is_directory(ignored))
                pending_.emplace(entry->is_symlink(ignored), entry->path());
            else if (looksLikeImage(entry->path()))
                images_.push_back({entry->path()});
        }
        return fault;
    }

    /// Links sort last, so that a folder with two names is listed under its real one.
    std::set<std::pair<bool, fs::path>> pending_;
    std::set<fs::path> visited_;
    std::vector<ListedImage> images_;
};

} // namespace

Result<std::vector<ListedImage>> listImages(const fs::path& root, const std::stop_token& stop) {
    auto images = TRY(FolderWalk(root).run(stop));
    if (images.empty())
        return invalid("there is no image in this folder or its subfolders");
    if (images.front().path == root)
        return unlistableFolder(images.front().unlistable);
    return images;
}

Failure unlistableFolder(std::error_code cause) {
    return systemFailure("cannot list the folder: {}", cause.message());
}

} // namespace arenascope
