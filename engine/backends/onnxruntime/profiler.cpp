#include "engine/backends/onnxruntime/profiler.h"

#include "engine/core/json_nesting.h"

#include <nlohmann/json.hpp>

namespace arenascope::ort {
namespace {

/// Nodes in the body of an If or a Loop are left out, since its own time includes them.
Result<std::vector<ProfiledRun>> readProfiledRuns(const std::string& text) {
    constexpr std::string_view kNodeSuffix = "_kernel_time";
    TRY(checkJsonNesting(text));
    const auto events = nlohmann::json::parse(text, nullptr, false);
    std::vector<ProfiledRun> runs;
    if (!events.is_array())
        return runs;

    ProfiledRun nodes;
    std::vector<double> starts;
    for (const nlohmann::json& event : events) { // In the order of their ends.
        std::string name = event.value("name", "");
        if (name == "model_run") {
            runs.push_back(std::exchange(nodes, {}));
            starts.clear();
        }
        if (!name.ends_with(kNodeSuffix))
            continue;
        const double start = event.value("ts", 0.0);
        while (!starts.empty() && starts.back() > start) {
            starts.pop_back();
            nodes.pop_back();
        }
        name.resize(name.size() - kNodeSuffix.size());
        starts.push_back(start);
        nodes.push_back({std::move(name), event.value("/args/op_name"_json_pointer, ""),
                         event.value("dur", 0.0)});
    }
    return runs;
}

} // namespace

OwnProfiler describeProfiler() {
    const auto optionsFor = [](const std::filesystem::path& folder) {
        return BackendOptions{{"profile_prefix", folder / "profile"}};
    };
    return {"ONNX Runtime", optionsFor, readProfiledRuns};
}

} // namespace arenascope::ort
