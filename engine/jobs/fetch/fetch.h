#pragma once

#include "engine/hub/fetch.h"
#include "engine/jobs/job.h"

namespace arenascope {

struct FetchReport {
    std::string name;
    std::filesystem::path cache;
    std::optional<hub::Fetched> fetched; ///< Null where the list was asked for.
    std::vector<hub::ListedModel> listed;
};

/// As in hub::Context.
struct DownloadListener {
    std::function<void(const hub::Progress&)> onProgress;
    std::function<void(std::chrono::seconds)> onWait;
};

/// A repository with several models is an error, whose causes name their files.
Result<FetchReport> perform(const FetchRequest& request, const JobControl& control = {},
                            const DownloadListener& onDownload = {});

/// A row for each listed model.
ReportTable tableOf(const FetchReport& report);
Json jsonOf(const FetchReport& report);

} // namespace arenascope
