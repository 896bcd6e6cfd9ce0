#include "engine/core/environment.h"
#include "engine/core/file_hash.h"
#include "engine/remote/client.h"
#include "engine/remote/job_folder.h"
#include "engine/remote/ssh.h"
#include "tests/support/files.h"
#include "tests/support/results.h"
#include "tests/support/scoped_variable.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace arenascope::remote {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Hosts, OneThatCouldBeAnOptionOrACommandIsRefused) {
    for (const char* host : {"edge-box", "me@10.0.0.7", "ssh://me@box:2222", "fe80::1"})
        EXPECT_TRUE(parseHost(host)) << host;
    for (const char* host :
         {"", "-oProxyCommand=x", "me@-v", "ssh://-v", "a b", "a;b", "$(x)", "a\n"})
        EXPECT_FALSE(parseHost(host)) << host;
}

TEST(Hosts, AreReadFromTheConfigAndWhatItIncludes) {
    const TemporaryFolder home;
    const ScopedVariable variable("HOME", home.path());
    EXPECT_THAT(configuredHosts(), testing::IsEmpty());
    home.write(".ssh/config", "\xEF\xBB\xBFHost box *.lan !gpu2\r\n  HostName 10.0.0.7\r\n"
                              "#Host gone\r\nInclude more/* ~/.ssh/config\r\n");
    home.write(".ssh/more/work", "\thost = \"gpu1\"  box # the big one\n");
    EXPECT_THAT(configuredHosts(), ElementsAre("box", "gpu1"));
}

class ReceivedFiles : public testing::Test {
protected:
    static OfferedFile offer(const std::string& name, const std::string& bytes) {
        return {"arenascope-sent/" + name, sha256OfBytes(bytes), bytes.size()};
    }
    /// Says whether it had to be sent.
    static bool use(const std::string& bytes) {
        const OfferedFile file = offer("m.onnx", bytes);
        const auto job = must(JobFolder::create({&file, 1}));
        if (!job->missing().empty())
            must(job->receive(file, [&](std::uint64_t) { return bytes; }));
        EXPECT_EQ(readFile(job->path() / file.name), bytes);
        return !job->missing().empty();
    }

    TemporaryFolder cache_;
    ScopedVariable place_{"ARENASCOPE_RECEIVED", cache_.path()};
    ScopedVariable limit_{"ARENASCOPE_RECEIVED_MIB", "1"};
};

TEST_F(ReceivedFiles, TheLeastRecentlyUsedMakesRoom) {
    const std::string a(400'000, 'a');
    const std::string b(400'000, 'b');
    EXPECT_TRUE(use(a));
    EXPECT_TRUE(use(b));
    const std::array<timespec, 2> longAgo{};
    for (const auto& file : filesMatching(cache_.path(), "files/*"))
        utimensat(AT_FDCWD, file.c_str(), longAgo.data(), 0);
    EXPECT_FALSE(use(a));
    EXPECT_TRUE(use(std::string(400'000, 'c')));
    EXPECT_FALSE(use(a));
    EXPECT_TRUE(use(b));
    EXPECT_EQ(filesMatching(cache_.path(), "files/*").size(), 2);
}

TEST_F(ReceivedFiles, AKilledJobsFolderGoesAndARunningOnesStays) {
    cache_.write("job-killed/model.onnx", "x");
    const auto running = must(JobFolder::create({}));
    use("y");
    EXPECT_THAT(filesMatching(cache_.path(), "job-*"), ElementsAre(running->path()));
}

TEST_F(ReceivedFiles, AWrongNameSizeOrContentIsRefused) {
    for (const OfferedFile& file : {offer("../../x", "x"), OfferedFile{"/x", sha256OfBytes("")},
                                    OfferedFile{"arenascope-sent/x", "../x"}})
        EXPECT_THAT(errorOf(JobFolder::create({&file, 1})), HasSubstr("impossible name"));
    const OfferedFile large = offer("x", std::string(2 << 20, 'x'));
    EXPECT_THAT(errorOf(JobFolder::create({&large, 1})), HasSubstr("ARENASCOPE_RECEIVED_MIB"));

    const OfferedFile file = offer("x", "old");
    EXPECT_THAT(errorOf(must(JobFolder::create({&file, 1}))
                            ->receive(file, [](std::uint64_t) { return std::string("new"); })),
                HasSubstr("changed while"));
    EXPECT_THAT(filesMatching(cache_.path(), "*/*"), testing::IsEmpty());
}

/// Asks a stand-in for ssh, which prints `answer` and ends.
std::string outcomeOfAnswer(const std::string& answer) {
    const TemporaryFolder folder;
    const auto ssh =
        folder.write("ssh", "#!/bin/sh\ncat " + folder.write("answer", answer).native());
    permissions(ssh, std::filesystem::perms::owner_all);
    const ScopedVariable variable("ARENASCOPE_SSH", ssh);
    return errorOf(ask("box", {}, {}, {.onReport = [](const Json& report) {
                           fromWire<std::vector<int>>(report);
                           return Status();
                       }}));
}

TEST(Answers, AreNotAwaitedForEver) {
    const TemporaryFolder folder;
    const auto ssh = folder.write("ssh", "#!/bin/sh\nsleep 600");
    permissions(ssh, std::filesystem::perms::owner_all);
    const ScopedVariable variable("ARENASCOPE_SSH", ssh);
    EXPECT_EQ(errorOf(ask("box", {}, {}, {.longestSilence = std::chrono::milliseconds(200)})),
              "box has stopped answering");
}

TEST(Answers, AreReadAsAStrangersFile) {
    const std::string greeting = "Hello\n" + toText(kGreeting) + ownVersion() + '\n';
    EXPECT_EQ(outcomeOfAnswer(greeting + "\n\n[4,[1]]\n"), "(no error)");
    for (const std::string& line :
         {std::string("not JSON"), std::string(100, '['), std::string("[9,0]"),
          std::string("[4,[1e300]]"), std::string("[0,[0]]")})
        EXPECT_THAT(outcomeOfAnswer(greeting + line + '\n'), HasSubstr("is damaged")) << line;
    EXPECT_THAT(outcomeOfAnswer(greeting + std::string(kLongestLine + 1, ' ')),
                HasSubstr("a line is over"));
    EXPECT_THAT(outcomeOfAnswer(greeting + "[4,[1"), HasSubstr("connection to box was lost"));
    EXPECT_THAT(outcomeOfAnswer(toText(kGreeting) + "9.9.9\n"),
                HasSubstr("another version of Arenascope (9.9.9)"));
}

} // namespace
} // namespace arenascope::remote
