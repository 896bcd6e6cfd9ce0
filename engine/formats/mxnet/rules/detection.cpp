#include "engine/formats/mxnet/rules/rules.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/ops/selection.h"

#include <cmath>

// MXNet's detectors keep their shapes, and mark the rows that they discard with -1. Here rows are
// always B×K×columns, and what is known of each row is B×K×1.
namespace arenascope::mxnet {
namespace {

Expression columnsOf(const Expression& rows, Index first, Index count = 1) {
    return rows.slice(-1, first, first + count);
}

Expression withColumns(const Expression& rows, Index first, Index count,
                       const Expression& columns) {
    std::vector parts{columns};
    if (first > 0)
        parts.insert(parts.begin(), columnsOf(rows, 0, first));
    if (rows.dim(-1) != first + count)
        parts.push_back(rows.slice(-1, first + count, kToTheEnd));
    return concat(parts, -1);
}

Expression cornersOf(const Expression& centres, const Expression& sizes) {
    const Expression half = sizes / 2;
    return concat({centres - half, centres + half}, -1);
}

Expression cornersToCentres(const Expression& boxes) {
    const Expression low = columnsOf(boxes, 0, 2);
    const Expression high = columnsOf(boxes, 2, 2);
    return concat({(low + high) / 2, high - low}, -1);
}

/// Applies a network's offsets to anchors that are a centre and a size.
Expression decodeBoxes(const Expression& offsets, const Expression& anchors,
                       const std::vector<double>& deviations, double largestGrowth = 0) {
    const Expression scaled =
        offsets * offsets.builder().constant(Tensor::vector(deviations), offsets.dtype());
    const Expression sizes = columnsOf(anchors, 2, 2);
    const Expression growth = columnsOf(scaled, 2, 2);
    return cornersOf(
        columnsOf(scaled, 0, 2) * sizes + columnsOf(anchors, 0, 2),
        (largestGrowth > 0 ? growth.atMost(largestGrowth) : growth).apply(Unary::Kind::Exp) *
            sizes);
}

/// The first `count` rows by falling key. Equal keys keep their order.
Expression topRows(const Expression& rows, const Expression& keys, const Expression& count) {
    const Expression order = rows.builder().apply(ops::TopK{.axis = 1}, {keys, count}, 2)[1];
    return rows.apply(ops::GatherND{.batchDims = 1}, {order});
}

/// Moves the kept rows to the front, in order, and fills the others with -1.
Expression keptRowsFirst(const Expression& rows, const Expression& kept) {
    return topRows(where(kept, rows, -1), kept.cast(DataType::Float32), rows.extent(1));
}

Expression limitedCount(const Expression& count, Index limit) {
    return limit > 0 ? count.atMost(limit) : count;
}

/// Moves each class's boxes away from all others, so that one suppression serves every class.
Expression offsetByClass(const Expression& boxes, const Expression& classes,
                         const Expression& valid) {
    const Expression largestCoordinate =
        where(valid, boxes.apply(Unary::Kind::Abs), 0).reduce(Reduce::Kind::Max, {1, 2});
    return boxes + classes * (largestCoordinate * 2 + 1);
}

/// Whether each valid box overlaps no surviving box before it by more than `threshold`.
Expression survivesSuppression(const Expression& boxes, const Expression& valid, float threshold) {
    const Expression count = boxes.extent(1);
    const Expression ranks = (count - boxes.positions(1)).cast(DataType::Float32);
    const Expression scores = where(valid.moveAxis(2, 1), ranks, 0);
    const Expression chosen =
        boxes.cast(DataType::Float32)
            .apply(ops::NonMaxSuppression{},
                   {scores, count, ranks.constant(std::min(threshold, 1.0F)), ranks.constant(0.5)});
    const Expression marks = ranks.constant(1).expand({chosen.extent(0)});
    return scores.filledWith(0)
        .apply(ops::ScatterND{}, {chosen, marks})
        .moveAxis(1, 2)
        .cast(DataType::Bool);
}

Expression lowerBoxNms(Call& call) {
    const Expression x = call.input(0, 2, kMaxRank);
    const Index first = call.integer("coord_start", 2);
    const Index scoreColumn = call.integer("score_index", 1);
    const Index classColumn = call.integer("id_index", -1);
    const Index background = call.integer("background_id", -1);
    const double lowest = call.number("valid_thresh", 0);
    const bool fromCentres = call.choice("in_format", {"corner", "center"}) == "center";
    const bool toCentres = call.choice("out_format", {"corner", "center"}) == "center";
    const bool byClass = !call.flag("force_suppress") && classColumn >= 0;
    const auto isValid = [&](const Expression& rows) {
        const Expression scored = columnsOf(rows, scoreColumn) > lowest;
        return classColumn < 0 ? scored : scored & !columnsOf(rows, classColumn).equals(background);
    };

    const Expression all = x.rank() == 3 ? x : x.reshape({-1, x.extent(-2), x.extent(-1)});
    const Expression keys = where(isValid(all), columnsOf(all, scoreColumn), -HUGE_VAL);
    Expression rows = topRows(all, keys, limitedCount(all.extent(1), call.integer("topk", -1)));
    const Expression valid = isValid(rows);
    Expression boxes = columnsOf(rows, first, 4);
    if (fromCentres)
        boxes = cornersOf(columnsOf(boxes, 0, 2), columnsOf(boxes, 2, 2));
    const Expression kept = survivesSuppression(
        byClass ? offsetByClass(boxes, columnsOf(rows, classColumn), valid) : boxes, valid,
        floatAttribute(call, "overlap_thresh", 0.5));
    if (fromCentres != toCentres) { // MXNet takes a box that starts below 0 for a discarded one.
        const Expression written = columnsOf(rows, first, 4);
        const Expression converted = toCentres ? cornersToCentres(boxes) : boxes;
        rows = withColumns(rows, first, 4, where(columnsOf(written, 0) < 0, written, converted));
    }
    return keptRowsFirst(rows, kept)
        .pad({0, 0, 0, 0, all.extent(1) - rows.extent(1), 0}, -1)
        .reshapeLike(x);
}

Expression lowerMultiBoxDetection(Call& call) {
    call.ignore({"background_id", "force_suppress", "nms_topk"}); // MXNet ignores the first, too.
    const Expression probabilities = call.input(0, 3, 3).slice(1, 1, kToTheEnd).moveAxis(1, 2);
    const Expression scores = probabilities.reduce(Reduce::Kind::Max, {2});
    const Expression classes =
        probabilities.apply(ops::ArgExtreme{.largest = true, .axis = 2}).cast(scores.dtype());
    Expression boxes =
        decodeBoxes(call.input(1, 2, 2).reshape({0, -1, 4}), cornersToCentres(call.input(2, 3, 3)),
                    call.numbers("variances", {0.1, 0.1, 0.2, 0.2}));
    if (call.flag("clip", true))
        boxes = boxes.clip(0, 1);
    const Expression found = keptRowsFirst(concat({classes, scores, boxes}, 2),
                                           scores >= call.number("threshold", 0.01));
    const float threshold = floatAttribute(call, "nms_threshold", 0.5);
    if (threshold <= 0 || threshold > 1)
        return found;

    const Expression count = limitedCount(found.extent(1), call.integer("nms_topk", -1));
    const Expression best = topRows(found, columnsOf(found, 1), count);
    const Expression bestClasses = columnsOf(best, 0);
    const Expression bestBoxes = columnsOf(best, 2, 4);
    const Expression valid = bestClasses >= 0;
    // This one suppresses at the threshold as well as above it.
    const Expression kept = survivesSuppression(
        call.flag("force_suppress") ? bestBoxes : offsetByClass(bestBoxes, bestClasses, valid),
        valid, std::nextafter(threshold, 0.0F));
    const Expression keptClasses = where(kept, bestClasses, -1);
    return withColumns(concat({best, found.slice(1, count, kToTheEnd)}, 1), 0, 1,
                       keptClasses.pad({0, 0, 0, 0, found.extent(1) - count, 0}, -1))
        .reshapeLike(found);
}

Expression lowerMultiBoxPrior(Call& call) {
    const Expression x = call.input(0, 4, 4);
    const std::vector<double> sizes = call.numbers("sizes", {1});
    const std::vector<double> ratios = call.numbers("ratios", {1});
    const std::vector<double> steps = call.numbers("steps", {-1, -1});
    const std::vector<double> offsets = call.numbers("offsets", {0.5, 0.5});
    std::vector<double> widths;
    std::vector<double> heights;
    for (std::size_t i = 0; i + 1 < sizes.size() + ratios.size(); ++i) {
        const double size = sizes[i < sizes.size() ? i : 0];
        const double stretch = std::sqrt(ratios[i < sizes.size() ? 0 : i + 1 - sizes.size()]);
        widths.push_back(size * stretch / 2);
        heights.push_back(size / stretch / 2);
    }

    const Expression rows = x.extent(2).cast(x.dtype());
    const Expression columns = x.extent(3).cast(x.dtype());
    const bool hasSteps = steps.front() > 0 && steps.back() > 0;
    const Expression down = x.positions(2).cast(x.dtype()) + offsets.front();
    const Expression across = x.positions(3).cast(x.dtype()) + offsets.back();
    const Expression centreY = (hasSteps ? down * steps.front() : down / rows).unsqueeze({1, 2});
    const Expression centreX = (hasSteps ? across * steps.back() : across / columns).unsqueeze({1});
    const Expression halfWidth = call.constant(Tensor::vector(widths), x.dtype()) * rows / columns;
    const Expression halfHeight = call.constant(Tensor::vector(heights), x.dtype());

    const Expression grid = call.indexVector({x.extent(2), x.extent(3), 1});
    std::vector sides{centreX - halfWidth, centreY - halfHeight, centreX + halfWidth,
                      centreY + halfHeight};
    for (Expression& side : sides)
        side = side.expand({grid}).reshape({1, -1, 1});
    const Expression anchors = concat(sides, 2);
    return call.flag("clip") ? anchors.clip(0, 1) : anchors;
}

Expression lowerBoxDecode(Call& call) {
    const Expression anchors = call.input(1, 3, 3);
    const bool areCorners = call.choice("format", {"center", "corner"}) == "corner";
    return decodeBoxes(call.input(0, 3, 3), areCorners ? cornersToCentres(anchors) : anchors,
                       {call.number("std0", 1), call.number("std1", 1), call.number("std2", 1),
                        call.number("std3", 1)},
                       call.number("clip", -1));
}

} // namespace

void addDetectionRules(Rules& rules) {
    rules.add({"_contrib_box_nms", "_contrib_box_non_maximum_suppression"}, lowerBoxNms);
    rules.add({"_contrib_box_decode"}, lowerBoxDecode);
    rules.add({"_contrib_MultiBoxDetection", "MultiBoxDetection"}, lowerMultiBoxDetection);
    rules.add({"_contrib_MultiBoxPrior", "MultiBoxPrior"}, lowerMultiBoxPrior);
}

} // namespace arenascope::mxnet
