#include "app/gui/session/document.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace arenascope {
namespace {

bool isIndex(DataType type) {
    return type == DataType::Int64 || type == DataType::Int32;
}

/// Turns the graph as written into boxes and edges.
class SceneBuilder {
public:
    explicit SceneBuilder(const Inspection& inspection) : inspection_(inspection) {
        const int count = static_cast<int>(inspection.nodes.size());
        int id = count;
        for (const TensorSummary& input : inspection.inputs) {
            producers_.emplace(input.name, nodes.size());
            addPort(id++, input, Document::tr("input"));
        }
        for (int node = 0; node < count; ++node)
            addProducer(node);
        for (int position = 0; position < std::ssize(nodes); ++position) {
            if (nodes[position].id < count)
                connectNode(position);
        }
        for (const TensorSummary& output : inspection.outputs) {
            addPort(id++, output, Document::tr("output"));
            connect(output, static_cast<int>(nodes.size()) - 1);
        }
    }

    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;

private:
    void addPort(int id, const TensorSummary& tensor, const QString& role) {
        nodes.push_back({.id = id,
                         .kind = GraphNode::Kind::Port,
                         .title = qt(tensor.name),
                         .lines = {joinParts({role, qt(toText(tensor.dtype))})},
                         .toolTip = qt(tensor.name)});
    }

    void addProducer(int id) {
        const WrittenNode& written = inspection_.model->graph.nodes[id];
        const NodeSummary& summary = inspection_.nodes[id];
        // A Constant is a weight by another name, so it too is shown inside its readers.
        if (!summary.problem && summary.inputs.empty() && !summary.outputs.empty() &&
            std::ranges::all_of(summary.outputs, &TensorSummary::constant))
            return;
        for (const std::string& output : written.outputs)
            producers_.emplace(output, nodes.size());
        GraphNode node{.id = id, .title = qt(written.op), .toolTip = qt(written.name)};
        if (summary.problem) {
            node.kind = GraphNode::Kind::Faulty;
            node.lines.append(translated(summary.problem->message));
            node.toolTip += '\n' + node.lines.back();
        } else if (summary.parameters > 0) {
            node.kind = GraphNode::Kind::Weighted;
        }
        nodes.push_back(std::move(node));
    }

    void connectNode(int position) {
        QStringList weights;
        for (const TensorSummary& input : inspection_.nodes[nodes[position].id].inputs) {
            // Whole numbers are axes, shapes and indices, whose own shapes say nothing.
            if (!connect(input, position) && input.constant && !isIndex(input.dtype))
                weights.append(qt(input.shapeText()));
        }
        if (!weights.empty())
            nodes[position].lines.append(Document::tr("weights %1").arg(weights.join(", ")));
    }

    bool connect(const TensorSummary& tensor, int reader) {
        const auto producer = producers_.find(tensor.name);
        if (producer == producers_.end())
            return false;
        edges.push_back(
            {{producer->second, reader}, tensor.shape ? qt(tensor.shapeText()) : QString()});
        return true;
    }

    const Inspection& inspection_;
    std::unordered_map<std::string_view, int> producers_; ///< Positions in `nodes`, by tensor.
};

} // namespace

Result<std::shared_ptr<const Document>> Document::describe(std::shared_ptr<const Model> model,
                                                           ShapeChoices shapes, const QFont& font,
                                                           const std::stop_token& stop) {
    auto document = std::make_shared<Document>();
    document->inspection = TRY(inspect(std::move(model), shapes));
    document->shapes = std::move(shapes);
    SceneBuilder builder(document->inspection);
    document->scene =
        GraphScene::build(std::move(builder.nodes), std::move(builder.edges), font, stop);
    if (!document->scene)
        return cancelled();
    return document;
}

QString Document::name() const {
    return QFileInfo(qt(model().source)).fileName();
}

bool Document::lacksSizes() const {
    const auto isOpen = [](const std::optional<Dim>& extent) {
        return !extent || !extent->isConstant();
    };
    const auto lacks = [&](const TensorSummary& input) { // The top bar sets the batch.
        return !input.shape || (!input.shape->empty() &&
                                std::any_of(input.shape->begin() + 1, input.shape->end(), isOpen));
    };
    const Result<InputShapes> resolved = resolveInputShapes(model().graph, shapes);
    const bool areGuessed = resolved && !resolved->defaulted.empty();
    return model().format == "mxnet" &&
           (areGuessed || std::ranges::any_of(inspection.inputs, lacks));
}

bool Document::isInput(int id) const {
    return !isNode(id) && id < std::ssize(inspection.nodes) + std::ssize(inspection.inputs);
}

const TensorSummary& Document::port(int id) const {
    const std::size_t index = id - inspection.nodes.size();
    return isInput(id) ? inspection.inputs[index]
                       : inspection.outputs[index - inspection.inputs.size()];
}

} // namespace arenascope
