#pragma once

#include "tests/limits/capped.h"

namespace arenascope::test {

class JsonNesting : public Capped {
protected:
    /// Gives `command` objects of several depths, each with `fields` first. Nothing else about
    /// them need be right.
    static void expectLimited(const std::function<Arguments(const std::string&)>& command,
                              const std::string& fields = "", const Caps& caps = kUsualCaps) {
        const auto nested = [&](std::size_t depth) {
            return command('{' + fields + R"("deep":)" + std::string(depth - 1, '[') + R"("\"[[")" +
                           std::string(depth - 1, ']') + '}');
        };
        const Outcome atLimit = run(nested(64), caps);
        EXPECT_LE(atLimit.status, 1);
        EXPECT_THAT(atLimit.err, testing::Not(testing::HasSubstr("nested")));
        for (const std::size_t depth : {65, 400'000})
            EXPECT_THAT(expectRefused(nested(depth), "nested", caps).err,
                        testing::HasSubstr(" 64"));
    }
};

} // namespace arenascope::test
