#include "engine/prediction_rows/rows.h"

#include "engine/results/sweep_json.h"
#include "engine/tables/safe_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace arenascope {
namespace {

double pixelsJson(float pixels) {
    return std::round(pixels * 100.0) / 100;
}

Json classJson(const ScoredClass& scored, const char* score = "score") {
    return {{"index", scored.index},
            {"label", scored.label.empty() ? Json() : Json(scored.label)},
            {score, scored.score}};
}

void addPoints(Json& json, const std::string& kind, std::span<const KeyPoint> points) {
    if (points.empty())
        return;
    json[kind + 's'] = arrayOf(points, [](const KeyPoint& point) {
        Json position = Json::array({pixelsJson(point.at.x), pixelsJson(point.at.y)});
        if (point.depth)
            position.push_back(pixelsJson(*point.depth));
        return position;
    });
    if (points.front().score)
        json[kind + "_scores"] = arrayOf(points, [](auto& point) { return orNull(point.score); });
}

Json gridJson(int width, int height, const Affine& to) {
    return {{"width", width},
            {"height", height},
            {"to_image", {to.xx, to.xy, to.dx, to.yx, to.yy, to.dy}}};
}

Json maskJson(const Mask& mask) {
    std::vector<Index> runs;
    for (auto run = mask.cells.begin(); run != mask.cells.end();) {
        const auto end =
            std::find_if(run, mask.cells.end(), [&](auto cell) { return cell != *run; });
        runs.insert(runs.end(), {*run, end - run});
        run = end;
    }
    Json json = gridJson(mask.width, mask.height, mask.toFrame);
    json["runs"] = runs;
    return json;
}

Json boxJson(const Box& box) {
    Json json = classJson(box.scored);
    json["xyxy"] = arrayOf(std::array{box.area.left, box.area.top, box.area.right, box.area.bottom},
                           pixelsJson);
    if (const std::optional<RotatedRectangle>& turned = box.rotated)
        json["xywhr"] = {pixelsJson(turned->centre.x), pixelsJson(turned->centre.y),
                         pixelsJson(turned->width), pixelsJson(turned->height),
                         std::round(turned->angle * 1e5) / 1e5};
    addPoints(json, "landmark", box.landmarks);
    if (box.mask)
        json["mask"] = maskJson(*box.mask);
    if (box.second)
        json["second"] = predictionJson(*box.second);
    return json;
}

Json statisticsJson(const OutputStatistics& output) {
    return {{"name", output.name},
            {"dtype", toText(output.dtype)},
            {"shape", shapeJson(output.shape)},
            {"min", output.minimum},
            {"max", output.maximum},
            {"mean", output.mean},
            {"non_finite", output.nonFinite}};
}

std::string classText(const ScoredClass& scored) {
    return fmt::format("{} {:.1f}%",
                       scored.label.empty() ? "class " + toText(scored.index) : scored.label,
                       100 * scored.score);
}

std::string boxText(const Box& box) {
    if (const std::optional<RotatedRectangle>& turned = box.rotated)
        return fmt::format("{} around {:.0f} {:.0f}, {:.0f}×{:.0f}, turned by {:.3f} rad",
                           classText(box.scored), turned->centre.x, turned->centre.y, turned->width,
                           turned->height, turned->angle);
    return fmt::format("{} at {} {} {} {}", classText(box.scored), std::lrint(box.area.left),
                       std::lrint(box.area.top), std::lrint(box.area.right),
                       std::lrint(box.area.bottom));
}

std::vector<std::string> partsOf(const Prediction& prediction, bool detects) {
    std::vector<std::string> parts;
    std::ranges::transform(prediction.top, std::back_inserter(parts), classText);
    std::ranges::transform(prediction.shares, std::back_inserter(parts), classText);
    for (const Box& box : prediction.boxes) {
        parts.push_back(boxText(box));
        if (box.second)
            parts.back() += ": " + partsOf(*box.second, false).front();
    }
    if (!prediction.points.empty())
        parts.push_back(fmt::format("{} points", prediction.points.size()));
    if (prediction.similarity)
        parts.push_back(fmt::format("similarity {:.3f}", *prediction.similarity));
    if (const std::optional<DepthRange>& depth = prediction.depth)
        parts.push_back(fmt::format("depth from {:.4g} to {:.4g}", depth->minimum, depth->maximum));
    if (parts.empty() && (!detects || !prediction.contradiction.empty()))
        for (const OutputStatistics& output : prediction.outputs)
            parts.push_back(fmt::format("{} {} from {:.4g} to {:.4g}", output.name,
                                        toText(output.shape), output.minimum, output.maximum));
    if (parts.empty())
        parts.emplace_back("nothing found");
    return parts;
}

} // namespace

Json predictionJson(const Prediction& prediction) {
    Json json{{"top", arrayOf(prediction.top, [](auto& scored) { return classJson(scored); })},
              {"boxes", arrayOf(prediction.boxes, boxJson)}};
    if (prediction.mask) {
        json["mask"] = maskJson(*prediction.mask);
        json["mask"]["classes"] =
            arrayOf(prediction.shares, [](auto& scored) { return classJson(scored, "share"); });
    }
    addPoints(json, "point", prediction.points);
    if (prediction.presence)
        json["presence"] = *prediction.presence;
    if (!prediction.embedding.empty()) {
        json["embedding"] = prediction.embedding;
        json["similarity"] = orNull(prediction.similarity);
    }
    if (const std::optional<Picture>& picture = prediction.picture)
        json["image"] = gridJson(picture->image.width, picture->image.height, picture->toFrame);
    if (const std::optional<DepthRange>& depth = prediction.depth)
        json["depth"] = {{"min", depth->minimum}, {"max", depth->maximum}};
    if (!prediction.contradiction.empty())
        json["message"] = prediction.contradiction.text();
    if (!prediction.outputs.empty())
        json["outputs"] = arrayOf(prediction.outputs, statisticsJson);
    return json;
}

Json rowJson(const Row& row) {
    Json json{{"source", row.source}};
    if (row.frame)
        json["frame"] = *row.frame;
    json["status"] = row.prediction ? "ok" : "error";
    if (!row.prediction)
        json["message"] = row.prediction.error().message.text();
    json.update(row.prediction ? predictionJson(*row.prediction) : predictionJson({}));
    return json;
}

std::string rowText(const Row& row, ResultKind kind) {
    const std::string name = row.frame ? fmt::format("{} #{}", row.source, *row.frame) : row.source;
    if (!row.prediction)
        return printable(name) + "  error\n";
    const auto parts = partsOf(*row.prediction, kind == ResultKind::Boxes);
    return printable(fmt::format("{}  {}", name, fmt::join(parts, " | "))) + '\n';
}

} // namespace arenascope
