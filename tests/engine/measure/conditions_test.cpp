#include "engine/measure/conditions.h"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace arenascope::test {
namespace {

/// Another process that keeps a core busy while this lives, for a minute at most.
class BusyProcess {
public:
    BusyProcess() {
        if (id_ != 0)
            return;
        alarm(60);
        for (;;)
            getppid();
    }
    BusyProcess(const BusyProcess&) = delete;
    BusyProcess& operator=(const BusyProcess&) = delete;
    ~BusyProcess() {
        if (id_ > 0 && kill(id_, SIGKILL) == 0)
            waitpid(id_, nullptr, 0);
    }

private:
    pid_t id_ = fork();
};

TEST(ConditionWatch, NoticesOtherWork) {
    const ConditionWatch watch;
    const std::vector<BusyProcess> others(allowedCores());
    std::vector<Message> warnings;
    const auto isNoticed = [&] {
        warnings = watch.warnings();
        return !warnings.empty() && warnings.front().text().starts_with("the machine was busy");
    };
    for (int tenths = 0; tenths < 300 && !isNoticed(); ++tenths)
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    ASSERT_FALSE(warnings.empty());
    EXPECT_THAT(warnings.front().text(), testing::ContainsRegex("other work took [0-9]+% of"));
}

} // namespace
} // namespace arenascope::test
