#include "engine/api/states.h"

namespace arenascope::v1 {

std::string Port::name() const {
    return state_->port.name;
}

ElementType Port::type() const noexcept {
    return static_cast<ElementType>(state_->port.type.dtype);
}

Shape Port::shape() const {
    arenascope::Shape extents;
    for (const Dim& extent : state_->port.type.shape)
        extents.append(extent.constant().value_or(-1));
    return api::toPublic(extents);
}

Shape Port::largestShape() const {
    return api::toPublic(largest(state_->port.type.shape));
}

std::vector<std::string> Port::dimNames() const {
    std::vector<std::string> names;
    std::ranges::transform(
        state_->port.type.shape, std::back_inserter(names), [](const Dim& extent) {
            return extent.symbol() != nullptr ? extent.symbol()->name : std::string();
        });
    return names;
}

std::optional<std::size_t> Port::batchAxis() const noexcept {
    for (std::size_t axis = 0; axis < state_->port.type.shape.size(); ++axis)
        if (state_->program->hasBatch(state_->port.type.shape[axis]))
            return axis;
    return std::nullopt;
}

} // namespace arenascope::v1
