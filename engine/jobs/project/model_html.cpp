#include "engine/jobs/project/model_html.h"

#include "engine/insight/outline/outline.h"
#include "engine/jobs/inspect.h"
#include "engine/jobs/scoring/load_predictor.h"
#include "engine/tables/figure_text.h"
#include "engine/tables/html.h"
#include "engine/vision/drawn_boxes.h"
#include "engine/vision/sources/codecs.h"
#include "engine/vision/sources/streams.h"

namespace arenascope {
namespace {

std::string orReason(const Result<std::string>& html) {
    return html ? *html : "<p>" + htmlElement("mark", html.error().text()) + "</p>\n";
}

std::string boxHtml(const std::string& title, std::vector<std::string> details,
                    const std::string& inside = {}) {
    std::erase(details, "");
    std::string html = "<div class=\"box\">" + htmlElement("b", title);
    for (const std::string& detail : details)
        html += htmlElement("span", " · " + detail);
    return html + inside + "</div>\n";
}

std::string portsHtml(std::span<const TensorSummary> ports) {
    constexpr std::size_t kMostNamed = 4;
    std::vector<std::string> texts;
    for (const TensorSummary& port : ports.first(std::min(ports.size(), kMostNamed)))
        texts.push_back(port.name + ": " + toText(port.dtype) + ' ' + port.shapeText());
    if (ports.size() > kMostNamed)
        texts.emplace_back("…");
    return htmlElement("p", toText(texts));
}

std::string groupHtml(const Inspection& inspection, const Outline& overview, int index) {
    const NodeGroup& group = overview.groups()[index];
    std::string inside;
    if (group.showsOneBlock)
        for (const int part : overview.childrenOf(overview.childrenOf(index).front()))
            inside += groupHtml(inspection, overview, part);
    const auto& outputs = inspection.nodes[overview.nodesOf(index).back()].outputs;
    return boxHtml(group.title().text(),
                   {group.detail.text(), group.remark.text(),
                    outputs.empty() ? "" : "gives " + outputs[0].shapeText()},
                   inside);
}

Result<std::string> graphHtml(const ModelRequest& request, const JobControl& control) {
    const InspectReport report = TRY(perform(InspectRequest{request, true}, control));
    const Inspection& inspection = report.inspection;
    const Connections connections(inspection);
    const Outline overview = Outline::byStructure(inspection, connections);
    std::string html =
        htmlElement("p", countText(std::ssize(inspection.nodes)) + " nodes and " +
                             countText(inspection.parameters) + " parameters." +
                             (inspection.model->untrained ? " It is untrained." : ""));
    for (const Message& edit : request.edits.listed())
        html += htmlElement("p", edit.text());
    html += htmlElement("h3", "Overview") + portsHtml(inspection.inputs);
    for (int index = 0; index < std::ssize(overview.groups()); ++index)
        if (!overview.groups()[index].parent)
            html += groupHtml(inspection, overview, index);
    html += portsHtml(inspection.outputs) + htmlElement("h3", "Advice");
    for (const ModelAdvice& advice : report.advice)
        html += htmlElement("p", advice.text.text()) + '\n';
    return report.advice.empty() ? html + htmlElement("p", "There is none.") : html;
}

Result<std::string> memoryHtml(const ModelRequest& request, const JobControl& control) {
    const auto program = TRY(compile(control.model, request.compile, {control.stop}));
    const ArenaPlan& plan = program->arena;
    return htmlElement("p", "Up to batch " + toText(program->maxBatch) + ", the arena takes " +
                                bytesToText(plan.arenaBytes) + ". No plan could take less than " +
                                bytesToText(plan.lowerBoundBytes) +
                                ", and with no reuse it would take " +
                                bytesToText(plan.noReuseBytes) + ". The weights take " +
                                bytesToText(program->weightBytes) + '.');
}

/// By a whole factor, with the mean of each square.
Image shrunkBy(const Image& image, int factor) {
    const int width = std::max(image.width / factor, 1);
    const int height = std::max(image.height / factor, 1);
    const auto pixels = std::make_shared<std::vector<std::uint8_t>>();
    for (int y = 0; y < height; ++y) {
        for (int at = 0; at < width * Image::kChannels; ++at) {
            std::size_t sum = 0;
            for (int cell = 0; cell < factor * factor; ++cell) {
                const int row = std::min(y * factor + cell / factor, image.height - 1);
                const int column =
                    std::min(at / Image::kChannels * factor + cell % factor, image.width - 1);
                sum += image.pixels.get()[row * image.rowBytes() + column * Image::kChannels +
                                          at % Image::kChannels];
            }
            pixels->push_back(sum / (factor * factor));
        }
    }
    return {width, height, {pixels, pixels->data()}};
}

std::string captionOf(const Frame& frame, const Prediction& prediction) {
    std::string caption = std::filesystem::path(frame.source).filename();
    const std::vector<ScoredClass>& classes =
        prediction.top.empty() ? prediction.shares : prediction.top;
    for (const ScoredClass& scored :
         std::span(classes).first(std::min<std::size_t>(classes.size(), 2)))
        caption += " · " + (scored.label.empty() ? toText(scored.index) : scored.label) + ' ' +
                   toText(std::lround(100 * scored.score)) + '%';
    return caption;
}

Result<std::string> picturesHtml(const ProjectModel& model, const JobControl& control) {
    constexpr int kPictures = 3;
    constexpr int kLongestSide = 800;
    Predictor predictor =
        TRY(loadPredictor(control.model, model.request.compile, {model.recipe}, {}));
    const auto source = TRY(openFrameSource(model.source, {}, control.stop));
    std::string html;
    for (int count = 0; count < (source->kind() == SourceKind::Folder ? kPictures : 1); ++count) {
        std::optional<Frame> frame = TRY(source->take(control.stop));
        if (!frame)
            break;
        source->load(*frame);
        const Result<Prediction> prediction =
            TRY(predictor.predict({&*frame, 1}, {control.stop})).predictions.front();
        if (!prediction)
            continue;
        const Image drawn = prediction->picture ? prediction->picture->image
                                                : TRY(withBoxes(*frame->image, prediction->boxes));
        const Image small =
            shrunkBy(drawn, (std::max(drawn.width, drawn.height) - 1) / kLongestSide + 1);
        const Codecs* codecs = TRY(loadCodecs());
        html += pngHtml(TRY(codecs->encodePng(small)), captionOf(*frame, *prediction));
    }
    return html;
}

} // namespace

ModelHtml describeModel(const ProjectModel& model, const std::shared_ptr<const Model>& original,
                        const JobControl& control) {
    const auto edited = applyEdits(original, model.request.edits);
    if (!edited)
        return {orReason(Failure(edited.error()))};
    const JobControl lent{.stop = control.stop, .model = *edited};
    ModelHtml html{orReason(graphHtml(model.request, lent)) + htmlElement("h3", "Memory") +
                   orReason(memoryHtml(model.request, lent))};
    // A camera or a stream is never started for a report.
    if (std::error_code ignored; !model.source.starts_with("camera:") && !isAddress(model.source) &&
                                 std::filesystem::exists(model.source, ignored))
        html.pictures = htmlElement("h3", "Sample pictures") + orReason(picturesHtml(model, lent));
    return html;
}

} // namespace arenascope
