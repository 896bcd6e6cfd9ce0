#include "engine/vision/sources/image_folder.h"

#include "engine/vision/sources/image_file.h"

#include <set>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

/// These hold thumbnails, old copies and deleted files, or are closed to users.
bool isHousekeepingFolder(const std::string& name) {
    return name.starts_with('.') || name == "@eaDir" || name == "$RECYCLE.BIN" ||
           name == "System Volume Information" || name == "lost+found";
}

class FolderWalk {
public:
    FolderWalk(const fs::path& root, const SourceOptions& options)
        : root_(root), options_(options) {
        // A link to a folder above the root is a loop too, and would bring in the root's siblings.
        std::error_code ignored;
        for (auto above = fs::canonical(root, ignored); above.has_relative_path();)
            visited_.insert(above = above.parent_path());
        folders_.push(root);
    }

    Result<ImageListing> run(const std::stop_token& stop) && {
        while (const std::optional<std::string> folder = nextFolder()) {
            const std::error_code fault = list(*folder, stop);
            if (stop.stop_requested())
                return cancelled();
            if (fault && *folder == root_)
                return unlistableFolder(fault);
            if (fault && offer(*folder))
                listing_.unlistable[*folder] = fault;
        }
        if (!foundAny_)
            return invalid("there is no image in this folder or its subfolders");
        return std::move(listing_);
    }

private:
    /// Links come last, so that a folder with two names is listed under its real one.
    std::optional<std::string> nextFolder() {
        return folders_.size() > 0 ? folders_.pop() : links_.pop();
    }

    bool offer(const std::string& path) {
        foundAny_ = true;
        if (options_.wanted && !options_.wanted(path))
            return false;
        listing_.paths.push(path);
        return true;
    }

    std::error_code list(const fs::path& folder, const std::stop_token& stop) {
        std::error_code fault;
        const fs::path identity = fs::canonical(folder, fault);
        if (fault || !visited_.insert(identity).second)
            return fault;
        for (fs::directory_iterator entry(folder, fault);
             !fault && entry != fs::directory_iterator() && !stop.stop_requested();
             entry.increment(fault)) {
            if (std::error_code ignored; !entry->is_directory(ignored)) {
                if (looksLikeImage(entry->path()))
                    offer(entry->path());
            } else if (!isHousekeepingFolder(entry->path().filename())) {
                (entry->is_symlink(ignored) ? links_ : folders_).push(entry->path());
            }
        }
        return fault;
    }

    std::string root_;
    const SourceOptions& options_;
    PathQueue folders_;
    PathQueue links_;
    std::set<std::string> visited_;
    ImageListing listing_;
    bool foundAny_ = false;
};

} // namespace

Result<ImageListing> listImages(const fs::path& root, const SourceOptions& options,
                                const std::stop_token& stop) {
    return FolderWalk(root, options).run(stop);
}

Failure unlistableFolder(std::error_code cause) {
    return systemFailure("cannot list the folder: {}", cause);
}

} // namespace arenascope
