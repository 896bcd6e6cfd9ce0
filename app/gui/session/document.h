#pragma once

#include "engine/runtime/inspection.h"
#include "widgets/graph_scene.h"

#include <QCoreApplication>

namespace arenascope {

/// An open model with all that is known without running it. Immutable.
///
/// A box of the drawing has an id: a node's is its SourceId, and the model's inputs and then its
/// outputs follow.
struct Document {
    Q_DECLARE_TR_FUNCTIONS(Document)

public:
    static Result<std::shared_ptr<const Document>> describe(std::shared_ptr<const Model> model,
                                                            ShapeChoices shapes, const QFont& font,
                                                            const std::stop_token& stop);

    const Model& model() const { return *inspection.model; }
    /// The file's name without its folder, or the sample's.
    QString name() const;

    /// Whether the format stores no input shapes, and neither the weights nor the user gave them.
    bool lacksSizes() const;

    bool isNode(int id) const { return id < std::ssize(inspection.nodes); }
    bool isInput(int id) const;
    /// `id` must not be a node's.
    const TensorSummary& port(int id) const;

    ShapeChoices shapes;
    Inspection inspection;
    std::shared_ptr<const GraphScene> scene;
};

} // namespace arenascope
