#include "engine/backends/cuda/cards.h"

#include "engine/backends/cuda/pip_libraries.h"
#include "engine/core/system.h"

#include <dlfcn.h>

#include <atomic>

namespace arenascope::cuda {
namespace {

constexpr int kOldestCapability = 75;

std::atomic<Driver*> replacement;

std::string cudaVersionText(int version) {
    return toText(version / 1000) + '.' + toText(version % 1000 / 10);
}

std::string libraryVersionText(int version) {
    return toText(version / 10'000) + '.' + toText(version % 10'000 / 100) + '.' +
           toText(version % 100);
}

Result<Driver*> loadModule() {
    const char* chosen = std::getenv("ARENASCOPE_CUDA_MODULE"); // NOLINT(concurrency-mt-unsafe)
    const std::filesystem::path file =
        chosen != nullptr ? chosen : installPrefix() / "lib/libarenascope-cuda.so";
    if (std::error_code ignored; !exists(file, ignored))
        return unsupported("the CUDA module is not installed: there is no {}", file.native());
    // Its libraries map most of a gigabyte, which a machine with no driver can do without.
    if (chosen == nullptr && dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL) == nullptr)
        return unsupported("no NVIDIA driver is installed");

    void* module = TRY(openWithPipLibraries(file));
    void* entry = dlsym(module, "arenascopeCuda3");
    if (entry == nullptr)
        return unsupported("the CUDA module {} is from another release", file.native());
    return reinterpret_cast<decltype(&arenascopeCuda3)>(entry)();
}

} // namespace

Result<Driver*> loadDriver() {
    if (Driver* driver = replacement)
        return driver;
    static const Result<Driver*> loaded = loadModule();
    return loaded;
}

void replaceDriver(Driver* driver) {
    replacement = driver;
}

Result<Card> usableCard(int number) {
    Driver& driver = *TRY(loadDriver());
    if (const std::optional<RunError> poison = driver.poison())
        return systemFailure("CUDA cannot be used until the program is restarted, after this "
                             "error: {}",
                             Error(*poison));
    const Versions versions = driver.versions();
    if (versions.driver == 0)
        return unsupported("no NVIDIA driver is installed");
    // Within a major release, an older driver runs newer programs.
    if (versions.driver / 1000 < versions.runtime / 1000)
        return unsupported("the NVIDIA driver is too old: it runs CUDA {}, and this build needs {}",
                           cudaVersionText(versions.driver), versions.runtime / 1000);
    // It would abort the process on failing to load that release's cuBLAS.
    if (versions.cudnnsRuntime != 0 && versions.cudnnsRuntime / 1000 != versions.runtime / 1000)
        return unsupported("cuDNN {} was built for CUDA {}, and this build needs one for CUDA {}",
                           libraryVersionText(versions.cudnn),
                           cudaVersionText(versions.cudnnsRuntime), versions.runtime / 1000);

    const std::vector<Card> cards = TRY(driver.cards());
    if (cards.empty())
        return unsupported("the NVIDIA driver finds no card");
    if (number >= std::ssize(cards))
        return invalid("there is no card {}; the last is {}", number, cards.size() - 1);
    const Card& card = cards[number];
    if (card.capability < kOldestCapability)
        return unsupported("{} has compute capability {}.{}, and 7.5 or more is needed", card.name,
                           card.capability / 10, card.capability % 10);
    return card;
}

std::map<std::string, std::string> libraries() {
    const Result<Card> card = usableCard(0);
    if (!card)
        return {};
    const Versions versions = (*loadDriver())->versions();
    return {{"GPU", card->name},
            {"CUDA driver", cudaVersionText(versions.driver)},
            {"CUDA", cudaVersionText(versions.runtime)},
            {"cuDNN", libraryVersionText(versions.cudnn)},
            {"cuBLAS", libraryVersionText(versions.cublas)}};
}

} // namespace arenascope::cuda
