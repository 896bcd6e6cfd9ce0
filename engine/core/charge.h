#pragma once

#include <cstddef>
#include <memory>

namespace arenascope {

struct Account;

/// Puts bytes on the account of this thread's ResourceScope, until it is destroyed.
class Charge {
public:
    Charge() = default;
    explicit Charge(std::size_t bytes);

private:
    struct Refund {
        std::shared_ptr<Account> keptAlive;
        std::size_t bytes;
        void operator()(Account* account) const noexcept;
    };
    std::unique_ptr<Account, Refund> account_{nullptr, Refund{}};
};

} // namespace arenascope
