#include "engine/load/open_lowering.h"

#include "engine/backends/cpu/cpu_backend.h"

namespace arenascope {

OpenLowering::OpenLowering(const Model& model, const InputShapes& shapes,
                           const std::map<std::string, Index>& fixed,
                           const std::map<std::string, Index>& least)
    : builder(symbols, cpu::evaluateOnCpu, INT32_MAX), lowering(*model.dialect, builder) {
    std::map<std::string, Dim> named(fixed.begin(), fixed.end());
    const auto dimOf = [&](const InputShapes::Extent& extent) -> Dim {
        const auto* name = std::get_if<std::string>(&extent);
        if (name == nullptr)
            return std::get<Index>(extent);
        if (extent == shapes.batch && shapes.chosenBatch)
            return *shapes.chosenBatch;
        if (!named.contains(*name))
            named[*name] =
                symbols.add(*name, {least.contains(*name) ? least.at(*name) : 1, INT32_MAX});
        return named[*name];
    };
    for (std::size_t i = 0; const DeclaredTensor& declared : model.graph.inputs) {
        const auto& extents = shapes.shapes[i++];
        TensorType type{declared.dtype};
        if (extents)
            std::ranges::transform(*extents, std::back_inserter(type.shape), dimOf);
        const bool known = extents && type.dtype != DataType::Undefined;
        inputs.push_back(known ? builder.addInput(declared.name, type) : kAbsent);
    }
    outputs = lowering.run(model.graph, inputs);
}

} // namespace arenascope
