#pragma once

#include "engine/backends/openvino/library.h"
#include "engine/backends/openvino/options.h"
#include "engine/graph/model.h"

namespace arenascope::openvino {

/// A model as OpenVINO has read it.
class Network {
public:
    using Extents = std::vector<std::optional<Index>>; ///< Null for one that is left open.

    /// From the model's own file while that holds its graph, and else from what `writeModel`
    /// writes.
    static Result<Network> read(const Library& library, const Model& model);

    /// One for each of the model's inputs.
    Status reshape(std::span<const Extents> shapes);
    /// Fails unless OpenVINO then uses the precision that the options name.
    Result<Owned<CApi::Compiled>> compile(const Options& options) const;

    /// By name, without the inputs that OpenVINO has dropped as unused.
    Result<std::map<std::string, CApi::ElementType>> portTypes() const;
    /// With the shapes that OpenVINO infers.
    Result<std::vector<DeclaredTensor>> outputs() const;

private:
    Network(const Library& library, const WrittenGraph& graph, Owned<CApi::Network> network)
        : library_(&library), graph_(&graph), network_(std::move(network)) {}

    Result<DataType> dataTypeOf(CApi::ElementType type) const;
    Result<Owned<CApi::Port>> input(const std::string& name) const;
    Result<Owned<CApi::Port>> output(const std::string& name) const;

    const Library* library_;
    const WrittenGraph* graph_;
    Owned<CApi::Network> network_;
};

} // namespace arenascope::openvino
