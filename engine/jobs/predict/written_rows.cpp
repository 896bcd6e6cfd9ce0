#include "engine/jobs/predict/written_rows.h"

#include "engine/core/secrets.h"

namespace arenascope {
namespace {

std::size_t hashOfName(const std::string& stored, std::optional<Index> frame) {
    return std::hash<std::string>()(frame ? withoutSecrets(stored) + '\0' + toText(*frame)
                                          : stored);
}

std::size_t hashOfId(const std::string& sourceId) {
    return std::hash<std::string>()(sourceId) | 1;
}

/// Whether `address` has each parameter that `stored` shows.
bool hasParametersOf(const std::string& address, const std::string& stored) {
    const std::string fenced = address + '&';
    for (std::size_t at = stored.find('?'); at != std::string::npos;) {
        const std::size_t end = stored.find('&', at + 1);
        const std::string parameter = stored.substr(at, end - at);
        if (!parameter.ends_with("***") && fenced.find(parameter + '&') == std::string::npos)
            return false;
        at = end;
    }
    return true;
}

} // namespace

Result<WrittenRows> WrittenRows::read(const std::filesystem::path& file, RowFormat format) {
    WrittenRows written;
    written.format_ = format;
    written.outline_ = TRY(forEachRow(file, format, std::bind_front(&WrittenRows::add, &written)));
    std::ranges::sort(written.entries_, {}, [](const Entry& entry) {
        return std::tuple(entry.name, entry.id, entry.extent.offset);
    });
    return written;
}

void WrittenRows::add(const StoredRow& row, RowExtent extent) {
    std::error_code ignored;
    entries_.push_back({.name = hashOfName(row.source, row.frame),
                        .id = row.provenance ? hashOfId(row.sourceId) : 0,
                        .extent = extent,
                        .isFrame = row.frame.has_value(),
                        .failed = row.failed,
                        .fileIsGone = row.failed && !row.frame &&
                                      !std::filesystem::is_regular_file(row.source, ignored)});
    errors_ += row.failed;
    oldRows_ += !row.provenance;
    if (row.provenance) {
        models_.insert(row.provenance->model);
        recipes_.insert(row.provenance->recipe);
    } else if (row.frame && withoutSecrets(row.source) != row.source) {
        barelyMasked_.insert(row.source);
    }
}

std::size_t WrittenRows::nameOf(const std::string& source, std::optional<Index> frame) const {
    return hashOfName(storedName(format_, source), frame);
}

Status WrittenRows::checkMadeBy(const Provenance& provenance) const {
    if (models_.size() > models_.count(provenance.model))
        return invalid("the file's rows are from another model; give the models that made them, "
                       "choose another output, or start again with --overwrite");
    if (recipes_.size() > recipes_.count(provenance.recipe))
        return invalid("the file's rows are from another recipe; give the recipe, labels, sizes "
                       "and flags that made them, choose another output, or start again with "
                       "--overwrite");
    return {};
}

bool WrittenRows::claimImage(const std::string& path) {
    if (entries_.empty())
        return false;
    const auto alike = std::ranges::equal_range(entries_, nameOf(path, {}), {}, &Entry::name);
    if (alike.empty())
        return false;
    // A row of schema 2 is only written beside one of schema 1 in order to replace it.
    const bool old = alike.back().id == 0;
    bool done = false;
    for (Entry& entry : std::ranges::equal_range(alike, old ? 0 : hashOfId(sourceIdOfPath(path)),
                                                 {}, &Entry::id)) {
        if (entry.ambiguous)
            return false;
        if (std::exchange(entry.claimed, true) && old) {
            entry.ambiguous = foundAmbiguous_ = true;
            return false;
        }
        done = done || !entry.failed;
    }
    return done;
}

bool WrittenRows::takeBackClaims() {
    if (foundAmbiguous_)
        for (Entry& entry : entries_)
            entry.claimed = entry.ambiguous;
    return std::exchange(foundAmbiguous_, false);
}

bool WrittenRows::areOfOtherImages() const {
    return std::ranges::none_of(entries_, &Entry::claimed) &&
           !std::ranges::all_of(entries_, &Entry::fileIsGone);
}

bool WrittenRows::hasVideo(const std::string& source) const {
    return std::ranges::binary_search(entries_, nameOf(source, 0), {}, &Entry::name) &&
           std::ranges::all_of(barelyMasked_, std::bind_front(hasParametersOf, source));
}

Result<bool> WrittenRows::hasFrame(const Frame& frame, const std::string& sourceId) const {
    const auto alike =
        std::ranges::equal_range(entries_, nameOf(frame.source, frame.index), {}, &Entry::name);
    const auto done = std::ranges::find(alike, false, &Entry::failed);
    if (done == alike.end())
        return false;
    if (done->id != 0 && !sourceId.empty() && done->id != hashOfId(sourceId))
        return invalid("frame {} is not the one that the output has a row for, so this is another "
                       "video; choose another output, or start again with --overwrite",
                       frame.index);
    return true;
}

bool WrittenRows::isOrphan(const Entry& row) const {
    const auto same =
        std::ranges::equal_range(entries_, std::pair(row.name, row.id), {}, [](const Entry& entry) {
            return std::pair(entry.name, entry.id);
        });
    return row.fileIsGone && !same.empty() && !same.front().claimed;
}

std::vector<RowExtent> WrittenRows::standing(const WrittenRows& listed) const {
    const auto offsetOf = [](const Entry& entry) { return entry.extent.offset; };
    std::vector<std::pair<std::uint64_t, RowExtent>> placed;
    for (auto next = entries_.begin(); next != entries_.end();) {
        const auto alike = std::ranges::equal_range(entries_, next->name, {}, &Entry::name);
        // The rows of one image or frame. Schema 1 may have several images under one name.
        auto tries =
            next->isFrame ? alike : std::ranges::equal_range(alike, next->id, {}, &Entry::id);
        if (alike.back().id == 0)
            tries = {next, next + 1};
        next = tries.end();
        const Entry last = std::ranges::max(tries, {}, offsetOf);
        if ((last.id == 0 && alike.back().id != 0) || listed.isOrphan(last))
            continue;
        const bool replacesOld = last.id != 0 && alike.front().id == 0;
        placed.emplace_back(
            offsetOf(replacesOld ? alike.front() : std::ranges::min(tries, {}, offsetOf)),
            last.extent);
    }
    std::ranges::sort(placed, {},
                      [](const auto& row) { return std::pair(row.first, row.second.offset); });
    std::vector<RowExtent> extents(placed.size());
    std::ranges::transform(placed, extents.begin(), [](const auto& row) { return row.second; });
    return extents;
}

} // namespace arenascope
