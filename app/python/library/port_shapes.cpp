#include "app/python/library/port_shapes.h"

namespace arenascope::bridge {
namespace {

constexpr Index kUnknownSize = -1;

Failure wrongShape(const Port& port, const Shape& given, const auto& wanted) {
    return invalid("input '{}' has the shape {}, but must have {}", port.name, given, wanted);
}

/// By symbol. The first input that has a dimension sets it, as in the Executor.
Result<std::vector<Index>> sizesFor(const Program& program, std::span<const python::Array> inputs) {
    std::vector<Index> sizes(program.symbols.size(), kUnknownSize);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Port& port = program.inputs[i];
        const Shape& given = inputs[i].shape;
        if (given.rank() != port.type.rank())
            return wrongShape(port, given, port.type.shape);
        for (int axis = 0; axis < given.rank(); ++axis) {
            const Symbol* symbol = port.type.shape[axis].symbol();
            const bool countsRuns = program.stacksRuns && axis == 0;
            const int id = countsRuns ? *program.batchSymbol : symbol != nullptr ? symbol->id : -1;
            if (id < 0 || sizes[id] != kUnknownSize)
                continue;
            sizes[id] = countsRuns ? std::min<Index>(given[axis], INT32_MAX) * program.batchStep
                                   : given[axis];
            if (const RunStatus fits = program.checkSize(id, sizes[id]); !fits)
                return invalid("input '{}' has the shape {}: {}", port.name, given,
                               Error(fits.error()));
        }
    }
    for (std::size_t i = 0; i < inputs.size(); ++i)
        if (const Shape wanted = evaluate(program.inputs[i].type.shape, sizes);
            inputs[i].shape != wanted)
            return wrongShape(program.inputs[i], inputs[i].shape, wanted);
    return sizes;
}

Shape shapeOrBound(const Program& program, const SymbolicShape& shape,
                   std::span<const Index> sizes) {
    const Index batch = program.batchSymbol ? sizes[*program.batchSymbol] : 1;
    if (shape.empty() && program.batching == Batching::Looped && batch > program.groupSize)
        return {batch}; // A loop joins its scalars.
    Shape room;
    for (const Dim& extent : shape) {
        const auto decidedByData = [&](const Symbol& symbol) {
            return sizes[symbol.id] == kUnknownSize && extent.dependsOn(symbol.id);
        };
        room.append(extent.isConstant() || std::ranges::none_of(program.symbols, decidedByData)
                        ? std::max<Index>(extent.evaluate(sizes), 0)
                        : extent.bounds().high *
                              (room.rank() == 0
                                   ? ceilDivide(std::max<Index>(batch, 1), program.maxBatch)
                                   : 1));
    }
    return room;
}

} // namespace

Result<std::vector<Shape>> outputShapesFor(const Program& program,
                                           std::span<const python::Array> inputs) {
    const std::vector<Index> sizes = TRY(sizesFor(program, inputs));
    std::vector<Shape> shapes;
    shapes.reserve(program.outputs.size());
    for (const Port& port : program.outputs) {
        shapes.push_back(shapeOrBound(program, port.type.shape, sizes));
        TRY(checkedBytes(port.type.dtype, shapes.back()));
    }
    return shapes;
}

} // namespace arenascope::bridge
