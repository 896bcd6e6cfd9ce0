#include "engine/formats/mxnet/symbol_file.h"

#include "engine/core/json_nesting.h"

#include <nlohmann/json.hpp>

#include <set>

namespace arenascope::mxnet {
namespace {

using nlohmann::json;

constexpr std::size_t kMostNodes = 1'000'000;
constexpr std::size_t kMostTensors = 2 * kMostNodes;
constexpr std::uint64_t kLongestSymbolFile = std::uint64_t{1} << 29;
constexpr Index kUnversioned = 800;

Result<json> parseJson(std::string_view text) {
    TRY(checkJsonNesting(text));
    try {
        return json::parse(text);
    } catch (const json::parse_error& error) {
        if (error.byte > text.size())
            return invalid("the file is cut off: its JSON does not end");
        return invalid("the JSON is damaged at line {}",
                       1 + std::ranges::count(text.substr(0, error.byte), '\n'));
    } catch (const json::out_of_range&) {
        return invalid("the JSON has a number that is too large");
    }
}

/// JSON's null where there is no such member.
const json& memberOf(const json& object, const char* name) {
    static const json nothing;
    const auto found = object.find(name);
    return found == object.end() ? nothing : *found;
}

Index versionOf(const json& root) {
    const json& version = memberOf(memberOf(root, "attrs"), "mxnet_version");
    const bool isStated =
        version.is_array() && version.size() == 2 && version[1].is_number_integer();
    return isStated ? version[1].get<Index>() : kUnversioned;
}

class SymbolParser {
public:
    /// `tensors` counts those of the whole file, so that each subgraph cannot start afresh.
    SymbolParser(Index version, std::size_t& tensors) : tensors_(tensors) {
        symbol_.version = version;
    }

    Result<SymbolFile> parse(const json& root) && {
        const json& nodes = memberOf(root, "nodes");
        const json& heads = memberOf(root, "heads");
        if (!nodes.is_array() || !heads.is_array())
            return invalid("this JSON file is not an MXNet symbol: it has no nodes and heads");
        if (nodes.size() > kMostNodes)
            return overLimit("the graph has {} nodes; the limit is {}", nodes.size(), kMostNodes);
        for (const json& node : nodes) // Variables keep their names, whichever comes first.
            if (memberOf(node, "op") == "null" && memberOf(node, "name").is_string())
                tensorNames_.insert(memberOf(node, "name").get<std::string>());
        for (const json& node : nodes)
            TRY(addNode(node));
        for (const json& head : heads) {
            std::string name = TRY(tensorAt(head));
            symbol_.graph.outputs.push_back({std::move(name)});
        }
        return std::move(symbol_);
    }

private:
    /// A variable's name, or an operator's place in the graph.
    using Producer = std::variant<std::string, SourceId>;

    Status addNode(const json& node) {
        const json& op = memberOf(node, "op");
        const json& name = memberOf(node, "name");
        if (!op.is_string() || !name.is_string() || !memberOf(node, "inputs").is_array())
            return invalid("node {} lacks its op, its name or its inputs", producers_.size());
        WrittenNode written{name.get<std::string>(), op.get<std::string>()};
        if (written.name.empty())
            written.name = written.op + "_" + toText(producers_.size());
        written.attributes = TRY(atNode(written.name, attributesOf(node)));
        if (written.op == "null") {
            producers_.emplace_back(addVariable(written.name, std::move(written.attributes)));
            return {};
        }
        for (const json& input : memberOf(node, "inputs"))
            written.inputs.push_back(TRY(atNode(written.name, tensorAt(input))));
        upgrade(written);
        producers_.emplace_back(static_cast<SourceId>(symbol_.graph.nodes.size()));
        TRY(outputOf(symbol_.graph.nodes.emplace_back(std::move(written)), 0));
        return {};
    }

    std::string addVariable(const std::string& name, Attributes attributes) {
        if (variableNames_.insert(name).second)
            symbol_.variables.push_back({name, std::move(attributes)});
        return name;
    }

