#include "engine/graph/written_graph.h"

#include "engine/graph/dim.h"

namespace arenascope {
namespace {

struct AttributeText {
    std::string operator()(const auto& value) const { return toText(value); }

    template <class T>
    std::string operator()(const std::vector<T>& values) const {
        constexpr std::size_t kShown = 32;
        std::vector<std::string> texts;
        for (const T& value : std::span(values).first(std::min(values.size(), kShown)))
            texts.push_back(toText(value));
        if (values.size() > kShown)
            texts.emplace_back("…");
        return "[" + toText(texts) + "]";
    }

    std::string operator()(const AttributeReference& reference) const {
        return "@" + reference.name;
    }
    std::string operator()(const UnreadAttribute&) const { return "?"; }

    std::string operator()(const Constant& tensor) const {
        return toText(tensor.type()) + " " + toText(tensor.shape());
    }

    std::string operator()(const std::shared_ptr<const WrittenGraph>& graph) const {
        return Message("a graph of {} nodes", graph->nodes.size()).text();
    }
};

} // namespace

std::string qualifiedName(std::string_view domain, std::string_view op) {
    return std::string(domain) + (domain.empty() ? "" : ".") + std::string(op);
}

std::string attributeText(const Attribute& attribute) {
    return std::visit(AttributeText{}, attribute);
}

DeclaredDim toDeclared(const std::optional<Dim>& extent) {
    if (!extent || !extent->valid())
        return {};
    return extent->isConstant() ? DeclaredDim(*extent->constant()) : extent->text();
}

} // namespace arenascope
