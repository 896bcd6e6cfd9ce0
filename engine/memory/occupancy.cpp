#include "engine/memory/occupancy.h"

#include <algorithm>
#include <bit>

namespace arenascope {
namespace {

void mergeInto(std::vector<AddressRange>& ranges, AddressRange added) {
    const auto first = std::ranges::lower_bound(ranges, added.begin, {}, &AddressRange::end);
    const auto last =
        std::ranges::upper_bound(first, ranges.end(), added.end, {}, &AddressRange::begin);
    if (first == last) {
        ranges.insert(first, added);
        return;
    }
    *first = {std::min(added.begin, first->begin), std::max(added.end, std::prev(last)->end)};
    ranges.erase(std::next(first), last);
}

} // namespace

Occupancy::Occupancy(std::size_t moments, std::size_t searchDepth)
    : leaves_(std::bit_ceil(moments)), searchDepth_(searchDepth), nodes_(2 * leaves_) {}

/// Calls `visit(node, spanned)` for the nodes that `when` reaches, down to those that it spans.
template <class Visit>
void Occupancy::descend(std::size_t node, MomentRange span, MomentRange when,
                        const Visit& visit) const {
    if (when.end <= span.begin || span.end <= when.begin)
        return;
    const bool spanned = when.begin <= span.begin && span.end <= when.end;
    visit(node, spanned);
    if (spanned)
        return;
    const std::size_t middle = (span.begin + span.end) / 2;
    descend(2 * node, {span.begin, middle}, when, visit);
    descend(2 * node + 1, {middle, span.end}, when, visit);
}

void Occupancy::take(MomentRange when, AddressRange addresses) {
    descend(1, {0, leaves_}, when, [&](std::size_t node, bool spanned) {
        mergeInto(nodes_[node].sometime, addresses);
        if (spanned && node < leaves_) // No query passes through a leaf.
            mergeInto(nodes_[node].throughout, addresses);
    });
}

std::vector<AddressRange> Occupancy::takenDuring(MomentRange when) const {
    const auto forEachList = [&](const auto& use) {
        descend(1, {0, leaves_}, when, [&](std::size_t node, bool spanned) {
            use(spanned ? nodes_[node].sometime : nodes_[node].throughout);
        });
    };

    std::uint64_t floor = 0;
    forEachList([&](const Ranges& ranges) {
        if (ranges.size() > searchDepth_)
            floor = std::max(floor, ranges[ranges.size() - searchDepth_ - 1].end);
    });

    std::vector<AddressRange> taken{{0, floor}};
    forEachList([&](const Ranges& ranges) {
        taken.insert(taken.end(), std::ranges::upper_bound(ranges, floor, {}, &AddressRange::end),
                     ranges.end());
    });
    std::ranges::sort(taken, {}, &AddressRange::begin);
    return taken;
}

} // namespace arenascope
