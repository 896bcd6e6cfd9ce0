#include "engine/backends/sessions/session_kernel.h"

#include <cstring>
#include <mutex>
#include <set>

namespace arenascope::sessions {
namespace {

/// A run's error holds only a pointer to its text, so each distinct text is kept for good.
tl::unexpected<RunError> asRunFailure(const Error& error) {
    constexpr std::size_t kMostKept = 1000;
    static std::mutex mutex;
    static std::set<std::string> kept;
    if (error.kind == ErrorKind::Cancelled)
        return runCancelled();
    std::string text = error.message.text();
    for (const Error& cause : error.causes)
        text += "; " + cause.text();
    const std::lock_guard lock(mutex);
    if (kept.size() == kMostKept && !kept.contains(text))
        return runFailure("the runtime could not run it");
    return tl::unexpected<RunError>(
        {.kind = error.kind, .pattern = "{}", .words = {kept.insert(text).first->c_str()}});
}

/// A runtime writes into our memory only if it is told the exact shape, and the file agrees.
bool canWriteInPlace(const SessionBinding& binding, std::size_t output) {
    const SymbolicShape& planned = binding.outputTypes[output].shape;
    const std::vector<DeclaredTensor>& all = binding.session->outputs();
    const auto own = std::ranges::find(all, binding.outputNames[output], &DeclaredTensor::name);
    const auto declared = own->shape.value_or(std::vector<DeclaredDim>());
    if (!declared.empty() && declared.size() != planned.size())
        return false;
    for (std::size_t axis = 0; axis < declared.size(); ++axis)
        if (const auto* size = std::get_if<Index>(&declared[axis]); size && planned[axis] != *size)
            return false;
    return std::ranges::none_of(binding.foundExtents, [&](const FoundExtent& found) {
        return product(planned).dependsOn(found.symbol);
    });
}

class SessionRun {
public:
    explicit SessionRun(SessionBinding binding) : binding_(std::move(binding)) {
        for (std::size_t output = 0; output < binding_.outputTypes.size(); ++output)
            inPlace_.push_back(canWriteInPlace(binding_, output));
    }

    RunStatus operator()(const RunContext& context) const noexcept {
        try {
            if (const Status ran = run(context); !ran)
                return asRunFailure(ran.error());
            return {};
        } catch (const std::exception&) {
            return tl::unexpected<RunError>(
                {.kind = ErrorKind::OverLimit, .pattern = "out of memory"});
        }
    }

private:
    Status run(const RunContext& context) const {
        std::vector<TensorView> destinations(context.outputs.size());
        for (std::size_t i = 0; i < destinations.size(); ++i)
            if (inPlace_[i] && context.outputs[i].bytes() > 0)
                destinations[i] = context.outputs[i];
        TRY(binding_.session->run(
            {binding_.inputNames, context.inputs, binding_.outputNames, destinations, context.stop},
            [&](std::size_t i, const TensorView& result) {
                return receive(i, result, context.outputs[i]);
            }));

        for (const FoundExtent& found : binding_.foundExtents)
            context.symbols[found.symbol] = context.outputs[found.output].shape[found.axis];
        for (std::size_t i = 0; i < context.outputs.size(); ++i)
            if (const Shape planned = evaluate(binding_.outputTypes[i].shape, context.symbols);
                planned != context.outputs[i].shape)
                return misfit(i, context.outputs[i], planned);
        return {};
    }

    /// `room` has the largest extents that the result may have.
    Status receive(std::size_t output, const TensorView& result, TensorView& room) const {
        for (const FoundExtent& found : binding_.foundExtents)
            if (std::cmp_equal(found.output, output) && result.rank() == room.rank() &&
                result.shape[found.axis] > room.shape[found.axis])
                return invalid("{} gives {} as {}, past its cap of {}; {} raises it",
                               binding_.runtime, binding_.outputNames[output], result.shape,
                               room.shape, Message("--size-cap"));
        if (result.type != room.type ||
            !std::ranges::equal(result.shape, room.shape, std::less_equal()))
            return misfit(output, result, room.shape);
        if (result.data != room.data && result.bytes() > 0)
            std::memcpy(room.data, result.data, result.bytes());
        room.shape = result.shape;
        return {};
    }

    Failure misfit(std::size_t output, const TensorView& result, const Shape& planned) const {
        return invalid("{} gives {} as {} {}, but {} {} was planned for", binding_.runtime,
                       binding_.outputNames[output], result.type, result.shape,
                       binding_.outputTypes[output].dtype, planned);
    }

    SessionBinding binding_;
    std::vector<bool> inPlace_;
};

} // namespace

Kernel sessionKernel(SessionBinding binding) {
    std::string name = binding.runtime + " session";
    return {SessionRun(std::move(binding)), std::move(name)};
}

} // namespace arenascope::sessions
