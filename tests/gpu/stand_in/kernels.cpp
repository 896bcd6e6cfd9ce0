#include "engine/backends/cuda/module/launcher.h"
#include "tests/gpu/stand_in/kernel_operands.h"
#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

#include <cstring>

namespace arenascope::stand_in {
namespace {

/// Whichever way one number's output clobbers another's input, some pair comes in the bad order.
template <class Visit>
void inScrambledOrder(int count, const Visit& visit) {
    for (int number = count - 1; number >= 0; number -= 2)
        visit(number);
    for (int number = count % 2; number < count; number += 2)
        visit(number);
}

/// A team whose members run in turn. They cannot wait for each other at a merge, so each round
/// learns the result of one more merge, and gives the later ones a value that does not matter.
class TurnTakingTeam {
public:
    static constexpr int kMembers = 3;

    int size() const { return kMembers; }
    int member() const { return member_; }

    template <class How>
    float merge(float value, How how) const {
        const std::size_t turn = turn_++;
        if (turn == merged_.size())
            partial_ = partial_ ? how(*partial_, value) : value;
        return turn < merged_.size() ? merged_[turn] : value;
    }

    /// `trial` is the body with an output that nothing reads.
    template <class Body>
    void run(const Body& body, const Body& trial, int line) {
        merged_.clear();
        while (const std::optional<float> learnt = round(trial, line))
            merged_.push_back(*learnt);
        round(body, line);
    }

private:
    template <class Body>
    std::optional<float> round(const Body& body, int line) {
        for (member_ = kMembers - 1; member_ >= 0; --member_) {
            turn_ = 0;
            body(line, *this);
        }
        return std::exchange(partial_, std::nullopt);
    }

    int member_ = 0;
    std::vector<float> merged_;
    mutable std::size_t turn_ = 0;
    mutable std::optional<float> partial_;
};

struct TurnTakingThreads {
    template <class Visit>
    void each(const Visit& visit) const {
        inScrambledOrder(cuda::kTileThreads, visit);
    }
};

template <class Body>
void runKernelBody(const Body& body) {
    if constexpr (cuda::TakesTiles<Body>) {
        const auto tiles = std::make_unique<typename Body::Tiles>();
        inScrambledOrder(body.count, [&](int number) {
            std::memset(tiles.get(), kDirt, sizeof(*tiles));
            body(number, TurnTakingThreads(), *tiles);
        });
    } else if constexpr (cuda::TakesLines<Body>) {
        std::vector<float> unread(std::int64_t{body.count} * std::max(body.length, 1));
        Body trial = body;
        trial.output = {unread.data(), DataType::Float32};
        TurnTakingTeam team;
        inScrambledOrder(body.count, [&](int line) { team.run(body, trial, line); });
    } else {
        inScrambledOrder(body.count, body);
    }
}

void loadKernel(std::size_t kind) {
    const std::pair kernel(ledger().caller().card, kind);
    if (ledger().loadedKernels.contains(kernel))
        return;
    forbidInCapture("loading a kernel");
    ledger().loadedKernels.insert(kernel);
    ++ledger().preparations;
}

void submitKernel(const cuda::Launch& kernel, cudaStream_t stream) {
    require(std::visit([](const auto& body) { return body.count > 0; }, kernel),
            "the grid is empty", cudaErrorInvalidConfiguration);
    require(findStream(stream).card == ledger().caller().card,
            "the stream is not of the current card", cudaErrorInvalidResourceHandle);
    Work work{
        .run = [kernel] { std::visit([](const auto& body) { runKernelBody(body); }, kernel); }};
    addOperands(kernel, work);
    loadKernel(kernel.index());
    submit(stream, std::move(work));
}

} // namespace
} // namespace arenascope::stand_in

cudaError_t arenascope::cuda::loadKernels(int* architecture) noexcept {
    *architecture = 0;
    return stand_in::serve("cudaFuncGetAttributes", [] {
        for (std::size_t kind = 0; kind < std::variant_size_v<Launch>; ++kind)
            stand_in::loadKernel(kind);
    });
}

cudaError_t arenascope::cuda::launchKernel(const Launch& kernel, cudaStream_t stream,
                                           int /*architecture*/) noexcept {
    return stand_in::serve("cudaLaunchKernel", [&] { stand_in::submitKernel(kernel, stream); });
}
