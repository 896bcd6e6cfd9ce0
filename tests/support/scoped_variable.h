#pragma once

#include <cstdlib>
#include <optional>
#include <string>

// NOLINTBEGIN(concurrency-mt-unsafe): a test sets these while it has one thread.

namespace arenascope::test {

/// Sets an environment variable, or with null removes it, for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::optional<std::string>& value) : name_(name) {
        if (const char* before = std::getenv(name))
            before_ = before;
        set(value);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { set(before_); }

private:
    void set(const std::optional<std::string>& value) const {
        if (value)
            setenv(name_, value->c_str(), 1);
        else
            unsetenv(name_);
    }

    const char* name_;
    std::optional<std::string> before_;
};

} // namespace arenascope::test

// NOLINTEND(concurrency-mt-unsafe)
