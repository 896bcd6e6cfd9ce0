#include "engine/backends/onnxruntime/tensorrt/shape_profile.h"

#include "engine/graph/lowering.h"

namespace arenascope::tensorrt {
namespace {

bool isOpen(const DeclaredTensor& input, const std::map<std::string, Index>& fixedDims) {
    return !input.shape || std::ranges::any_of(*input.shape, [&](const DeclaredDim& extent) {
        const auto* name = std::get_if<std::string>(&extent);
        return name != nullptr ? !fixedDims.contains(*name)
                               : !std::holds_alternative<Index>(extent);
    });
}

/// The same types over symbols of `table`, one for each distinct open extent.
Types withOwnSymbols(Types types, SymbolTable& table) {
    std::map<Dim, Dim> symbols;
    for (TensorType& type : types) {
        for (Dim& extent : type.shape) {
            if (extent.isConstant())
                continue;
            const auto [entry, isNew] = symbols.try_emplace(extent);
            if (isNew)
                entry->second = table.add(extent.text(), extent.bounds());
            extent = entry->second;
        }
    }
    return types;
}

bool concernsOnly(const Requirement& requirement, int symbol, int symbols) {
    for (int id = 0; id < symbols; ++id)
        if ((requirement.actual.dependsOn(id) || requirement.wanted.dependsOn(id)) !=
            (id == symbol))
            return false;
    return true;
}

void appendEntry(std::string& list, const std::string& tensor, std::span<const Index> sizes) {
    list += list.empty() ? tensor : ',' + tensor;
    for (char separator = ':'; const Index size : sizes)
        list += std::exchange(separator, 'x') + toText(size);
}

/// TensorRT wants the range of the elements of a tensor that holds a shape.
Result<std::vector<Dim>> profiledExtents(const Value& value) {
    if (const auto followed = wholeNumbers(value.contents))
        return *followed;
    const TensorType& type = value.type;
    const bool mayHoldShape = (type.dtype == DataType::Int64 || type.dtype == DataType::Int32) &&
                              type.rank() <= 1 && concrete(type.shape);
    if (!mayHoldShape)
        return type.shape;
    std::vector<Dim> elements;
    if (value.constant) {
        const Tensor tensor = TRY(value.constant->read());
        elements.resize(tensor.elements());
        for (Index i = 0; i < tensor.elements(); ++i)
            elements[i] = static_cast<Index>(tensor.numberAt(i));
    }
    return elements;
}

} // namespace

bool fitsInProfile(std::string_view tensor) {
    return tensor.find_first_of(":,") == std::string_view::npos;
}

ShapeProfile::ShapeProfile(const Model& model, const Types& inputs,
                           const std::map<std::string, Index>& fixedDims, Evaluator evaluator) {
    SymbolTable symbols;
    const Types types = withOwnSymbols(inputs, symbols);
    GraphBuilder builder(symbols, evaluator);
    std::vector<ValueId> values(types.size());
    for (std::size_t i = 0; i < types.size(); ++i)
        values[i] = builder.addInput(model.graph.inputs[i].name, types[i]);
    // A node that we cannot lower only hides what follows it.
    Lowering lowering(*model.dialect, builder);
    lowering.run(model.graph, values);
    for (const WrittenNode& node : model.graph.nodes)
        for (const std::string& output : node.outputs)
            if (const ValueId value = lowering.find(output); value != kAbsent)
                tensors_.emplace(output, builder.graph().values[value]);

    for (const Symbol& symbol : symbols.symbols()) {
        least_.push_back(symbol.range.low);
        most_.push_back(symbol.range.high);
    }
    narrowToRequirements(builder.graph());
    // One entry too many, and the provider takes its cached engine for another profile's.
    for (std::size_t i = 0; i < types.size(); ++i)
        if (types[i].rank() > 0 && isOpen(model.graph.inputs[i], fixedDims))
            ranges_.emplace(model.graph.inputs[i].name, rangeOf(types[i].shape));
}

/// TensorRT builds nothing if the model cannot run at either end, as on an image of one pixel.
void ShapeProfile::narrowToRequirements(const Graph& graph) {
    const auto symbols = static_cast<int>(least_.size());
    for (int symbol = 0; symbol < symbols; ++symbol) {
        std::vector<Requirement> own;
        for (const Node& node : graph.nodes)
            std::ranges::copy_if(node.requirements, std::back_inserter(own), [&](const auto& one) {
                return concernsOnly(one, symbol, symbols);
            });
        const auto fails = [&](const std::vector<Index>& sizes) {
            return std::ranges::any_of(own, [&](const auto& one) { return !one.check(sizes); });
        };
        while (least_[symbol] < most_[symbol] && fails(least_))
            ++least_[symbol];
        while (least_[symbol] < most_[symbol] && fails(most_))
            --most_[symbol];
    }
}

ShapeProfile::Range ShapeProfile::rangeOf(std::span<const Dim> extents) const {
    Range range;
    for (const Dim& extent : extents) {
        const Index atLeast = extent.evaluate(least_);
        const Index atMost = extent.evaluate(most_);
        range.least.push_back(std::min(atLeast, atMost));
        range.most.push_back(std::max(atLeast, atMost));
    }
    return range;
}

Status ShapeProfile::add(const std::string& tensor) {
    const auto known = tensors_.find(tensor);
    std::vector<Dim> extents;
    if (known != tensors_.end() && fitsInProfile(tensor))
        extents = TRY(profiledExtents(known->second));
    if (extents.empty() || !ranges_.emplace(tensor, rangeOf(extents)).second)
        return unsupported("TensorRT takes only a part of the graph, and the sizes of {}, which "
                           "that part reads, cannot be given in advance; try static_shape=true, "
                           "or cut the graph before it with {}",
                           tensor, Message("--outputs"));
    return {};
}

BackendOptions ShapeProfile::options() const {
    if (ranges_.empty())
        return {};
    std::string least;
    std::string most;
    for (const auto& [tensor, range] : ranges_) {
        appendEntry(least, tensor, range.least);
        appendEntry(most, tensor, range.most);
    }
    return {{"trt_profile_min_shapes", least},
            {"trt_profile_opt_shapes", most},
            {"trt_profile_max_shapes", most}};
}

} // namespace arenascope::tensorrt
