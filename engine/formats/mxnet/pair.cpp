#include "engine/formats/mxnet/pair.h"

#include <charconv>
#include <map>

namespace arenascope::mxnet {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSymbolSuffix = "-symbol";

struct Checkpoint {
    std::string prefix;
    std::optional<std::int64_t> epoch;
};

Checkpoint checkpointOf(const fs::path& params) {
    const std::string stem = params.stem();
    const std::size_t dash = stem.rfind('-');
    if (dash == std::string::npos)
        return {stem};
    std::int64_t epoch = 0;
    const char* end = stem.data() + stem.size();
    const auto [stop, error] = std::from_chars(stem.data() + dash + 1, end, epoch);
    if (error != std::errc() || stop != end)
        return {stem};
    return {stem.substr(0, dash), epoch};
}

bool isPresent(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::map<std::int64_t, fs::path> epochsBeside(const fs::path& symbol, const std::string& prefix) {
    std::map<std::int64_t, fs::path> epochs;
    std::error_code error;
    for (fs::directory_iterator entry(symbol.has_parent_path() ? symbol.parent_path() : ".", error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const Checkpoint checkpoint = checkpointOf(entry->path());
        if (entry->path().extension() == ".params" && checkpoint.prefix == prefix &&
            checkpoint.epoch)
            epochs[*checkpoint.epoch] = symbol.parent_path() / entry->path().filename();
    }
    return epochs;
}

} // namespace

Result<fs::path> findSymbol(const fs::path& params) {
    const std::string prefix = checkpointOf(params).prefix;
    for (const std::string& name : {prefix, params.stem().string()})
        for (const char* ending : {"-symbol.json", ".json"})
            if (fs::path symbol = params.parent_path() / (name + ending); isPresent(symbol))
                return symbol;
    return invalid("this holds MXNet arrays but no graph, and {}-symbol.json is not beside it; "
                   "open the symbol file, and name this one with --params",
                   prefix);
}

Result<FoundParams> findParams(const fs::path& symbol, std::optional<std::int64_t> epoch) {
    std::string prefix = symbol.stem();
    if (prefix.ends_with(kSymbolSuffix))
        prefix.resize(prefix.size() - kSymbolSuffix.size());
    const std::map<std::int64_t, fs::path> epochs = epochsBeside(symbol, prefix);
    if (epochs.empty()) {
        const fs::path plain = symbol.parent_path() / (prefix + ".params");
        if (!epoch && isPresent(plain))
            return FoundParams{plain, Message("the weights are from {}", prefix + ".params")};
        return invalid("the weights are missing: no file such as {}-0000.params is beside the "
                       "symbol; name one with --params",
                       prefix);
    }
    if (!epoch) {
        const auto& [newest, path] = *epochs.rbegin();
        return FoundParams{path, Message("the weights are from {}, the newest epoch ({})",
                                         path.filename().native(), newest)};
    }
    if (epochs.contains(*epoch))
        return FoundParams{epochs.at(*epoch)};
    std::vector<std::int64_t> saved;
    saved.reserve(epochs.size());
    for (const auto& [number, path] : epochs)
        saved.push_back(number);
    return invalid("there is no epoch {}; the saved ones are {}", *epoch, saved);
}

} // namespace arenascope::mxnet
