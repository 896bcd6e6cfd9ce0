#include "tests/gpu/module/bench.h"

#include <cublasLt.h>
#include <cudnn.h>
#include <dlfcn.h>

#include <cstdlib>

namespace arenascope::cuda {
namespace {

Driver& driverIn(const char* file) {
    void* module = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    void* entry = module == nullptr ? nullptr : dlsym(module, "arenascopeCuda3");
    if (entry == nullptr)
        throw std::runtime_error(dlerror()); // NOLINT(concurrency-mt-unsafe)
    return *reinterpret_cast<decltype(&arenascopeCuda3)>(entry)();
}

#ifdef ARENASCOPE_REAL_MODULE
TEST(RealModule, TellsTheVersionsOfItsLibraries) {
    const Versions versions = driverIn(ARENASCOPE_REAL_MODULE).versions();
    EXPECT_EQ(versions.runtime / 1000, CUDART_VERSION / 1000);
    EXPECT_EQ(versions.cudnn / 10'000, CUDNN_MAJOR);
    EXPECT_EQ(versions.cudnnsRuntime / 1000, CUDART_VERSION / 1000);
    EXPECT_EQ(versions.cublas / 10'000, CUBLAS_VER_MAJOR);
}

TEST(RealModule, FailsCleanlyWithNoDriver) {
    Driver& driver = driverIn(ARENASCOPE_REAL_MODULE);
    if (driver.versions().driver != 0)
        GTEST_SKIP() << "this machine has a driver";
    for (const std::string& error :
         {errorOf(driver.cards()), errorOf(driver.select(0)), errorOf(driver.memory()),
          errorOf(driver.allocate(1)), errorOf(driver.allocatePinned(1)),
          errorOf(driver.makeStream()), errorOf(driver.makeEvent())})
        EXPECT_THAT(error, testing::HasSubstr("driver version is insufficient"));
    EXPECT_FALSE(driver.poison());
}
#endif

/// It reads its settings when it is loaded, so this runs in a new process.
[[noreturn]] void misuseLoadedStandIn() {
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread reads the environment.
    setenv("ARENASCOPE_STAND_IN_CARDS", "3", 1);
    setenv("ARENASCOPE_STAND_IN_CARD_BYTES", "1000", 1);
    setenv("ARENASCOPE_STAND_IN_FAIL", "cudaMalloc", 1);
    setenv("ARENASCOPE_STAND_IN_FAULT", "not-supported", 1);
    setenv("ARENASCOPE_STAND_IN_SPARED", "1", 1);
    // NOLINTEND(concurrency-mt-unsafe)
    Driver& driver = driverIn(ARENASCOPE_STAND_IN_MODULE);
    const auto memory = must(driver.allocate(4));
    std::cerr << must(driver.cards()).size() << " cards, " << must(driver.memory()).freeBytes
              << " free, " << errorOf(driver.allocate(4)) << '\n';
    std::ignore = must(driver.makeStream())->zero(memory->data(), 5);
    std::_Exit(0);
}

TEST(LoadedStandIn, FollowsItsSettingsAndAbortsAtAViolation) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(misuseLoadedStandIn(), testing::KilledBySignal(SIGABRT),
                "3 cards, 996 free, cudaMalloc failed: operation not supported\n"
                ".*violation in cudaMemsetAsync: the destination is out of bounds");
}

} // namespace
} // namespace arenascope::cuda
