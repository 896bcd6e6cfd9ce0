#pragma once

#include <gtest/gtest.h>

namespace arenascope::test {

/// Fails a test that leaves engine memory alive, and says who holds it. Every GoogleTest program
/// has one. Unlike LeakSanitizer, it also finds what is still reachable, as from a cache.
class LeakListener : public testing::EmptyTestEventListener {
public:
    void OnTestStart(const testing::TestInfo& test) override;
    void OnTestEnd(const testing::TestInfo& test) override;

private:
    std::size_t bytesBefore_ = 0;
};

} // namespace arenascope::test
