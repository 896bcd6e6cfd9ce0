#pragma once

#include "app/python/library/calls.h"
#include "engine/core/data_type.h"
#include "engine/core/shape.h"

#include <memory>

namespace arenascope::python {

struct PortFacts {
    std::string name;
    DataType type = DataType::Undefined;
    std::string typeName;
    std::vector<std::string> extents; ///< Each a number, a name or a formula.
    std::vector<Index> largest;
};

/// Dense, row-major and aligned elements of a port's type.
struct Array {
    void* data = nullptr;
    Shape shape;
};

/// A Program with an Executor for each thread that has run it while the others did.
class Runner {
public:
    /// The arguments are those that every command has for its model.
    Runner(const Arguments& arguments, Call& call);
    ~Runner();

    const std::vector<PortFacts>& inputs() const;
    const std::vector<PortFacts>& outputs() const;
    /// Then a run's time cannot be told from its sizes.
    bool hasLoop() const;

    /// Checks the inputs' shapes, and gives the outputs'. Where data decides one, that is its
    /// bound.
    std::vector<Shape> outputShapes(std::span<const Array> inputs) const;
    /// Each output gets its result's shape, which may not have more elements than its own.
    void run(std::span<const Array> inputs, std::span<Array> outputs, const std::stop_token& stop);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace arenascope::python
