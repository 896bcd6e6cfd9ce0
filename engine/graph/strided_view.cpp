#include "engine/graph/strided_view.h"

#include <ranges>

namespace arenascope {
namespace {

std::optional<Dim> exactQuotient(const Dim& whole, const Dim& part) {
    if (part == 0 || !part.valid())
        return std::nullopt;
    const Dim quotient = whole == part ? 1 : floorDivide(whole, part);
    return quotient.valid() && quotient * part == whole ? std::optional(quotient) : std::nullopt;
}

} // namespace

StridedView::StridedView(const std::vector<Axis>& axes, Dim offset) : offset_(std::move(offset)) {
    for (const Axis& axis : axes) {
        for (const Digit& digit : axis) {
            if (!digits_.empty() && digits_.back().stride == digit.extent * digit.stride)
                digits_.back() = {digits_.back().extent * digit.extent, digit.stride};
            else if (digit.extent != 1)
                digits_.push_back(digit);
        }
    }
}

std::optional<std::vector<StridedView::Axis>> StridedView::axes(const SymbolicShape& shape) const {
    std::vector<Digit> left = digits_;
    std::vector<Axis> axes(shape.size());
    for (std::size_t axis = shape.size(); axis-- > 0;) {
        for (Dim wanted = shape[axis]; wanted != 1;) {
            if (left.empty())
                return std::nullopt;
            Digit digit = left.back();
            if (const auto rest = exactQuotient(wanted, digit.extent)) {
                left.pop_back();
                wanted = *rest;
            } else if (const auto above = exactQuotient(digit.extent, wanted)) {
                left.back() = {*above, digit.stride * wanted};
                digit.extent = std::exchange(wanted, 1);
            } else {
                return std::nullopt;
            }
            axes[axis].insert(axes[axis].begin(), digit);
        }
    }
    return axes;
}

std::optional<StridedView> StridedView::transposed(const SymbolicShape& shape,
                                                   const Shape& order) const {
    const auto before = axes(shape);
    if (!before)
        return std::nullopt;
    std::vector<Axis> after;
    for (const Index axis : order)
        after.push_back((*before)[axis]);
    return StridedView(after, offset_);
}

std::optional<StridedView> StridedView::cut(const SymbolicShape& shape, int axis, const Dim& start,
                                            const Dim& extent, Index step) const {
    auto all = axes(shape);
    if (!all)
        return std::nullopt;
    Axis& digits = (*all)[axis];
    if (digits.empty())
        return extent == 1 ? std::optional(*this) : std::nullopt;
    if (digits.size() > 1 && step != 1)
        return std::nullopt;
    // Only the first digit can be cut, so the cut must take whole runs of the others.
    Digit& first = digits.front();
    const Dim run = floorDivide(shape[axis], first.extent);
    const auto runsBefore = exactQuotient(start, digits.size() > 1 ? run : 1);
    const auto runs = exactQuotient(extent, digits.size() > 1 ? run : 1);
    if (!runsBefore || !runs)
        return std::nullopt;
    const Dim offset = offset_ + *runsBefore * first.stride;
    first = {*runs, first.stride * step};
    return StridedView(*all, offset);
}

std::optional<StridedView> StridedView::expanded(SymbolicShape shape,
                                                 const SymbolicShape& target) const {
    shape.insert(shape.begin(), target.size() - shape.size(), 1);
    auto all = axes(shape);
    for (std::size_t axis = 0; all && axis < shape.size(); ++axis) {
        if (shape[axis] == 1)
            (*all)[axis] = {{target[axis], 0}};
        else if (shape[axis] != target[axis])
            return std::nullopt;
    }
    return all ? std::optional(StridedView(*all, offset_)) : std::nullopt;
}

Index offsetAlong(const StridedView::Axis& axis, Index index,
                  std::span<const Index> symbols) noexcept {
    Index offset = 0;
    for (const StridedView::Digit& digit : std::views::reverse(axis)) {
        const Index extent = digit.extent.evaluate(symbols);
        offset += index % extent * digit.stride.evaluate(symbols);
        index /= extent;
    }
    return offset;
}

} // namespace arenascope
