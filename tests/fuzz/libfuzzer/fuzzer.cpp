// One libFuzzer program for all the targets. libFuzzer leaves arguments with two dashes to us:
//   --list, --target=NAME, and with that --write-seeds=FOLDER.

#include "tests/fuzz/targets.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace arenascope;

const fuzz::Target* chosen = nullptr;

const std::vector<std::string>& seeds() {
    static const std::vector<std::string> all = chosen->seeds();
    return all;
}

[[noreturn]] void leave(int status) {
    std::cout.flush();
    std::_Exit(status);
}

void takeArgument(std::string_view argument) {
    const std::string_view value = argument.substr(argument.find('=') + 1);
    if (argument == "--list") {
        for (const fuzz::Target& target : fuzz::targets())
            std::cout << target.name << '\n';
        leave(0);
    }
    if (argument.starts_with("--target=")) {
        const auto found = std::ranges::find(fuzz::targets(), value, &fuzz::Target::name);
        chosen = found != fuzz::targets().end() ? &*found : nullptr;
    }
    if (argument.starts_with("--write-seeds=") && chosen != nullptr) {
        for (int count = 0; const std::string& seed : seeds())
            std::ofstream(std::filesystem::path(value) / std::to_string(++count)) << seed;
        leave(0);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    for (const char* argument : std::span(*arguments, *count))
        takeArgument(argument);
    if (chosen == nullptr) {
        std::cerr << "choose a target with --target=NAME; --list has the names\n";
        leave(2);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
    Random random(seed);
    const bool knowsFormat = chosen->mutate != fuzz::mutateBytes;
    if (fuzz::below(8, random) < (knowsFormat ? 1 : 5))
        return LLVMFuzzerMutate(data, size, most);
    const std::string changed = chosen->mutate({reinterpret_cast<const char*>(data), size},
                                               fuzz::anyOf(seeds(), random), random);
    return changed.copy(reinterpret_cast<char*>(data), most);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
