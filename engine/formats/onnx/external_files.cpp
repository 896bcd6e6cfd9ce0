#include "engine/formats/onnx/external_files.h"

#include "engine/formats/onnx/wire.h"

#include <algorithm>
#include <functional>

namespace arenascope::onnx {
namespace {

namespace fs = std::filesystem;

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

bool liesIn(const fs::path& path, const fs::path& folder) {
    const fs::path relative = path.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

/// Where a cache that holds the model may hold its data. Hugging Face's links a snapshot's files
/// to REPOSITORY/blobs, and the large ones on from there to a store that repositories share.
std::vector<fs::path> cacheFoldersOf(fs::path model) {
    std::error_code fault;
    std::vector<fs::path> folders{canonical(model, fault).parent_path()};
    while (!fault && is_symlink(model, fault)) {
        model = model.parent_path() / read_symlink(model, fault);
        const fs::path folder = canonical(model.parent_path(), fault);
        if (folder.filename() != "blobs")
            continue;
        folders.push_back(folder);
        // It is left unresolved, so a link of that name leads nowhere.
        const fs::path store = folder.parent_path().parent_path() / "blobs";
        if (std::error_code ignored; exists(store / ".huggingface-shared-blobs", ignored))
            folders.push_back(store);
    }
    return folders;
}

} // namespace

Result<std::shared_ptr<const SourceFile>> openExternalFile(const fs::path& model,
                                                           const fs::path& location) {
    std::error_code ignored;
    const fs::path folder = weakly_canonical(absolute(model, ignored).parent_path(), ignored);
    const fs::path target = weakly_canonical(folder / location, ignored);
    // Only the cache's own links lead into it, and no path that the model spells out.
    const auto isCached = [&] {
        return location.is_relative() && std::ranges::count(location, fs::path("..")) == 0 &&
               std::ranges::any_of(cacheFoldersOf(folder / model.filename()),
                                   std::bind_front(liesIn, target));
    };
    if (!liesIn(target, folder) && !isCached())
        return invalid("the weights file {} is outside the model's folder, so it is not read",
                       location.native());
    if (!exists(target, ignored))
        return invalid("the weights file {} is missing; put it beside the model",
                       location.native());
    return SourceFile::open(target);
}

Result<std::set<std::string>> externalFilesOf(const SourceFile& file) {
    FileWindow window(file);
    return inFile(file.path().native(),
                  parsing([&] { return LocationFinder().find(window.whole()); }));
}

} // namespace arenascope::onnx
