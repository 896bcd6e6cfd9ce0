#include "engine/formats/npy/zip_archive.h"

#include <dlfcn.h>
#include <zip.h>

namespace arenascope {
namespace {

struct ZipLibrary {
    decltype(&zip_open) open;
    decltype(&zip_discard) close;
    decltype(&zip_get_num_entries) countEntries;
    decltype(&zip_stat_index) describeEntry;
    decltype(&zip_fopen_index) openEntry;
    decltype(&zip_fread) read;
    decltype(&zip_fclose) closeEntry;
};

Result<ZipLibrary> loadZipLibrary() {
    void* module = nullptr;
    for (const char* name :
         {"libzip-arenascope.so.5", "libzip.5.dylib", "libzip.so.5", "libzip.so.4"})
        if (module == nullptr)
            module = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    const auto bind = [module]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(dlsym(module, name));
        return function != nullptr;
    };
    ZipLibrary library{};
    if (module == nullptr || !bind(library.open, "zip_open") ||
        !bind(library.close, "zip_discard") || !bind(library.countEntries, "zip_get_num_entries") ||
        !bind(library.describeEntry, "zip_stat_index") ||
        !bind(library.openEntry, "zip_fopen_index") || !bind(library.read, "zip_fread") ||
        !bind(library.closeEntry, "zip_fclose")) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the text for each thread.
        return systemFailure("a ZIP archive needs libzip, which cannot be loaded: {}", dlerror());
    }
    return library;
}

const Result<ZipLibrary>& libzip() {
    static const Result<ZipLibrary> library = loadZipLibrary();
    return library;
}

Failure damagedArchive() {
    return invalid("the archive is cut off or damaged");
}

} // namespace

void ZipArchive::Close::operator()(zip* archive) const {
    libzip()->close(archive);
}

Result<std::shared_ptr<const ZipArchive>> ZipArchive::open(std::shared_ptr<const SourceFile> file) {
    if (!libzip())
        return Failure(libzip().error());
    auto opened = std::make_shared<ZipArchive>();
    opened->archive_.reset(libzip()->open(file->path().c_str(), ZIP_RDONLY, nullptr));
    if (!opened->archive_)
        return damagedArchive();
    opened->file_ = std::move(file);
    return opened;
}

Result<std::vector<ZipEntry>> ZipArchive::entries() const {
    const std::scoped_lock lock(mutex_);
    std::vector<ZipEntry> entries(libzip()->countEntries(archive_.get(), 0));
    for (std::uint64_t index = 0; index < entries.size(); ++index) {
        zip_stat_t facts{};
        if (libzip()->describeEntry(archive_.get(), index, ZIP_FL_ENC_RAW, &facts) != 0)
            return damagedArchive();
        entries[index] = {index, facts.name, facts.comp_method != ZIP_CM_STORE, facts.size};
        if (!entries[index].compressed && facts.size > file_->size())
            return damagedArchive();
    }
    return entries;
}

Status ZipArchive::read(const ZipEntry& entry, std::uint64_t offset,
                        std::span<std::byte> into) const {
    const std::scoped_lock lock(mutex_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(
        libzip()->openEntry(archive_.get(), entry.index, 0), libzip()->closeEntry);
    const auto fill = [&](std::span<std::byte> bytes) {
        return libzip()->read(stream.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
    };
    std::vector<std::byte> skipped(offset); // A compressed entry cannot seek.
    const bool whole = stream && fill(skipped) && fill(into);
    TRY(file_->read(0, {})); // Fails if the file has changed.
    return whole ? Status() : inFile<void>(file_->path().native(), damagedArchive());
}

} // namespace arenascope
