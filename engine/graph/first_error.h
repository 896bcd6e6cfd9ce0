#pragma once

#include "engine/core/error.h"

namespace arenascope {

/// Keeps the first error of a sequence of steps, so that a caller checks once, at the end.
class FirstError {
public:
    void fail(Failure failure) {
        if (status_)
            status_ = std::move(failure);
    }
    bool failed() const { return !status_; }
    const Status& status() const { return status_; }

    /// The value of a result, or `fallback` once its error has been recorded.
    template <class T>
    T valueOr(Result<T> result, T fallback) {
        if (result)
            return std::move(*result);
        fail(Failure(std::move(result.error())));
        return fallback;
    }

private:
    Status status_;
};

} // namespace arenascope
