#include "engine/insight/outline/blocks.h"
#include "engine/insight/outline/repeats.h"

#include <numeric>
#include <set>

namespace arenascope {
namespace {

/// With a row for the inputs and one for the outputs, this fits the smallest window.
constexpr int kMostRows = 7;
constexpr int kMostGroupsShownOfBlock = 3;
/// More would be gathered into stretches.
constexpr int kMostBlocksShownAsOne = 100;

class OverviewBuilder {
public:
    OverviewBuilder(const Inspection& inspection, const MainPath& path)
        : inspection_(inspection), path_(path) {}

    Branches build() const {
        std::vector<Part> parts = findBlocks(inspection_, path_);
        for (Part& part : parts)
            part.branch.group.scope = scopeOf(part.first, part.end);
        return gathered(stacked(std::move(parts)));
    }

private:
    using Kind = NodeGroup::Kind;

    const WrittenNode& nodeAt(int step) const {
        return inspection_.model->graph.nodes[path_.steps[step].id];
    }

    std::string shapeAfter(const Part& part) const {
        const NodeSummary& last = inspection_.nodes[path_.steps[part.end - 1].id];
        return last.outputs.empty() ? "" : last.outputs.front().shapeText();
    }

    std::string scopeOf(int first, int end) const {
        std::optional<std::string_view> shared;
        for (int step = first; step < end; ++step) {
            const std::string_view name = nodeAt(step).name;
            if (path_.steps[step].isOnTrunk)
                shared = {name.begin(), std::ranges::mismatch(name, shared.value_or(name)).in1};
        }
        const std::size_t slash = shared.value_or("").rfind('/');
        return slash == std::string_view::npos ? "" : std::string(shared->substr(0, slash));
    }

    Part joined(NodeGroup group, std::span<Part> parts) const {
        Branches children(parts.size());
        std::ranges::transform(parts, children.begin(),
                               [](Part& part) { return std::move(part.branch); });
        group.scope = scopeOf(parts.front().first, parts.back().end);
        return {branchOf(std::move(group), shortened(std::move(children))), parts.front().first,
                parts.back().end};
    }

    /// Parts of one kind that give one shape count as the same, however they are written.
    std::vector<Part> stacked(std::vector<Part> parts) const {
        std::map<std::tuple<Kind, std::string, std::string>, int> numbers;
        std::vector<int> symbols(parts.size());
        std::ranges::transform(parts, symbols.begin(), [&](const Part& part) {
            const NodeGroup& group = part.branch.group;
            return numbers.try_emplace({group.kind, group.name, shapeAfter(part)}, numbers.size())
                .first->second;
        });
        std::vector<Part> result;
        auto done = parts.begin();
        for (const Repeat& repeat :
             findRepeats(symbols, std::vector<int>(parts.size()), {1, 8, 2})) {
            std::move(done, parts.begin() + repeat.begin, std::back_inserter(result));
            done = parts.begin() + repeat.begin;
            NodeGroup stack{.kind = Kind::Repeats, .number = repeat.count};
            stack.repeated = repeat.period == 1 ? done->branch.group.title() : Message("Block");
            stack.showsOneBlock = repeat.period > 1 && repeat.period <= kMostGroupsShownOfBlock &&
                                  repeat.count <= kMostBlocksShownAsOne;
            std::vector<Part> blocks;
            for (int number = 0; number < repeat.count; ++number, done += repeat.period)
                blocks.push_back(repeat.period == 1
                                     ? std::move(*done)
                                     : joined({.kind = Kind::Block, .number = number},
                                              {done, done + repeat.period}));
            stack.remark = oddOnesAmong(blocks);
            result.push_back(joined(std::move(stack), blocks));
        }
        std::move(done, parts.end(), std::back_inserter(result));
        return result;
    }

