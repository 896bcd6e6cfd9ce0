#include "engine/formats/onnx/external_files.h"

#include "engine/formats/onnx/wire.h"

#include <algorithm>

namespace arenascope::onnx {
namespace {

/// Subgraphs wait in a list, so that deep nesting cannot overflow the stack.
class LocationFinder {
public:
    std::set<std::string> find(const Encoded& model) && {
        graphs_ = occurrences(model, ModelField::Graph);
        for (const Encoded& function : occurrences(model, ModelField::Function)) {
            searchNodes(occurrences(function, FunctionField::Node));
            searchAttributes(occurrences(function, FunctionField::DefaultAttribute));
        }
        while (!graphs_.empty()) {
            const Encoded graph = graphs_.back();
            graphs_.pop_back();
            searchNodes(occurrences(graph, GraphField::Node));
            searchTensors(occurrences(graph, GraphField::Initializer));
            searchSparse(occurrences(graph, GraphField::SparseInitializer));
        }
        return std::move(locations_);
    }

private:
    void searchNodes(const std::vector<Encoded>& nodes) {
        for (const Encoded& node : nodes)
            searchAttributes(occurrences(node, NodeField::Attribute));
    }

    void searchAttributes(const std::vector<Encoded>& attributes) {
        for (const Encoded& attribute : attributes) {
            searchTensors(occurrences(attribute, AttributeField::Tensor));
            searchSparse(occurrences(attribute, AttributeField::SparseTensor));
            std::ranges::copy(occurrences(attribute, AttributeField::Graph),
                              std::back_inserter(graphs_));
        }
    }

    void searchSparse(const std::vector<Encoded>& tensors) {
        for (const Encoded& tensor : tensors)
            for (const SparseField part : {SparseField::Values, SparseField::Indices})
                searchTensors(occurrences(tensor, part));
    }

    void searchTensors(const std::vector<Encoded>& tensors) {
        for (const Encoded& tensor : tensors)
            for (const Encoded& entry : occurrences(tensor, TensorField::ExternalData))
                if (const auto [key, value] = parseEntry(entry); key == "location")
                    locations_.insert(value);
    }

    std::vector<Encoded> graphs_;
    std::set<std::string> locations_;
};

} // namespace

Result<std::set<std::string>> externalFilesOf(const SourceFile& file) {
    FileWindow window(file);
    return inFile(file.path().native(),
                  parsing([&] { return LocationFinder().find(window.whole()); }));
}

} // namespace arenascope::onnx
