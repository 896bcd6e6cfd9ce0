#pragma once

#include <QObject>

#include <memory>
#include <string>

namespace arenascope::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();
bool addSuite(const std::string& name, SuiteFactory factory);

/// Lets several QtTest classes share a program, which runs as `PROGRAM [SUITE [QtTest options]]`.
/// `name` is the suite's file name without `_test.cpp`.
template <class Suite>
bool addSuite(const std::string& name) {
    return addSuite(name, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
}

} // namespace arenascope::test
