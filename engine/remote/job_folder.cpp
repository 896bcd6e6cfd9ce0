#include "engine/remote/job_folder.h"

#include "engine/core/draft_file.h"
#include "engine/core/environment.h"
#include "engine/core/file_hash.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>

namespace arenascope::remote {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLimitVariable = "ARENASCOPE_RECEIVED_MIB";

Result<std::uint64_t> cacheLimit() {
    std::uint32_t mebibytes = 10 * 1024;
    const std::string text = environmentVariable({kLimitVariable});
    if (const auto [end, fault] =
            std::from_chars(text.data(), text.data() + text.size(), mebibytes);
        !text.empty() && (fault != std::errc() || end != text.data() + text.size()))
        return invalid("{} must be a whole number, not '{}'", kLimitVariable, text);
    return std::uint64_t{mebibytes} << 20;
}

Status checkOffer(std::span<const OfferedFile> files, std::uint64_t limit) {
    constexpr std::size_t kHashLength = 64;
    std::uint64_t left = limit;
    for (const OfferedFile& file : files) {
        const fs::path name(file.name);
        if (name.empty() || *name.begin() != kSentFolder || name != name.lexically_normal() ||
            file.name.find('\0') != std::string::npos || file.sha256.size() != kHashLength ||
            file.sha256.find_first_not_of("0123456789abcdef") != std::string::npos)
            return damaged(Message("a file has an impossible name or hash"));
        if (file.bytes > left)
            return overLimit("the files are larger than the cache of {}; {} raises it",
                             bytesToText(limit), kLimitVariable);
        left -= file.bytes;
    }
    return {};
}

/// The time of access, since a job that is reading it takes a new time of change for a new content.
void markAsUsed(const fs::path& file) {
    const std::array<timespec, 2> times{{{0, UTIME_NOW}, {0, UTIME_OMIT}}};
    utimensat(AT_FDCWD, file.c_str(), times.data(), 0);
}

} // namespace

/// Holds a folder against other processes, until it ends or its process does.
class JobFolder::Lock {
public:
    Lock(const fs::path& folder, int flags)
        : descriptor_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)),
          holds_(flock(descriptor_, LOCK_EX | flags) == 0) {}
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { close(descriptor_); }

    bool holds() const { return holds_; }

private:
    int descriptor_;
    bool holds_;
};

JobFolder::JobFolder(fs::path cache) : cache_(std::move(cache)) {}

JobFolder::~JobFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Result<std::unique_ptr<JobFolder>> JobFolder::create(std::span<const OfferedFile> files) {
    const std::uint64_t limit = TRY(cacheLimit());
    TRY(checkOffer(files, limit));
    const fs::path cache = TRY(cacheFolder("ARENASCOPE_RECEIVED", "received"));
    std::error_code fault;
    if (fs::create_directories(cache, fault)) // Models may be secret.
        fs::permissions(cache, fs::perms::owner_all, fault);
    const Lock alone(cache, 0);
    std::unique_ptr<JobFolder> job(new JobFolder(cache));
    TRY(inFile(cache.native(), job->open()));

    std::uint64_t missingBytes = 0;
    for (std::size_t place = 0; place < files.size(); ++place) {
        const fs::path cached = cache / "files" / files[place].sha256;
        const fs::path wanted = job->path_ / files[place].name;
        fs::create_directories(wanted.parent_path(), fault);
        if (fs::file_size(cached, fault) == files[place].bytes &&
            link(cached.c_str(), wanted.c_str()) == 0) {
            markAsUsed(cached);
            continue;
        }
        fs::remove(cached, fault);
        job->missing_.push_back(place);
        missingBytes += files[place].bytes;
    }
    job->makeRoom(missingBytes, limit);
    if (const std::uintmax_t room = fs::space(cache, fault).available; room < missingBytes)
        return systemFailure("the disk is full: {} has {} free, and the files need {}",
                             cache.native(), bytesToText(room), bytesToText(missingBytes));
    return job;
}

Status JobFolder::open() {
    std::error_code fault;
    for (const fs::path& other : filesMatching(cache_, "job-??????"))
        if (Lock(other, LOCK_NB).holds())
            fs::remove_all(other, fault);
    fs::create_directories(cache_ / "files", fault);
    std::string name = cache_ / "job-XXXXXX";
    if (fault || mkdtemp(name.data()) == nullptr)
        return cannotWriteFile(fault ? fault.value() : errno);
    path_ = name;
    inUse_ = std::make_unique<Lock>(path_, LOCK_NB);
    return {};
}

void JobFolder::makeRoom(std::uint64_t bytes, std::uint64_t limit) const {
    std::multimap<std::time_t, std::pair<fs::path, std::uint64_t>> unused;
    std::uint64_t held = 0;
    for (const fs::path& file : filesMatching(cache_, "files/*")) {
        struct stat facts{};
        stat(file.c_str(), &facts);
        held += facts.st_size;
        if (facts.st_nlink == 1)
            unused.emplace(facts.st_atime, std::pair(file, facts.st_size));
    }
    std::error_code ignored;
    limit = std::min<std::uint64_t>(limit, held + fs::space(cache_, ignored).available);
    for (auto oldest = unused.begin(); oldest != unused.end() && held + bytes > limit; ++oldest)
        if (unlink(oldest->second.first.c_str()) == 0)
            held -= oldest->second.second;
}

Status JobFolder::receive(const OfferedFile& file,
                          const std::function<Result<std::string>(std::uint64_t)>& read) const {
    const fs::path target = path_ / file.name;
    const auto draft = TRY(inFile(cache_.native(), DraftFile::create(target)));
    for (std::uint64_t left = file.bytes; left > 0;) {
        const std::string piece = TRY(read(left));
        TRY(inFile(cache_.native(), writeAll(draft->descriptor(), piece)));
        left -= piece.size();
    }
    TRY(inFile(cache_.native(), draft->putInPlace()));
    if (sha256Of(target) != file.sha256)
        return inFile<void>(file.name, invalid("the file changed while it was being sent"));
    std::error_code ignored; // Another job may have received it meanwhile.
    fs::create_hard_link(target, cache_ / "files" / file.sha256, ignored);
    return {};
}

} // namespace arenascope::remote
