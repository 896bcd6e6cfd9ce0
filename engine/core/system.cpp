#include "engine/core/system.h"

namespace arenascope {

std::filesystem::path installPrefix() {
    static const std::filesystem::path prefix = [] {
        std::error_code ignored;
        return weakly_canonical(engineFile(), ignored).parent_path().parent_path();
    }();
    return prefix;
}

std::filesystem::path resourceFolder() {
    return installPrefix() / "share/arenascope";
}

} // namespace arenascope
