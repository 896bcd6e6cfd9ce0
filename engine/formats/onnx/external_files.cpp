#include "engine/formats/onnx/external_files.h"

#include "engine/formats/onnx/wire.h"

#include <functional>

namespace arenascope::onnx {
namespace {

/// Calls `visit` with the bytes of each `wanted` field of `message`.
template <class Field, class Visit>
void forEachField(std::string_view message, Field wanted, const Visit& visit) {
    for (Fields<Field> fields(message); fields.next();) {
        if (fields.field() == wanted)
            visit(fields.bytes());
        else
            fields.skip();
    }
}

/// Subgraphs wait in a list, so that deep nesting cannot overflow the stack.
class LocationFinder {
public:
    std::set<std::string> find(std::string_view model) && {
        const auto inNode = std::bind_front(&LocationFinder::searchNode, this);
        forEachField(model, ModelField::Graph,
                     [this](std::string_view graph) { graphs_.push_back(graph); });
        forEachField(model, ModelField::Function, [&](std::string_view function) {
            forEachField(function, FunctionField::Node, inNode);
        });
        while (!graphs_.empty()) {
            const std::string_view graph = graphs_.back();
            graphs_.pop_back();
            forEachField(graph, GraphField::Node, inNode);
            forEachField(graph, GraphField::Initializer,
                         [this](std::string_view tensor) { searchTensor(tensor); });
        }
        return std::move(locations_);
    }

private:
    void searchNode(std::string_view node) {
        forEachField(node, NodeField::Attribute, [this](std::string_view attribute) {
            forEachField(attribute, AttributeField::Tensor,
                         [this](std::string_view tensor) { searchTensor(tensor); });
            forEachField(attribute, AttributeField::Graph,
                         [this](std::string_view graph) { graphs_.push_back(graph); });
        });
    }

    void searchTensor(std::string_view tensor) {
        forEachField(tensor, TensorField::ExternalData, [this](std::string_view entry) {
            if (const auto [key, value] = parseEntry(entry); key == "location")
                locations_.insert(value);
        });
    }

    std::vector<std::string_view> graphs_;
    std::set<std::string> locations_;
};

} // namespace

Result<std::set<std::string>> externalFilesOf(const SourceFile& file) {
    const auto mapped = TRY(file.map());
    return inFile(file.path().native(), parsing([&] { return LocationFinder().find(*mapped); }));
}

} // namespace arenascope::onnx
