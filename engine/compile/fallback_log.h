#pragma once

#include "engine/backends/backend.h"
#include "engine/execute/program.h"

#include <set>

namespace arenascope {

/// Gathers one compilation's fallbacks, in terms of the graph as written.
class FallbackLog {
public:
    explicit FallbackLog(const WrittenGraph& written) : written_(written) {}

    void add(const Node& node, const Backend& taker, const Message& reason);
    void addWithin(const Step& step);

    const std::vector<Fallback>& fallbacks() const { return fallbacks_; }
    /// One for each back end and reason, with the nodes. `asked` is the back end that refused.
    std::vector<Message> notices(const std::string& asked) const;

private:
    const WrittenGraph& written_;
    std::vector<Fallback> fallbacks_;
    std::set<SourceId> seen_;
};

} // namespace arenascope
