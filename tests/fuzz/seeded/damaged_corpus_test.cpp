#include "engine/load/inspection.h"
#include "engine/load/open_model.h"
#include "engine/measure/replay.h"
#include "tests/fuzz/model_exercise.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/seeded/rounds.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <set>

namespace arenascope::fuzz {
namespace {

namespace fs = std::filesystem;

/// Most of a file is weights, whose bytes decide nothing, so most damage goes elsewhere.
std::string damaged(const fs::path& file, const std::string& bytes, Random& random) {
    const std::size_t kind = below(4, random);
    if (kind == 0)
        return bytes.substr(0, below(bytes.size(), random));
    if (kind > 1 && file.extension() == ".onnx")
        return mutateOnnx(bytes, bytes, random);
    if (kind > 1 && file.extension() == ".json")
        return mutateJson(bytes, bytes, random);
    const std::size_t reach = std::min(bytes.size(), std::size_t{64} << below(12, random));
    const std::size_t first = below(2, random) == 0 ? 0 : bytes.size() - reach;
    return std::string(bytes).replace(first, reach,
                                      mutateBytes(bytes.substr(first, reach), bytes, random));
}

Status inspectAndReplay(const fs::path& file) {
    const auto model = TRY(openModel(file));
    TRY(inspect(model));
    Result<ReplayResult> replayed;
    stopAfter(std::chrono::seconds(2), [&](const std::stop_token& stop) {
        const CompileOptions options{.threads = 1, .memoryLimit = 256 << 20, .fallback = false};
        replayed = replay(model, {.compile = options, .batches = {1}}, {.stop = stop});
    });
    TRY(replayed);
    return {};
}

class DamagedCorpus : public testing::TestWithParam<const char*> {};

TEST_P(DamagedCorpus, EndsInAResultOrAMessage) {
    const fs::path folder = test::corpusPath(GetParam());
    if (!fs::exists(folder))
        GTEST_SKIP() << "there is no " << folder;
    const test::TemporaryFolder copies; // An MXNet file needs the other one of its pair.
    const std::set<fs::path> files(fs::directory_iterator(folder), {});
    for (const fs::path& file : files)
        copies.write(file.filename(), test::readFile(file));

    long refused = 0;
    Random random(1);
    for (const fs::path& file : files) {
        const std::string bytes = test::readFile(file);
        for (long round = 0; round < scaledRounds(3); ++round) {
            const Status ended =
                inspectAndReplay(copies.write(file.filename(), damaged(file, bytes, random)));
            refused += ended ? 0 : 1;
            EXPECT_TRUE(ended || !ended.error().message.text().empty()) << file << ", " << round;
        }
        copies.write(file.filename(), bytes);
    }
    EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Formats, DamagedCorpus, testing::Values("onnx", "mxnet"),
                         [](const auto& named) { return std::string(named.param); });

} // namespace
} // namespace arenascope::fuzz
