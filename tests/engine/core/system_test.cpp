#include "engine/core/system_files.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <numeric>

namespace arenascope::test {
namespace {

/// The parts of /proc and /sys that the engine reads.
class MadeUpMachine : public TemporaryFolder {
public:
    /// Adds physical cores, whose SMT siblings have consecutive ids.
    MadeUpMachine& withCores(int cores, int siblings, const char* ratingFile = nullptr,
                             int rating = 0) {
        for (int i = 0; i < cores * siblings; ++i, ++logicalCores_) {
            const int first = logicalCores_ - i % siblings;
            writeOfCore(logicalCores_, "topology/thread_siblings_list",
                        std::to_string(first) + '-' + std::to_string(first + siblings - 1));
            if (ratingFile != nullptr)
                writeOfCore(logicalCores_, ratingFile, std::to_string(rating));
        }
        write("sys/devices/system/cpu/present", "0-" + std::to_string(logicalCores_ - 1) + '\n');
        return *this;
    }

    void writeOfCore(int id, const std::string& file, const std::string& text) const {
        write("sys/devices/system/cpu/cpu" + std::to_string(id) + '/' + file, text + '\n');
    }

    /// No `allowed` core stands for all of them.
    int threads(std::vector<int> allowed = {}) const {
        if (allowed.empty()) {
            allowed.resize(logicalCores_);
            std::iota(allowed.begin(), allowed.end(), 0);
        }
        return threadsFor(readTopology(path()), allowed, readCpuQuota(path()));
    }

private:
    int logicalCores_ = 0;
};

constexpr const char* kCapacity = "cpu_capacity";
constexpr const char* kTopFrequency = "cpufreq/cpuinfo_max_freq";

TEST(DefaultThreads, CountSmtSiblingsOnceWithinTheMask) {
    MadeUpMachine machine;
    EXPECT_EQ(machine.withCores(4, 2).threads(), 4);
    EXPECT_EQ(machine.threads({0, 1, 2}), 2);
    EXPECT_EQ(machine.threads({1, 3, 5}), 3);

    for (int id = 0; id < 8; ++id) // As servers number them.
        machine.writeOfCore(id, "topology/thread_siblings_list",
                            std::to_string(id % 4) + ',' + std::to_string(id % 4 + 4));
    EXPECT_EQ(machine.threads(), 4);
    EXPECT_EQ(machine.threads({0, 1, 4, 5}), 2);
}

TEST(DefaultThreads, LeaveOutIntelsEfficiencyCoresUnlessThereAreNoOthers) {
    MadeUpMachine machine;
    machine.withCores(6, 2).withCores(8, 1).write("sys/devices/cpu_core/cpus", "0-7,8-11\n");
    EXPECT_EQ(machine.threads(), 6);
    EXPECT_EQ(machine.threads({10, 11, 12, 13}), 1);
    EXPECT_EQ(machine.threads({12, 13, 14}), 3);
}

TEST(DefaultThreads, LeaveOutOnlyTheSlowestClassOfCores) {
    EXPECT_EQ(
        MadeUpMachine().withCores(4, 1, kCapacity, 414).withCores(2, 1, kCapacity, 1024).threads(),
        2);
    MadeUpMachine phone;
    phone.withCores(3, 1, kCapacity, 280)
        .withCores(4, 1, kCapacity, 780)
        .withCores(1, 1, kCapacity, 1024);
    EXPECT_EQ(phone.threads(), 5);
    EXPECT_EQ(phone.threads({3, 4, 7}), 3);
    EXPECT_EQ(MadeUpMachine()
                  .withCores(4, 2, kTopFrequency, 5'100'000)
                  .withCores(8, 2, kTopFrequency, 3'300'000)
                  .threads(),
              4);
}

TEST(DefaultThreads, KeepCoresThatOnlyBoostLess) {
    EXPECT_EQ(MadeUpMachine()
                  .withCores(2, 2, kTopFrequency, 5'300'000)
                  .withCores(6, 2, kTopFrequency, 4'700'000)
                  .threads(),
              8);
}

TEST(DefaultThreads, AreTheMaskWhereTheSystemSaysNothing) {
    EXPECT_EQ(MadeUpMachine().threads({0, 1, 5}), 3);
}

TEST(DefaultThreads, StayWithinAFractionalQuota) {
    MadeUpMachine machine;
    machine.withCores(4, 1).write("proc/self/cgroup", "0::/pod/job\n");
    machine.write("sys/fs/cgroup/pod/job/cpu.max", "max 100000\n");
    EXPECT_EQ(machine.threads(), 4);
    machine.write("sys/fs/cgroup/pod/cpu.max", "150000 100000\n");
    EXPECT_EQ(readCpuQuota(machine.path()), 1.5);
    EXPECT_EQ(machine.threads(), 1);
    machine.write("sys/fs/cgroup/pod/job/cpu.max", "25000 100000\n");
    EXPECT_EQ(machine.threads(), 1);

    MadeUpMachine older;
    older.withCores(4, 1).write("proc/self/cgroup", "3:cpu,cpuacct:/job\n");
    older.write("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "290000\n");
    older.write("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(older.threads(), 2);
}

TEST(AvailableMemory, KeepsUnderTheLowestLimitOfAnyGroup) {
    const MadeUpMachine machine;
    machine.write("proc/meminfo", "MemTotal: 200 kB\nMemAvailable: 100 kB\n");
    machine.write("proc/self/cgroup", "0::/pod/job\n");
    machine.write("sys/fs/cgroup/pod/memory.stat", "anon 1000\nfile 7000\n");
    machine.write("sys/fs/cgroup/pod/memory.max", "max\n");
    EXPECT_EQ(readAvailableMemory(machine.path()), 102'400);
    machine.write("sys/fs/cgroup/pod/memory.high", "9000\n");
    EXPECT_EQ(readAvailableMemory(machine.path()), 8000);
    machine.write("sys/fs/cgroup/pod/memory.max", "20000\n");
    EXPECT_EQ(readAvailableMemory(machine.path()), 8000);
    machine.write("sys/fs/cgroup/pod/job/memory.max", "5000\n");
    EXPECT_EQ(readAvailableMemory(machine.path()), 5000);
}

TEST(ProcessorName, TellsArmMachinesApart) {
    MadeUpMachine machine;
    const auto core = [](const std::string& part) {
        return "processor\t: 0\nmodel name\t: ARMv8 Processor rev 1 (v8l)\nCPU implementer\t: "
               "0x41\n"
               "CPU architecture: 8\nCPU variant\t: 0x3\nCPU part\t: " +
               part + "\nCPU revision\t: 1\n\n";
    };
    machine.write("proc/cpuinfo", core("0xd05") + core("0xd05") + core("0xd0b"));
    EXPECT_EQ(readProcessorName(machine.path()), "Arm 0x41:0xd05 + 0x41:0xd0b");
    machine.write("proc/cpuinfo", core("0xd0c"));
    machine.write("sys/class/dmi/id/product_name", "c6g.large\n");
    EXPECT_EQ(readProcessorName(machine.path()), "Arm 0x41:0xd0c (c6g.large)");
    machine.withCores(1, 1, kTopFrequency, 2'400'000)
        .write("sys/firmware/devicetree/base/model", std::string("A board") + '\0');
    EXPECT_EQ(readProcessorName(machine.path()), "Arm 0x41:0xd0c @ 2400 MHz (A board)");
}

TEST(ProcessorName, IsTheModelNameOnX86) {
    const MadeUpMachine machine;
    EXPECT_EQ(readProcessorName(machine.path()), std::nullopt);
    machine.write("proc/cpuinfo", "cpu family\t: 6\nmodel name\t: Abacus @ 2.60GHz  \n");
    EXPECT_EQ(readProcessorName(machine.path()), "Abacus @ 2.60GHz");
}

} // namespace
} // namespace arenascope::test
