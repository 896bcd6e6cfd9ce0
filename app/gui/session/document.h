#pragma once

#include "app/gui/session/drawing.h"
#include "engine/insight/findings.h"

#include <QCoreApplication>

namespace arenascope {

/// An open model with all that is known without running it. Immutable. Its ids are those of its
/// Connections.
struct Document {
    static Result<std::shared_ptr<const Document>>
    describe(const std::shared_ptr<const Model>& model, ShapeChoices shapes, const QFont& font,
             const std::stop_token& stop);

    Document(Inspection inspected, ShapeChoices chosen);
    Document(const Document&) = delete; // Its parts point into one another.
    Document& operator=(const Document&) = delete;

    const Model& model() const { return *inspection.model; }
    /// The file's name without its folder, or the sample's.
    QString name() const;
    double weightBytes() const;

    /// Whether an input has a dimension, other than the batch, that nothing has set.
    bool hasOpenSizes() const;
    /// Whether the format stores no input shapes, and neither the weights nor the user gave them.
    bool lacksSizes() const;

    bool isInput(int id) const { return !connections.isNode(id) && id < connections.firstOutput(); }
    /// `id` must not be a node's.
    const TensorSummary& port(int id) const { return portOf(inspection, id); }
    QString nameOf(int id) const;

    ShapeChoices shapes;
    Inspection inspection;
    Connections connections;
    Outline outline; ///< By scopes.
    Outline overview;
    std::vector<Finding> findings;
    std::shared_ptr<const Drawing> drawing; ///< As it opens.
};

} // namespace arenascope
