#include "tests/support/leak_listener.h"

#include "engine/core/resource_scope.h"

namespace arenascope::test {
namespace {

std::string outline(const MemoryHolder& holder, const std::string& indent = "\n") {
    std::string text = indent + holder.name.text() + ": " + bytesToText(holder.bytes);
    for (const MemoryHolder& part : holder.parts)
        text += outline(part, indent + "  ");
    return text;
}

} // namespace

void LeakListener::OnTestStart(const testing::TestInfo&) {
    bytesBefore_ = whoHoldsMemory().bytes;
}

void LeakListener::OnTestEnd(const testing::TestInfo&) {
    if (const MemoryHolder all = whoHoldsMemory(); all.bytes > bytesBefore_)
        ADD_FAILURE() << "The test left " << bytesToText(all.bytes - bytesBefore_)
                      << " of engine memory alive:" << outline(all);
}

} // namespace arenascope::test
