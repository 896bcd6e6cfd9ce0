#pragma once

#include "engine/core/system.h"
#include "engine/hub/fetch.h"
#include "tests/engine/hub/server/hub_server.h"
#include "tests/support/results.h"

namespace arenascope::test {

/// The server has the digits sample as model.onnx, which is also listed as "tiny".
class HubFixture : public testing::Test {
protected:
    HubFixture() {
        server.add("model.onnx", model);
        environment.emplace(server, "model.onnx");
        context.settings = must(hub::settingsFromEnvironment());
        context.settings.firstPause = std::chrono::milliseconds(1);
    }

    hub::Fetched fetched(const std::string& name, const std::string& file = {}) const {
        return std::get<hub::Fetched>(must(hub::fetch(name, file, context)));
    }
    std::string refusal(const std::string& name, const std::string& file = {}) const {
        return errorOf(hub::fetch(name, file, context));
    }
    const std::filesystem::path& cache() const { return environment->cache(); }

    const std::string model = readFile(resourceFolder() / "samples/digits.onnx");
    HubServer server;
    std::optional<HubEnvironment> environment;
    hub::Context context;
};

} // namespace arenascope::test