    Message oddOnesAmong(std::span<const Part> blocks) const {
        using Operators = std::multiset<std::string_view>;
        constexpr std::size_t kMostNamed = 6;
        std::map<Operators, std::vector<int>> forms;
        for (int number = 0; const Part& block : blocks) {
            Operators operators;
            for (int step = block.first; step < block.end; ++step)
                if (path_.steps[step].isOnTrunk)
                    operators.insert(nodeAt(step).op);
            forms[operators].push_back(number++);
        }
        const Operators usual = std::ranges::max_element(forms, {}, [](const auto& form) {
                                    return std::pair(form.second.size(), form.second.back());
                                })->first;
        forms.erase(usual);
        std::vector<int> odd;
        std::set<std::string> more;
        std::set<std::string> fewer;
        for (const auto& [operators, numbers] : forms) {
            odd.insert(odd.end(), numbers.begin(), numbers.end());
            for (const std::string_view op : operators)
                if (operators.count(op) > usual.count(op))
                    more.emplace(op);
            for (const std::string_view op : usual)
                if (operators.count(op) < usual.count(op))
                    fewer.emplace(op);
        }
        if (odd.empty())
            return {};
        std::ranges::sort(odd);
        std::vector<std::string> numbers(odd.size());
        std::ranges::transform(odd, numbers.begin(), [](int number) { return toText(number); });
        const Message which = odd.size() == 1            ? Message("Block {} differs", odd.front())
                              : odd.size() <= kMostNamed ? Message("Blocks {} differ", numbers)
                                                         : Message("{} blocks differ", odd.size());
        const auto listed = [](const auto& ops) { return std::vector(ops.begin(), ops.end()); };
        return fewer.empty() ? Message("{}: more {}", which, listed(more))
               : more.empty()
                   ? Message("{}: fewer {}", which, listed(fewer))
                   : Message("{}: {} in place of {}", which, listed(more), listed(fewer));
    }

    /// Neighbours that become one row.
    struct Row {
        std::size_t first = 0;
        std::size_t end = 0;
        double weight = 0; ///< How much would be lost if it were hidden.
        int height = 1;
    };

    /// Joins the two lightest neighbours until the rows fit. A stack is worth more than its size.
    static std::vector<Row> rowsOf(std::span<const Part> parts) {
        std::vector<Row> rows;
        const std::size_t atOnce = 1 + parts.size() / 1000; // The search below is quadratic.
        for (std::size_t i = 0; i < parts.size(); i += atOnce) {
            const Branch& branch = parts[i].branch;
            const std::size_t end = std::min(i + atOnce, parts.size());
            const bool isStack = branch.group.kind == Kind::Repeats && end == i + 1;
            rows.push_back({i, end, (isStack ? 3.0 : 1.0) * (parts[end - 1].end - parts[i].first),
                            isStack && branch.group.showsOneBlock
                                ? 1 + static_cast<int>(branch.children.front().children.size())
                                : 1});
        }
        while (std::transform_reduce(rows.begin(), rows.end(), 0, std::plus(),
                                     std::mem_fn(&Row::height)) > kMostRows) {
            auto best = rows.begin();
            for (auto row = best; row + 1 != rows.end(); ++row)
                if (row[0].weight + row[1].weight < best[0].weight + best[1].weight)
                    best = row;
            *best = {best[0].first, best[1].end, best[0].weight + best[1].weight};
            rows.erase(best + 1);
        }
        return rows;
    }

    /// The two kinds of part that hold the most: "Parallel branches × 2, Conv × 5, …".
    static Message contentsOf(std::span<const Part> parts) {
        struct Tally {
            Message title;
            int count = 0;
            int steps = 0;
        };
        std::map<std::string, Tally> byTitle;
        for (const Part& part : parts) {
            const NodeGroup& group = part.branch.group;
            const bool isStack = group.kind == Kind::Repeats;
            const Message title = !isStack ? group.title() : group.repeated;
            Tally& tally = byTitle[title.text()];
            tally = {title, tally.count + (isStack ? group.number : 1),
                     tally.steps + part.end - part.first};
        }
        std::multimap<int, Message, std::greater<>> largestFirst;
        for (const auto& [text, tally] : byTitle)
            largestFirst.emplace(tally.steps, tally.count == 1
                                                  ? tally.title
                                                  : Message("{} × {}", tally.title, tally.count));
        const Message& first = largestFirst.begin()->second;
        if (largestFirst.size() == 1)
            return first;
        const Message two("{}, {}", first, std::next(largestFirst.begin())->second);
        return largestFirst.size() == 2 ? two : Message("{}, …", two);
    }

    Branches gathered(std::vector<Part> parts) const {
        Branches branches;
        for (int stage = 1; const Row& row : rowsOf(parts)) {
            const std::span<Part> some = std::span(parts).subspan(row.first, row.end - row.first);
            NodeGroup group = row.first == 0            ? NodeGroup{Kind::Stem}
                              : row.end == parts.size() ? NodeGroup{Kind::Head}
                                                        : NodeGroup{Kind::Stage, {}, stage};
            group.detail = contentsOf(some);
            stage += some.size() > 1 && group.kind == Kind::Stage ? 1 : 0;
            branches.push_back(some.size() == 1 ? std::move(some.front().branch)
                                                : joined(group, some).branch);
        }
        return branches;
    }

    const Inspection& inspection_;
    const MainPath& path_;
};

} // namespace

GroupTree groupByStructure(const Inspection& inspection, const Connections& connections,
                           const Carriers& carriers) {
    const MainPath path(inspection, connections, carriers);
    return {path.order, OverviewBuilder(inspection, path).build()};
}

} // namespace arenascope
