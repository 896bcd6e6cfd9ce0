#include "engine/formats/mxnet/rules/rules.h"

namespace arenascope::mxnet {
namespace {

/// The numbers that stand for something other than an extent. -1 infers one in every form.
struct ReshapeCodes {
    std::optional<Index> copy;
    std::optional<Index> copyRest;
    std::optional<Index> merge;
    std::optional<Index> split;
    std::optional<Index> drop;
};

constexpr ReshapeCodes kClassicCodes{.copy = 0, .copyRest = -2, .merge = -3, .split = -4};
constexpr ReshapeCodes kExtensionCodes{
    .copy = -2, .copyRest = -4, .merge = -5, .split = -6, .drop = -3};

/// Walks the input's axes with a cursor, from the last if `reversed`, as the codes direct.
class Reshaper {
public:
    Reshaper(const Expression& x, bool reversed) : x_(x), reversed_(reversed) {}

    Expression apply(std::vector<Index> spec, const ReshapeCodes& codes) && {
        if (reversed_)
            std::ranges::reverse(spec);
        for (std::size_t at = 0; at < spec.size(); ++at) {
            const Index code = spec[at];
            if (code == codes.copy) {
                copy();
            } else if (code == codes.copyRest) {
                while (cursor_ < x_.rank())
                    copy();
            } else if (code == codes.merge) {
                const Expression first = nextExtent();
                sizes_.emplace_back(first * nextExtent());
            } else if (code == codes.split && at + 2 < spec.size()) {
                split(spec[at + 1], spec[at + 2]);
                at += 2;
            } else if (code == codes.drop) {
                ++cursor_;
            } else if (code == -1 || code > 0) {
                sizes_.emplace_back(code);
                ++cursor_;
            } else {
                x_.builder().fail(invalid("the shape {} has no meaning", spec));
            }
        }
        if (reversed_)
            std::ranges::reverse(sizes_);
        return x_.reshape(sizes_);
    }

private:
    Expression nextExtent() {
        const Index axis = cursor_++;
        return x_.extent(reversed_ ? -1 - axis : axis);
    }

    void copy() {
        const bool staysInPlace = !reversed_ && cursor_ == std::ssize(sizes_);
        const Expression extent = nextExtent();
        sizes_.push_back(staysInPlace ? IndexOperand(0) : extent);
    }

    void split(Index first, Index second) {
        const Expression whole = nextExtent();
        if (std::max(first, second) < 1 || first == 0 || second == 0)
            x_.builder().fail(invalid("an extent cannot be split into {} and {}", first, second));
        sizes_.push_back(first == -1 ? IndexOperand(whole / second) : first);
        sizes_.push_back(second == -1 ? IndexOperand(whole / first) : second);
    }

    Expression x_;
    bool reversed_;
    Index cursor_ = 0;
    IndexList sizes_;
};

Expression lowerReshape(Call& call) {
    std::vector<Index> spec = call.integers("shape");
    const bool reversed = call.flag("reverse");
    const bool keepsBatch = call.flag("keep_highest");
    const std::vector<Index> legacy = call.integers("target_shape");
    if (!spec.empty())
        return Reshaper(call.input(), reversed).apply(std::move(spec), kClassicCodes);
    for (const Index extent : legacy)
        spec.push_back(keepsBatch && spec.empty() ? 0 : extent == 0 ? -1 : extent);
    return Reshaper(call.input(), false).apply(std::move(spec), kClassicCodes);
}

Rule numpyReshape(const ReshapeCodes& codes) {
    return [codes](Call& call) {
        call.choice("order", {"C"});
        return Reshaper(call.input(), call.flag("reverse")).apply(call.integers("newshape"), codes);
    };
}

/// Some axes of the first input nextExtent the extents of some axes of the second.
Expression lowerReshapeLike(Call& call) {
    const Expression own = call.input(0).extents();
    const Expression other = call.input(1).extents();
    const Expression shape =
        concat({own.slice(0, 0, call.integer("lhs_begin", 0)),
                other.slice(0, call.integer("rhs_begin", 0), call.integer("rhs_end", kMaxRank)),
                own.slice(0, call.integer("lhs_end", kMaxRank), kToTheEnd)},
               0);
    return call.input().reshape({shape});
}

} // namespace

void addReshapeRules(Rules& rules) {
    rules.add({"Reshape", "reshape"}, lowerReshape);
    rules.add({"_npx_reshape"}, numpyReshape(kExtensionCodes));
    rules.add({"_np_reshape", "_npi_reshape"}, numpyReshape({}));
    rules.add({"reshape_like"}, lowerReshapeLike);
}

} // namespace arenascope::mxnet
