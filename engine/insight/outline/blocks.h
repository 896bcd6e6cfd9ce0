#pragma once

#include "engine/insight/outline/group_tree.h"
#include "engine/insight/outline/main_path.h"

namespace arenascope {

/// A group, with the steps of the MainPath that it holds.
struct Part {
    Branch branch;
    int first = 0;
    int end = 0;
};

/// Cuts the whole path into blocks that are known by their structure, and layers between them.
std::vector<Part> findBlocks(const Inspection& inspection, const MainPath& path);

} // namespace arenascope
