#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace arenascope {

/// From `begin` up to, but without, `end`.
struct AddressRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// From `begin` up to, but without, `end`.
struct MomentRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t length() const { return end - begin; }
    bool operator==(const MomentRange&) const = default;
};

/// Which addresses are taken at which moments: a segment tree over time whose nodes hold merged
/// address ranges, so that buffers stacked on one another count as one.
class Occupancy {
public:
    /// A query looks at the highest `searchDepth` ranges of a node, and reports all that lies
    /// below them as taken. That bounds its time when many thousands of buffers are alive at once.
    Occupancy(std::size_t moments, std::size_t searchDepth);

    void take(MomentRange when, AddressRange addresses);

    /// What is taken at any moment of `when`, ordered by `begin`. The ranges may overlap.
    std::vector<AddressRange> takenDuring(MomentRange when) const;

private:
    using Ranges = std::vector<AddressRange>; ///< Ordered, and neither overlapping nor adjacent.

    struct Node {
        Ranges throughout; ///< Taken by buffers that span this node but not its parent.
        Ranges sometime;   ///< Those, and the same of every node below.
    };

    template <class Visit>
    void descend(std::size_t node, MomentRange span, MomentRange when, const Visit& visit) const;

    std::size_t leaves_;
    std::size_t searchDepth_;
    std::vector<Node> nodes_;
};

} // namespace arenascope
