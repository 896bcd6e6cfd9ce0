#include "engine/vision/sources/path_queue.h"

#include <algorithm>

namespace arenascope {

void PathQueue::push(std::string path) {
    constexpr std::size_t kPathsInARun = 1024;
    loose_.push_back(std::move(path));
    ++size_;
    if (loose_.size() == kPathsInARun)
        packLoosePaths();
}

void PathQueue::packLoosePaths() {
    std::ranges::sort(loose_);
    Run run{loose_.front()};
    for (std::size_t i = 1; i < loose_.size(); ++i) {
        const std::string& path = loose_[i];
        const Index shared =
            std::min<Index>(std::ranges::mismatch(path, loose_[i - 1]).in1 - path.begin(), 0xFFFF);
        run.later += {static_cast<char>(shared >> 8), static_cast<char>(shared)};
        run.later.append(path, shared).push_back('\0');
    }
    run.later.shrink_to_fit();
    loose_.clear();
    runs_.push_back(std::move(run));
    std::ranges::push_heap(runs_, std::greater(), &Run::first);
}

std::optional<std::string> PathQueue::pop() {
    if (!loose_.empty())
        packLoosePaths();
    if (runs_.empty())
        return std::nullopt;
    --size_;
    std::ranges::pop_heap(runs_, std::greater(), &Run::first);
    Run& run = runs_.back();
    std::string path = run.first;
    if (run.position == run.later.size()) {
        runs_.pop_back();
        return path;
    }
    const char* entry = &run.later[run.position];
    const std::string_view rest(entry + 2);
    run.first.resize(static_cast<std::uint8_t>(entry[0]) << 8 |
                     static_cast<std::uint8_t>(entry[1]));
    run.first += rest;
    run.position += 2 + rest.size() + 1;
    std::ranges::push_heap(runs_, std::greater(), &Run::first);
    return path;
}

} // namespace arenascope
