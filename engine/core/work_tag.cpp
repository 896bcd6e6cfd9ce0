#include "engine/core/work_tag.h"

#include <utility>

namespace arenascope {
namespace {

// malloc reads this, so reaching it must run no constructor.
constinit thread_local WorkTag threadTag;

} // namespace

WorkTag currentTag() noexcept {
    return threadTag;
}

Tagged::Tagged(const WorkTag& tag) noexcept : earlier_(std::exchange(threadTag, tag)) {}

Tagged::~Tagged() {
    threadTag = earlier_;
}

} // namespace arenascope
