#include "app/gui/session/document.h"

#include "app/gui/session/messages.h"
#include "engine/compile/inspect_for_running.h"
#include "engine/load/format_table.h"

#include <QFileInfo>

namespace arenascope {

Document::Document(Inspection inspected, ShapeChoices chosen)
    : shapes(std::move(chosen)), inspection(std::move(inspected)), connections(inspection),
      outline(Outline::byScopes(inspection, connections)),
      overview(Outline::byStructure(inspection, connections)),
      findings(findProblems(inspection, connections, !shapes.shapes.empty())) {}

Result<std::shared_ptr<const Document>>
Document::describe(const std::shared_ptr<const Model>& model, ShapeChoices shapes,
                   const QFont& font, const std::stop_token& stop) {
    Inspection inspection = TRY(inspectForRunning(model, {.shapes = shapes}, stop));
    auto document = std::make_shared<Document>(std::move(inspection), std::move(shapes));
    constexpr std::size_t kMostOpenedAsWritten = 80;
    const Outline& outline = document->connections.order().size() > kMostOpenedAsWritten
                                 ? document->overview
                                 : document->outline;
    document->drawing = TRY(drawFolded({*document, font, stop}, outline, outline.initialFolds()));
    return document;
}

double Document::weightBytes() const {
    double bytes = 0;
    for (const auto& [name, weight] : model().graph.weights)
        bytes += static_cast<double>(weight.storedBytes());
    for (SourceId id = 0; connections.isNode(id); ++id)
        if (connections.isWeight(id) && inspection.nodes[id].outputs.front().elements)
            bytes +=
                static_cast<double>(inspection.nodes[id].outputs.front().elements->storedBytes());
    return bytes;
}

QString Document::name() const {
    return QFileInfo(qt(model().source)).fileName();
}

bool Document::hasOpenSizes() const {
    const InputShapes& resolved = inspection.inputShapes; // The top bar sets the batch.
    return !resolved.usualSizes().empty() ||
           !std::ranges::all_of(resolved.shapes,
                                [](const auto& shape) { return shape.has_value(); });
}

bool Document::lacksSizes() const {
    const bool areGuessed = !inspection.inputShapes.defaulted.empty();
    return !formatOf(model())->statesInputSizes && (areGuessed || hasOpenSizes());
}

QString Document::nameOf(int id) const {
    return qt(arenascope::nameOf(inspection, id));
}

} // namespace arenascope
