#include "engine/insight/outline/group_tree.h"

namespace arenascope {

Branch branchOf(NodeGroup group, Branches children) {
    group.begin = children.front().group.begin;
    group.end = children.back().group.end;
    return {std::move(group), std::move(children)};
}

Branches shortened(Branches branches) {
    constexpr std::size_t kMostChildren = 100;
    while (branches.size() > kMostChildren) {
        const auto most = std::min<std::ptrdiff_t>(
            kMostChildren, ceilDivide(std::ssize(branches), kMostChildren / 4));
        Branches stretches;
        for (auto first = branches.begin(); first != branches.end();) {
            const auto last = first + std::min(most, branches.end() - first);
            Branches part(std::make_move_iterator(first), std::make_move_iterator(last));
            stretches.push_back(part.size() == 1
                                    ? std::move(part.front())
                                    : branchOf({NodeGroup::Kind::Stretch}, std::move(part)));
            first = last;
        }
        branches = std::move(stretches);
    }
    return branches;
}

void addNodes(int begin, int end, Branches& branches) {
    for (int at = begin; at < end; ++at)
        branches.push_back({{.begin = at, .end = at + 1}});
}

} // namespace arenascope
