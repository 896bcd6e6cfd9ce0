#include "app/gui/graph/graph_actions.h"

#include "app/gui/session/box_text.h"
#include "app/gui/session/messages.h"
#include "app/gui/session/optimisation.h"
#include "engine/insight/bodies.h"

namespace arenascope {

std::vector<GraphAction> GraphActions::toLook() const {
    Navigator* navigator = &navigator_;
    const Document& document = navigator_.document();
    const std::optional<int> box = navigator_.selectedBox();
    const std::optional<int> node = navigator_.selectedNode();
    std::vector<GraphAction> actions;
    if (navigator_.comparison() != nullptr && !box)
        actions.push_back({"swap", tr("Swap the two"), [=] { navigator->comparer().swap(); }});
    if (box && navigator_.drawing().box(*box).kind == DrawnBox::Kind::Group)
        actions.push_back({"unfold", tr("Unfold"), [=] { navigator->open(*box); }});
    if (node && document.connections.isNode(*node)) {
        for (const std::string& body :
             bodyNames(document.model(), document.model().graph.nodes[*node]))
            actions.push_back({"enter:" + qt(body), tr("Enter %1").arg(qt(body)),
                               [=] { navigator->enter(*node, body); }});
        const auto optimisation = session_.model()->state<ModelOptimisation>();
        if (const auto* layer = navigator_.inBody() ? nullptr : optimisation->layerAt(*node))
            actions.push_back({"keepInFloat",
                               optimisation->keptInFloat.contains(layer->name)
                                   ? tr("Allow int8")
                                   : tr("Keep in float"),
                               [session = &session_, optimisation, name = layer->name] {
                                   if (optimisation->keptInFloat.erase(name) == 0)
                                       optimisation->keptInFloat.insert(name);
                                   emit session->optimisationChanged();
                               }});
    }
    if (const std::optional<int> group = navigator_.groupAroundSelection())
        actions.push_back(
            {"fold",
             tr("Fold %1").arg(BoxText::groupTitle(navigator_.drawing().outline->groups()[*group])),
             [=] { navigator->close(); }});
    return actions;
}

std::vector<GraphAction> GraphActions::toEdit() const {
    const Document& document = navigator_.document();
    const Drawing& drawing = navigator_.drawing();
    const std::optional<int> box = navigator_.selectedBox();
    const std::optional<int> node = navigator_.selectedNode();
    if (navigator_.inBody())
        return {};
    if (!node && box && drawing.box(*box).kind == DrawnBox::Kind::Group)
        return toEditNodes(drawing.outline->nodesOf(drawing.box(*box).index),
                           drawing.nodesOfGroup(drawing.box(*box).index).back());
    if (!node)
        return toEditModel();
    if (document.connections.isNode(*node))
        return toEditNodes({&*node, 1}, *node);

    Editor* editor = &editor_;
    std::vector<GraphAction> actions{
        {"rename", tr("Rename…"),
         [editor, name = document.port(*node).name] { editor->askForName(name); }}};
    if (document.isInput(*node))
        actions.push_back(
            {"declareSizes", tr("Fix or open sizes…"),
             [editor,
              input = document.model().graph.inputs[*node - document.connections.firstInput()]] {
                 editor->askForSizes(input);
             }});
    return actions;
}

std::vector<GraphAction> GraphActions::toEditNodes(std::span<const SourceId> nodes,
                                                   SourceId last) const {
    Editor* editor = &editor_;
    const Document& document = navigator_.document();
    const WrittenGraph& graph = document.model().graph;
    std::vector<GraphAction> actions;

    std::vector<std::string> ends = graph.nodes[last].outputs;
    std::erase(ends, ""); // An optional one that is left out.
    if (!ends.empty())
        actions.push_back({"cut", tr("End the model here"), [=] { editor->endAt(ends); }});
    if (!ends.empty() && graph.outputs.size() > 1)
        actions.push_back(
            {"endBranch", tr("End this branch here"), [=, model = document.inspection.model] {
                 editor->endAt(outputsWithBranchEndedAt(model->graph, ends));
             }});

    const std::set<SourceId> inside(nodes.begin(), nodes.end());
    std::set<std::string> starts;
    for (const SourceId id : nodes)
        for (const auto& [from, tensor] : document.connections.feedsOf(id))
            if (document.connections.isNode(from) && !inside.contains(from) &&
                document.overview.carrierOf(from))
                starts.insert(tensor->name);
    if (!starts.empty())
        actions.push_back({"startHere", tr("Start the model here"),
                           [=] { editor->startAt({starts.begin(), starts.end()}); }});
    if (nodes.size() == 1)
        actions.push_back(
            {"removeNode", tr("Remove this node"),
             [editor, name = graph.nodes[nodes.front()].name] { editor->remove(name); }});
    return actions;
}

std::vector<GraphAction> GraphActions::toEditModel() const {
    Editor* editor = &editor_;
    return {{"openBatch", tr("Open the batch"), [=] { editor->openBatch(); }},
            {"simplify", tr("Simplify"), [=] { editor->simplify(); }},
            {"setMetadata", tr("Set metadata…"), [=] { editor->askForMetadata(); }},
            {"storeRecipe", tr("Store the recipe in the model"), [=] { editor->storeRecipe(); }}};
}

} // namespace arenascope
