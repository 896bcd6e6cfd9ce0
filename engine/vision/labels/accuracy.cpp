#include "engine/vision/labels/accuracy.h"

#include <algorithm>

namespace arenascope {

void Accuracy::add(const std::string& path, std::span<const ScoredClass> top) {
    const std::span<const Index> truth = names_.ofFolder(path, root_);
    if (truth.empty())
        return;
    const auto hit = std::ranges::find_first_of(top, truth, {}, &ScoredClass::index);
    ++tally_.images;
    if (hit == top.end())
        return;
    tally_.top1 += hit == top.begin();
    tally_.top5 += hit - top.begin() < 5;
}

} // namespace arenascope
