#include "engine/execute/seeded_inputs.h"

#include "engine/core/random.h"
#include "engine/graph/input_roles.h"

namespace arenascope {
namespace {

template <class T>
T seededElement(Random& random) {
    if constexpr (std::is_same_v<T, bool>)
        return true;
    else if constexpr (isFloat(kDataTypeOf<T>))
        return static_cast<T>(random.uniform(0, 1));
    else if constexpr (sizeof(T) == 1)
        return static_cast<T>(random.next());
    else
        return static_cast<T>(random.integer(0, 1));
}

template <class ValueAt>
void fillWith(const TensorView& input, const ValueAt& valueAt) noexcept {
    TypeList<float, std::int32_t, std::int64_t>::visit(input.type, [&]<class T> {
        for (Index i = 0; T & element : input.values<T>())
            element = static_cast<T>(valueAt(i++));
    });
}

/// The least that any axis of the first input's items can be, so that no length is past its end.
Index safeLength(const Program& program) noexcept {
    std::optional<Index> length;
    for (const Dim& extent : program.inputs[0].type.shape)
        if (!program.hasBatch(extent) && extent != 1)
            length = std::min(length.value_or(INT64_MAX), extent.bounds().low);
    return length.value_or(1);
}

bool holdsCache(const Bindings& bindings) noexcept {
    for (std::size_t i = 0; const TensorView& input : bindings.inputs())
        if (roleOf(bindings.program().inputs[i++].name, input.type, input.rank()) ==
            InputRole::Cache)
            return input.elements() > 0;
    return false;
}

void fillByRole(const Bindings& bindings, std::size_t index) noexcept {
    const TensorView& input = bindings.inputs()[index];
    const Shape& first = bindings.inputs()[0].shape;
    const InputRole role = roleOf(bindings.program().inputs[index].name, input.type, input.rank());
    // A mask of floats may as well be one that is added.
    if (role == InputRole::Mask && isInteger(input.type))
        fillWith(input, [](Index) { return 1; });
    else if (role == InputRole::CacheSwitch)
        std::ranges::fill(input.values<bool>(), holdsCache(bindings));
    else if (role == InputRole::Positions && input.rank() > 0)
        fillWith(input, [&](Index i) { return bindings.cachedTokens() + i % input.shape.back(); });
    else if (role == InputRole::Lengths && index > 0)
        fillWith(input, [length = safeLength(bindings.program())](Index) { return length; });
    else if (role == InputRole::ImageSize && first.rank() == 4)
        fillWith(input, [&](Index i) { return first[(first[3] <= 4 ? 1 : 2) + i % 2]; });
    // With no noise, each run of a speech model is as long as the last.
    else if (role == InputRole::Speed || role == InputRole::NoiseScale)
        fillWith(input, [&](Index) { return role == InputRole::Speed ? 1 : 0; });
    else if (role == InputRole::SpeechScales && input.elements() == 3 &&
             isInteger(bindings.inputs()[0].type))
        fillWith(input, [](Index i) { return i == 1 ? 1 : 0; });
    // A voice that is far from any real one may speak seven times as slowly.
    else if (role == InputRole::Voice)
        fillWith(input, [&](Index i) { return (input.numberAt(i) - 0.5) / 2; });
}

} // namespace

void fillSeeded(const TensorView& input, std::uint64_t seed) noexcept {
    Random random(seed);
    for (Index i = 0; isNarrow(input.type) && i < input.elements(); ++i)
        input.as<std::uint8_t>()[i] = narrowCode(input.type, random.uniform(0, 1));
    AllTypes::visit(input.type, [&]<class T> {
        for (T& element : input.values<T>())
            element = seededElement<T>(random);
    });
}

void seedInputs(const Bindings& bindings) noexcept {
    Random seeds(0);
    for (std::size_t i = 0; i < bindings.inputs().size(); ++i) {
        fillSeeded(bindings.inputs()[i], seeds.next());
        fillByRole(bindings, i);
    }
}

} // namespace arenascope
