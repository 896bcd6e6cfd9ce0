#include "tests/gpu/stand_in/stand_in.h"

#include "engine/backends/cuda/module/errors.h"
#include "tests/gpu/stand_in/ledger.h"
#include "tests/gpu/stand_in/timeline.h"
#include "tests/gpu/stand_in/worker.h"

namespace arenascope::stand_in {
namespace {

template <class Question>
auto ask(const Question& question) {
    decltype(question()) answer{};
    onWorker([&] { answer = question(); });
    return answer;
}

} // namespace

void reset(const Machine& machine) {
    onWorker([&] {
        abandonWork();
        captures().clear();
        ledger() = {.machine = machine};
    });
    cuda::forgetPoison();
}

std::vector<std::string> takeViolations() {
    return ask([] { return std::exchange(ledger().violations, {}); });
}

std::int64_t liveObjects() {
    return ask([] { return std::ssize(ledger().live); });
}

std::size_t bytesOnCard() {
    return ask([] { return takenBytes(std::nullopt); });
}

std::int64_t callsOf(std::string_view function) {
    return ask([&] { return ledger().calls[std::string(function)]; });
}

std::int64_t allocations() {
    return ask([] { return ledger().allocations; });
}

std::int64_t preparations() {
    return ask([] { return ledger().allocations + ledger().preparations; });
}

void failAllocation(std::int64_t spared) {
    onWorker([&] { ledger().sparedAllocations = spared; });
}

void failCall(std::string_view function, Fault fault, std::int64_t spared) {
    onWorker([&] { ledger().failure = {std::string(function), fault, spared}; });
}

bool failurePending() {
    return ask([] { return ledger().failure || ledger().sparedAllocations; });
}

std::int64_t overlappingCopies() {
    return ask([] { return ledger().overlappingCopies; });
}

} // namespace arenascope::stand_in