    Result<Attributes> attributesOf(const json& node) const {
        Attributes attributes;
        for (const char* list : {"param", "attr", "attrs"})
            if (const json& members = memberOf(node, list); members.is_object())
                for (const auto& [name, value] : members.get_ref<const json::object_t&>())
                    attributes[name] = value.is_string() ? value.get<std::string>() : value.dump();
        const json& subgraphs = memberOf(node, "subgraphs");
        for (std::size_t i = 0; subgraphs.is_array() && i < subgraphs.size(); ++i) {
            SymbolFile inner = TRY(SymbolParser(symbol_.version, tensors_).parse(subgraphs[i]));
            for (const Variable& variable : inner.variables)
                inner.graph.inputs.push_back({variable.name});
            attributes[std::string(kSubgraph) + (i == 0 ? "" : toText(i))] =
                std::make_shared<const WrittenGraph>(std::move(inner.graph));
        }
        return attributes;
    }

    void upgrade(WrittenNode& node) {
        if (node.op.starts_with("BatchNorm") && node.inputs.size() == 3) // Before 0.9.
            for (const char* state : {"_moving_mean", "_moving_var"})
                node.inputs.push_back(addVariable(node.name + state, {}));
        constexpr Index kOptionalAxes = 905;
        const auto axis = node.attributes.find("axis");
        if (symbol_.version < kOptionalAxes && (node.op == "argmax" || node.op == "argmin") &&
            axis != node.attributes.end() && attributeText(axis->second) == "-1")
            axis->second = "None";
    }

    /// The name of the tensor that `[node, output]` or `[node, output, version]` stands for.
    Result<std::string> tensorAt(const json& entry) {
        if (!entry.is_array() || entry.size() < 2 || !entry[0].is_number_unsigned() ||
            !entry[1].is_number_unsigned())
            return invalid("an input or a head is not of the form [node, output]");
        const auto node = entry[0].get<std::size_t>();
        const auto output = entry[1].get<std::size_t>();
        if (node >= producers_.size())
            return invalid("node {} is used before it is defined", node);
        if (const auto* id = std::get_if<SourceId>(&producers_[node]))
            return outputOf(symbol_.graph.nodes[*id], output);
        if (output != 0)
            return invalid("node {} is a variable, and has no output {}", node, output);
        return std::get<std::string>(producers_[node]);
    }

    /// Names an output as MXNet does, when it is first used. Gluon gives many nodes one name.
    Result<std::string> outputOf(WrittenNode& node, std::size_t output) {
        if (output >= node.outputs.size()) {
            if (output - node.outputs.size() >= kMostTensors - tensors_)
                return overLimit("the graph has more than {} tensors", kMostTensors);
            tensors_ += output + 1 - node.outputs.size();
            node.outputs.resize(output + 1);
        }
        std::string& name = node.outputs[output];
        if (name.empty()) {
            const bool numbered = output > 0 || node.op == "SliceChannel";
            name = node.name + "_output" + (numbered ? toText(output) : "");
            while (!tensorNames_.insert(name).second)
                name += "_" + toText(tensorNames_.size());
        }
        return name;
    }

    SymbolFile symbol_;
    std::vector<Producer> producers_;
    std::set<std::string> variableNames_;
    std::set<std::string> tensorNames_;
    std::size_t& tensors_;
};

} // namespace

bool isJsonObject(std::string_view head) {
    const std::size_t start = head.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return start != std::string_view::npos && head[start] == '{' &&
           head.find('\0') == std::string_view::npos;
}

Result<SymbolFile> readSymbolFile(const SourceFile& file) {
    if (file.size() > kLongestSymbolFile)
        return overLimit("a symbol file may have at most {}", bytesToText(kLongestSymbolFile));
    const json root = TRY(parseJson(TRY(file.head(file.size()))));
    std::size_t tensors = 0;
    return SymbolParser(versionOf(root), tensors).parse(root);
}

} // namespace arenascope::mxnet
