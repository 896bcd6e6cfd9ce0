#include "tests/gpu/stand_in/work.h"

#include <cstring>

namespace arenascope::stand_in {
namespace {

Access operandAt(std::string_view name, const void* begin, std::size_t bytes, std::size_t alignment,
                 bool writes) {
    Access access = locate(name, begin, bytes, writes);
    require(access.block != nullptr, std::string(name) + " is in no live allocation");
    require(reinterpret_cast<std::uintptr_t>(begin) % alignment == 0,
            std::string(name) + " is not aligned to " + std::to_string(alignment) + " bytes");
    return access;
}

} // namespace

void Work::reads(std::string_view name, const void* begin, std::size_t bytes,
                 std::size_t alignment) {
    if (bytes > 0)
        accesses.push_back(operandAt(name, begin, bytes, alignment, false));
}

void Work::writes(std::string_view name, const void* begin, std::size_t bytes,
                  std::size_t alignment) {
    if (bytes > 0)
        accesses.push_back(operandAt(name, begin, bytes, alignment, true));
}

void Work::usesWorkspace(void* begin, std::size_t given, std::size_t needed) {
    require(given >= needed, "the workspace is too small: " + std::to_string(given) +
                                 " bytes, where " + std::to_string(needed) + " are needed");
    writes("the workspace", begin, given, kBlockAlignment);
    workspace = {static_cast<std::byte*>(begin), given};
}

void Work::requireApart() const {
    for (const Access& written : accesses)
        for (const Access& other : accesses)
            if (written.writes && &other != &written && written.overlaps(other))
                require(false, std::string(written.name).append(" overlaps ").append(other.name));
}

void Work::execute() const {
    if (!workspace.empty())
        std::memset(workspace.data(), kDirt, workspace.size());
    run();
}

} // namespace arenascope::stand_in
