#include "tests/limits/capped.h"

#include "engine/formats/npy/npy.h"
#include "engine/formats/onnx/writer.h"
#include "tests/support/results.h"

#include <csignal>
#include <ctime>

namespace arenascope::test {

Outcome Capped::run(Arguments arguments, const Caps& caps) {
    return CliProcess(std::move(arguments), {}, caps).wait();
}

Outcome Capped::expectDone(const Arguments& arguments, const Caps& caps) {
    Outcome outcome = run(arguments, caps);
    EXPECT_EQ(outcome.status, 0) << testing::PrintToString(arguments) << outcome.err;
    return outcome;
}

Outcome Capped::expectRefused(const Arguments& arguments, const std::string& cause,
                              const Caps& caps) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    Outcome outcome = run(arguments, caps);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
    return outcome;
}

Outcome Capped::interruptWhenBusy(Arguments arguments, double seconds) {
    const CliProcess process(std::move(arguments), {}, {.processorSeconds = 10});
    clockid_t clock{};
    EXPECT_EQ(clock_getcpuclockid(process.id(), &clock), 0);
    if (process.await([&] {
            timespec used{};
            clock_gettime(clock, &used);
            return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9 >=
                   seconds;
        }))
        kill(process.id(), SIGINT);
    return process.wait();
}

std::string Capped::save(const std::string& name, const Model& model) const {
    return folder.write(name, must(onnx::writeModel(model)));
}

std::string Capped::saveArray(const std::string& name, const Shape& shape) const {
    must(writeNpy(path(name), randomTensor(shape)));
    return path(name);
}

std::vector<std::string> Capped::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        found.push_back(entry.path().filename());
    std::ranges::sort(found);
    return found;
}

} // namespace arenascope::test
