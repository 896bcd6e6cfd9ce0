#include "engine/backends/openvino/profiler.h"

#include "engine/backends/openvino/options.h"
#include "engine/core/source_file.h"

#include <nlohmann/json.hpp>

#include <atomic>

namespace arenascope::openvino {
namespace {

/// OpenVINO keeps only each node's mean, which then stands for every run.
Result<std::vector<ProfiledRun>> readMeanRun(const std::string& text) {
    const auto profile = nlohmann::json::parse(text);
    ProfiledRun mean;
    for (const nlohmann::json& node : profile.at("nodes"))
        mean.push_back({node.at("name"), node.at("op"), node.at("microseconds")});
    return std::vector(profile.at("runs").get<std::size_t>(), mean);
}

} // namespace

OwnProfiler describeProfiler() {
    const auto optionsFor = [](const std::filesystem::path& folder) {
        return BackendOptions{{std::string(kProfileOption), folder}};
    };
    return {"OpenVINO", optionsFor, readMeanRun};
}

Status writeProfile(const Library& library, const CApi::Request& request, std::size_t runs,
                    const std::filesystem::path& folder) {
    static std::atomic<int> written{0};
    CApi::NodeTimes times{};
    TRY(library.checked(library.ov_infer_request_get_profiling_info(&request, &times)));
    const Owned<CApi::NodeTimes> owner(&times, library.ov_profiling_info_list_free);
    auto nodes = nlohmann::json::array();
    for (const CApi::NodeTime& node : std::span(times.nodes, times.count))
        if (node.state == CApi::NodeTime::kExecuted)
            nodes.push_back(
                {{"name", node.name}, {"op", node.op}, {"microseconds", node.microseconds}});
    const std::string text = nlohmann::json{{"runs", runs}, {"nodes", nodes}}.dump(
        -1, ' ', false, nlohmann::json::error_handler_t::replace);
    return writeFileAtomically(folder / ("openvino-" + toText(++written) + ".json"),
                               std::array{std::string_view(text)});
}

} // namespace arenascope::openvino
