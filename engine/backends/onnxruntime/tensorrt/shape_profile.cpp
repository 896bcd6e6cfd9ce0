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

bool mayHoldShape(const TensorType& type) {
    return (type.dtype == DataType::Int64 || type.dtype == DataType::Int32) && type.rank() <= 1 &&
           concrete(type.shape);
}

/// TensorRT wants the range of the elements of a tensor that holds a shape.
Result<std::vector<Dim>> profiledExtents(const Value& value) {
    if (const auto followed = wholeNumbers(value.contents))
        return *followed;
    if (!mayHoldShape(value.type))
        return value.type.shape;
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
    inputs_ = withOwnSymbols(inputs, symbols);
    GraphBuilder builder(symbols, evaluator);
    std::vector<ValueId> values(inputs_.size());
    for (std::size_t i = 0; i < inputs_.size(); ++i)
        values[i] = builder.addInput(model.graph.inputs[i].name, inputs_[i]);
    // A node that we cannot lower only hides what follows it.
    Lowering lowering(*model.dialect, builder);
    lowering.run(model.graph, values);
    for (const WrittenNode& node : model.graph.nodes)
        for (const std::string& output : node.outputs)
            if (const ValueId value = lowering.find(output); value != kAbsent)
                tensors_.emplace(output, builder.graph().values[value]);

    const auto symbolCount = static_cast<int>(symbols.symbols().size());
    for (const Symbol& symbol : symbols.symbols()) {
        least_.push_back(symbol.range.low);
        most_.push_back(symbol.range.high);
        std::vector<Requirement>& own = requirements_.emplace_back();
        for (const Node& node : builder.graph().nodes)
            std::ranges::copy_if(node.requirements, std::back_inserter(own), [&](const auto& one) {
                return concernsOnly(one, symbol.id, symbolCount);
            });
    }
    narrowToRequirements();
    // One entry too many, and the provider takes its cached engine for another profile's.
    for (std::size_t i = 0; i < inputs_.size(); ++i)
        if (inputs_[i].rank() > 0 && isOpen(model.graph.inputs[i], fixedDims))
            covered_.emplace(model.graph.inputs[i].name, inputs_[i].shape);
    if (covered_.empty())
        coverOneFixedInput(model.graph);
}

/// With no profile at all, the provider does not ask for the range of an open tensor inside the
/// model: it builds that part's engine in the first run, and again whenever the size grows.
void ShapeProfile::coverOneFixedInput(const WrittenGraph& graph) {
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        const std::string& name = graph.inputs[i].name;
        const bool isRead = std::ranges::any_of(graph.nodes, [&](const WrittenNode& node) {
            return std::ranges::count(node.inputs, name) != 0;
        });
        if (isRead && inputs_[i].rank() > 0 && !mayHoldShape(inputs_[i])) {
            covered_.emplace(name, inputs_[i].shape);
            return;
        }
    }
    covered_["arenascope_no_input"] = {1};
}

bool ShapeProfile::meetsRequirements(std::size_t symbol, std::span<const Index> sizes) const {
    return std::ranges::all_of(requirements_[symbol], [&](const Requirement& one) {
        return one.check(sizes).has_value();
    });
}

/// TensorRT builds nothing if the model cannot run at either end, as on an image of one pixel.
void ShapeProfile::narrowToRequirements() {
    for (std::size_t symbol = 0; symbol < least_.size(); ++symbol) {
        while (least_[symbol] < most_[symbol] && !meetsRequirements(symbol, least_))
            ++least_[symbol];
        while (least_[symbol] < most_[symbol] && !meetsRequirements(symbol, most_))
            --most_[symbol];
    }
}

std::optional<ShapeProfile> ShapeProfile::upTo(BatchAxis batch, Index most) const {
    const Symbol* symbol = inputs_[batch.input].shape[batch.axis].symbol();
    if (symbol == nullptr || most < least_[symbol->id] || most >= most_[symbol->id])
        return std::nullopt;
    ShapeProfile smaller = *this;
    smaller.most_[symbol->id] = most;
    smaller.narrowToRequirements();
    return smaller;
}

Status ShapeProfile::add(const std::string& tensor) {
    const auto known = tensors_.find(tensor);
    std::vector<Dim> extents;
    if (known != tensors_.end() && fitsInProfile(tensor))
        extents = TRY(profiledExtents(known->second));
    if (extents.empty() || !covered_.emplace(tensor, extents).second)
        return unsupported("TensorRT takes only a part of the graph, and the sizes of {}, which "
                           "that part reads, cannot be given in advance; try static_shape=true, "
                           "or cut the graph before it with {}",
                           tensor, Message("--outputs"));
    return {};
}

BackendOptions ShapeProfile::options() const {
    std::string least;
    std::string most;
    for (const auto& [tensor, extents] : covered_) {
        std::vector<Index> lows;
        std::vector<Index> highs;
        for (const Dim& extent : extents) {
            const auto [low, high] = std::minmax({extent.evaluate(least_), extent.evaluate(most_)});
            lows.push_back(low);
            highs.push_back(high);
        }
        appendEntry(least, tensor, lows);
        appendEntry(most, tensor, highs);
    }
    return {{"trt_profile_min_shapes", least},
            {"trt_profile_opt_shapes", most},
            {"trt_profile_max_shapes", most}};
}

} // namespace arenascope::tensorrt
