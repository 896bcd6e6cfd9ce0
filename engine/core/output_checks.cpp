#include "engine/core/output_checks.h"

#include "engine/core/draft_file.h"

#include <sys/stat.h>
#include <unistd.h>

namespace arenascope {
namespace {

Status tryWriting(const std::filesystem::path& file) {
    // A pipe's reader would take a trial opening for the whole output.
    if (std::error_code ignored; is_other(file, ignored))
        return {};
    if (const std::optional<int> stream = TRY(openIfStream(file)))
        close(*stream);
    else
        TRY(DraftFile::create(file));
    return {};
}

} // namespace

InputSet::InputSet(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files)
        add(file);
}

void InputSet::add(const std::filesystem::path& file) {
    // A terminal may be read and written at once.
    if (struct stat about{}; stat(file.c_str(), &about) == 0 && S_ISREG(about.st_mode))
        inodes_.emplace(about.st_dev, about.st_ino);
}

bool InputSet::contains(const std::filesystem::path& file) const {
    struct stat about{};
    return stat(file.c_str(), &about) == 0 && inodes_.contains({about.st_dev, about.st_ino});
}

Status InputSet::checkSpares(const std::filesystem::path& output) const {
    if (contains(output))
        return inFile<void>(output.native(),
                            invalid("this is one of the inputs; write to another file"));
    return {};
}

Status checkWritable(const std::filesystem::path& file) {
    return inFile(file.native(), tryWriting(file));
}

Status checkWritableFolder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::path present = absolute(folder, ignored);
    while (present.has_relative_path() && !exists(symlink_status(present, ignored)))
        present = present.parent_path();
    return inFile(folder.native(), tryWriting(present / ".arenascope-trial"));
}

} // namespace arenascope
