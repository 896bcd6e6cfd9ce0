#pragma once

#include "engine/insight/comparing/node_matching.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {

struct Described {
    explicit Described(std::shared_ptr<const Model> model)
        : inspection(must(inspect(std::move(model)))), connections(inspection) {}

    ConnectedGraph graph() const { return {inspection, connections}; }

    Inspection inspection;
    Connections connections;
};

} // namespace arenascope::test
