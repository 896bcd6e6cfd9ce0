#include "engine/hub/snapshot.h"

#include "engine/core/json_integers.h"
#include "engine/core/json_nesting.h"
#include "engine/hub/http.h"

#include <nlohmann/json.hpp>

namespace arenascope::hub {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestAnswer = 16 << 20;
constexpr int kMostPages = 100;

/// Each revision has its own, so that none stands in for another while the server is away.
fs::path repositoryFolder(const RepositoryName& name, const Settings& settings) {
    return settings.cache / "repositories" /
           (name.revision == "main" ? name.repository : name.repository + '@' + name.revision);
}

/// Throws as the JSON library does. `urls` is what a file's path is appended to.
Status addFiles(const nlohmann::json& entries, const std::string& urls, Snapshot& snapshot) {
    for (const nlohmann::json& entry : entries) {
        if (entry.at("type") != "file")
            continue;
        const auto path = entry.at("path").get<std::string>();
        const bool isLarge = entry.contains("lfs") && entry.at("lfs").is_object();
        const nlohmann::json& content = isLarge ? entry.at("lfs") : entry;
        RemoteFile file{.url = urls + urlPath(path)};
        file.bytes = integerFrom<std::uint64_t>(content.at("size"));
        content.at("oid").get_to(file.checksum);
        if (!staysInside(path))
            return invalid("the server lists a file whose name is not safe to write: {}", path);
        // A gated repository lists its files to anyone, but masks their checksums.
        if (!isHexadecimal(file.checksum, isLarge ? kSha256Digits : kGitIdDigits))
            return invalid("the server gives no checksum for {}; if the repository is gated, set "
                           "HF_TOKEN to a token that may read it",
                           path);
        snapshot.files[path] = std::move(file);
    }
    return {};
}

/// Throws as the JSON library does.
Result<Snapshot> askForSnapshot(const RepositoryName& name, const Context& context) {
    const std::string& endpoint = context.settings.endpoint;
    const std::string api = endpoint + "/api/models/" + name.repository;
    const Page revision =
        TRY(httpGetStart(api + "/revision/" + name.revision, kLongestAnswer, context));
    TRY(checkJsonNesting(revision.body));
    const auto commit = nlohmann::json::parse(revision.body).at("sha").get<std::string>();
    if (!isHexadecimal(commit, kGitIdDigits))
        return invalid("the answer from {} is not one of Hugging Face's", endpoint);

    Snapshot snapshot{repositoryFolder(name, context.settings) / commit};
    const std::string urls = endpoint + '/' + name.repository + "/resolve/" + commit + '/';
    Page page{.nextPage = api + "/tree/" + commit + "?recursive=true"};
    for (int pages = 0; !page.nextPage.empty(); ++pages) {
        if (pages == kMostPages)
            return overLimit("the list of files has more than {} pages", kMostPages);
        page = TRY(httpGetStart(page.nextPage, kLongestAnswer, context));
        TRY(checkJsonNesting(page.body));
        TRY(addFiles(nlohmann::json::parse(page.body), urls, snapshot));
    }
    return snapshot;
}

Snapshot snapshotIn(const fs::path& folder) {
    Snapshot snapshot{folder};
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (const std::uint64_t bytes = entry->file_size(error); !error)
            snapshot.files[entry->path().lexically_relative(folder)] = {.bytes = bytes};
    }
    return snapshot;
}

} // namespace

Result<Snapshot> currentSnapshot(const RepositoryName& name, const Context& context) {
    try {
        return askForSnapshot(name, context);
    } catch (const nlohmann::json::exception&) {
        return invalid("the answer from {} is not one of Hugging Face's",
                       context.settings.endpoint);
    }
}

std::vector<Snapshot> cachedSnapshots(const RepositoryName& name, const Settings& settings) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> folders;
    std::error_code error;
    for (fs::directory_iterator entry(repositoryFolder(name, settings), error), end; entry != end;
         entry.increment(error))
        folders.emplace(entry->last_write_time(error), entry->path());
    std::vector<Snapshot> snapshots;
    snapshots.reserve(folders.size());
    for (const auto& [time, folder] : folders)
        snapshots.push_back(snapshotIn(folder));
    return snapshots;
}

} // namespace arenascope::hub
