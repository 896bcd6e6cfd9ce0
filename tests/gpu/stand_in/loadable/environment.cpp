#include "tests/gpu/stand_in/ledger.h"

#include <charconv>
#include <cstdio>
#include <cstdlib>

// Sets the stand-in up as a library that ARENASCOPE_CUDA_MODULE names. Each of its own variables
// begins with ARENASCOPE_STAND_IN_:
//
//   DRIVER, CARDS, CAPABILITY, CARD_BYTES   The fields of Machine.
//   FAIL     The function that fails once, or "any".
//   FAULT    out-of-memory, not-supported, internal (the default) or illegal-address.
//   SPARED   How many of its calls succeed first.

namespace arenascope::stand_in {
namespace {

std::optional<std::string_view> setting(const std::string& name) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment.
    const char* text = std::getenv(("ARENASCOPE_STAND_IN_" + name).c_str());
    return text != nullptr ? std::optional<std::string_view>(text) : std::nullopt;
}

[[noreturn]] void rejectSetting(const std::string& name) {
    std::fprintf(stderr, "ARENASCOPE_STAND_IN_%s has a bad value\n", name.c_str());
    std::abort();
}

template <class Number>
void readSetting(const std::string& name, Number& number) {
    const std::optional<std::string_view> text = setting(name);
    if (!text)
        return;
    const auto [end, error] = std::from_chars(text->begin(), text->end(), number);
    if (error != std::errc() || end != text->end())
        rejectSetting(name);
}

Fault chosenFault() {
    const std::map<std::string_view, Fault> faults{{"out-of-memory", Fault::OutOfMemory},
                                                   {"not-supported", Fault::NotSupported},
                                                   {"internal", Fault::Internal},
                                                   {"illegal-address", Fault::IllegalAddress}};
    const auto fault = faults.find(setting("FAULT").value_or("internal"));
    if (fault == faults.end())
        rejectSetting("FAULT");
    return fault->second;
}

/// Not on the worker: no call can have come yet, and a thread may need the loader's lock.
[[gnu::constructor]] void configure() {
    Ledger& own = ledger();
    own.abortsOnViolation = true;
    readSetting("DRIVER", own.machine.driver);
    readSetting("CARDS", own.machine.cards);
    readSetting("CAPABILITY", own.machine.capability);
    readSetting("CARD_BYTES", own.machine.cardBytes);
    if (const std::optional<std::string_view> function = setting("FAIL")) {
        own.failure = {std::string(*function == "any" ? "" : *function), chosenFault()};
        readSetting("SPARED", own.failure->spared);
    }
}

} // namespace
} // namespace arenascope::stand_in
