#pragma once

#include "engine/core/shape.h"

#include <optional>
#include <vector>

namespace arenascope {

/// Takes paths in any order, and gives them back sorted by their bytes. It keeps them in sorted
/// runs, each path as what sets it apart from the one before: 10 to 20 bytes in a usual data set.
class PathQueue {
public:
    void push(std::string path);
    /// Removes the first. Null if none is left.
    std::optional<std::string> pop();

    Index size() const { return size_; }

private:
    struct Run {
        std::string first;
        /// For each later path: two bytes that count what it shares, the rest of it, and a zero.
        std::string later;
        std::size_t position = 0;
    };

    void packLoosePaths();

    std::vector<std::string> loose_;
    std::vector<Run> runs_; ///< A heap, with the smallest `first` on top.
    Index size_ = 0;
};

} // namespace arenascope
