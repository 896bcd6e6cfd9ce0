#include "tests/limits/json_nesting.h"
#include "tests/support/scoped_variable.h"

namespace arenascope::test {
namespace {

TEST_F(JsonNesting, MxnetSymbol) {
    expectLimited(
        [&](const std::string& json) {
            return Arguments{"inspect", folder.write("a-symbol.json", json)};
        },
        R"("nodes":[],)");
}

TEST_F(JsonNesting, SafetensorsHeader) {
    expectLimited([&](const std::string& json) {
        const std::uint64_t length = json.size();
        const std::string start(reinterpret_cast<const char*>(&length), sizeof length);
        return Arguments{"inspect", folder.write("a.safetensors", start + json)};
    });
}

TEST_F(JsonNesting, Results) {
    expectLimited([&](const std::string& json) {
        const std::string file = folder.write("results.json", json);
        return Arguments{"compare", file, file};
    });
}

#ifdef ARENASCOPE_HUB
TEST_F(JsonNesting, ModelList) {
    const ScopedVariable list("ARENASCOPE_MODEL_LIST", path("list.json"));
    const ScopedVariable cache("ARENASCOPE_CACHE", path("cache"));
    expectLimited(
        [&](const std::string& json) {
            folder.write("list.json", json);
            return Arguments{"fetch", "--list"};
        },
        R"("models":[],)");
}
#endif

} // namespace
} // namespace arenascope::test
