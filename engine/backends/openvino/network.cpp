#include "engine/backends/openvino/network.h"

#include "engine/core/source_file.h"
#include "engine/formats/onnx/writer.h"

namespace arenascope::openvino {

Result<Network> Network::read(const Library& library, const Model& model) {
    if (const SourceFile* file = model.file.get(); file != nullptr && !model.edited) {
        TRY(file->head(1)); // Fails if the file has changed since we read its graph.
        // It goes by a file's extension, and does not follow a download cache's links to weights.
        if (auto network = library.create(library.ov_model_free, library.ov_core_read_model,
                                          library.core, file->path().c_str(), nullptr))
            return Network(library, model.graph, std::move(*network));
    }
    const std::string bytes = TRY(onnx::writeModel(model));
    auto network =
        TRY(library.create(library.ov_model_free, library.ov_core_read_model_from_memory_buffer,
                           library.core, bytes.data(), bytes.size(), nullptr));
    return Network(library, model.graph, std::move(network));
}

Result<Owned<CApi::Port>> Network::input(const std::string& name) const {
    return library_->create(library_->ov_output_const_port_free,
                            library_->ov_model_const_input_by_name, network_.get(), name.c_str());
}

Result<Owned<CApi::Port>> Network::output(const std::string& name) const {
    return library_->create(library_->ov_output_const_port_free,
                            library_->ov_model_const_output_by_name, network_.get(), name.c_str());
}

Status Network::reshape(std::span<const Extents> shapes) {
    std::vector<const char*> names;
    std::vector<std::vector<CApi::Range>> ranges(shapes.size());
    std::vector<CApi::PartialShape> partial;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        // It refuses the empty shape, which a scalar has already.
        if (shapes[i].empty() || !input(graph_->inputs[i].name))
            continue;
        for (const std::optional<Index>& extent : shapes[i])
            ranges[i].push_back({extent.value_or(-1), extent.value_or(-1)});
        names.push_back(graph_->inputs[i].name.c_str());
        partial.push_back({{std::ssize(ranges[i]), std::ssize(ranges[i])}, ranges[i].data()});
    }
    if (names.empty())
        return {};
    return library_->checked(
        library_->ov_model_reshape(network_.get(), names.data(), partial.data(), names.size()));
}

Result<Owned<CApi::Compiled>> Network::compile(const Options& options) const {
    std::array<const char*, 2 * kMostProperties> words{};
    std::size_t count = 0;
    for (const auto& [key, value] : options.properties) {
        words[count++] = key.c_str();
        words[count++] = value.c_str();
    }
    CApi::Compiled* made = nullptr;
    TRY(library_->checked(std::apply(
        [&](auto... word) {
            return library_->ov_core_compile_model(library_->core, network_.get(),
                                                   options.device.c_str(), count, &made, word...);
        },
        words)));
    Owned<CApi::Compiled> compiled(made, library_->ov_compiled_model_free);

    // A device that stands for several, such as AUTO, does not say.
    const std::string& wanted = options.properties.at(kPrecisionProperty);
    if (const Result<std::string> used =
            library_->textOf(library_->ov_compiled_model_get_property, made, kPrecisionProperty);
        used && *used != wanted)
        return unsupported("OpenVINO was asked for {}, and would compute in {}", wanted, *used);
    return compiled;
}

Result<std::map<std::string, CApi::ElementType>> Network::portTypes() const {
    std::map<std::string, CApi::ElementType> types;
    const auto add = [&](const std::string& name, const CApi::Port& port) {
        return library_->checked(library_->ov_port_get_element_type(&port, &types[name]));
    };
    for (const DeclaredTensor& declared : graph_->inputs)
        if (const auto port = input(declared.name))
            TRY(add(declared.name, **port));
    for (const DeclaredTensor& declared : graph_->outputs) {
        const auto port = TRY(output(declared.name));
        TRY(add(declared.name, *port));
    }
    return types;
}

/// Releases number their types differently, so this one is asked about a model that has them all.
Result<DataType> Network::dataTypeOf(CApi::ElementType type) const {
    using enum DataType;
    Model all{.format = "onnx", .opsets = {{"", 17}}};
    for (const DataType each : {Float32, Int64, Int32, UInt8, Int8, Bool, Float16, BFloat16,
                                Float64, Int16, UInt16, UInt32, UInt64}) {
        const std::string name = toText(each);
        all.graph.inputs.push_back({name, each, std::vector<DeclaredDim>{1}});
        all.graph.outputs.push_back({name + " again", each});
        all.graph.nodes.push_back(
            {.name = name, .op = "Identity", .inputs = {name}, .outputs = {name + " again"}});
    }
    const auto numbers = TRY(TRY(read(*library_, all)).portTypes());
    for (const DeclaredTensor& input : all.graph.inputs)
        if (const auto found = numbers.find(input.name);
            found != numbers.end() && found->second == type)
            return input.dtype;
    return Undefined;
}

Result<std::vector<DeclaredTensor>> Network::outputs() const {
    std::vector<DeclaredTensor> outputs = graph_->outputs;
    for (DeclaredTensor& declared : outputs) {
        const auto port = TRY(output(declared.name));
        if (declared.dtype == DataType::Undefined) // As where a graph has been cut.
            declared.dtype = TRY(dataTypeOf(TRY(portTypes()).at(declared.name)));
        CApi::PartialShape shape{};
        TRY(library_->checked(library_->ov_port_get_partial_shape(port.get(), &shape)));
        const Owned<CApi::PartialShape> owner(&shape, library_->ov_partial_shape_free);
        const auto isFixed = [](CApi::Range range) {
            return range.least >= 0 && range.least == range.most;
        };
        declared.shape.emplace(isFixed(shape.rank) ? shape.rank.most : 0);
        for (std::size_t axis = 0; axis < declared.shape->size(); ++axis)
            if (isFixed(shape.extents[axis]))
                (*declared.shape)[axis] = shape.extents[axis].most;
    }
    return outputs;
}

} // namespace arenascope::openvino
