#include "engine/execute/seeded_inputs.h"

#include "engine/core/random.h"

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
    for (const TensorView& input : bindings.inputs())
        fillSeeded(input, seeds.next());
}

} // namespace arenascope
