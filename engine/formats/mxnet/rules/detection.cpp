#include "engine/formats/mxnet/rules/rules.h"

#include <cmath>

// MXNet's detectors keep their shapes, and mark the rows that they discard with -1. Here rows are
// always B×K×columns, and what is known of each row is B×K×1.
namespace arenascope::mxnet {
namespace {

Expr columnsOf(const Expr& rows, Index first, Index count = 1) {
    return rows.slice(-1, first, first + count);
}

Expr withColumns(const Expr& rows, Index first, Index count, const Expr& columns) {
    std::vector parts{columns};
    if (first > 0)
        parts.insert(parts.begin(), columnsOf(rows, 0, first));
    if (rows.dim(-1) != first + count)
        parts.push_back(rows.slice(-1, first + count, kToTheEnd));
    return rows.call().concat(parts, -1);
}

Expr cornersOf(const Expr& centres, const Expr& sizes) {
    const Expr half = sizes / 2;
    return centres.call().concat({centres - half, centres + half}, -1);
}

Expr cornersToCentres(const Expr& boxes) {
    const Expr low = columnsOf(boxes, 0, 2);
    const Expr high = columnsOf(boxes, 2, 2);
    return boxes.call().concat({(low + high) / 2, high - low}, -1);
}

/// Applies a network's offsets to anchors that are a centre and a size.
Expr decodeBoxes(const Expr& offsets, const Expr& anchors, const std::vector<double>& deviations,
                 double largestGrowth = 0) {
    const Expr scaled =
        offsets * offsets.call().constant(Tensor::vector(deviations), offsets.dtype());
    const Expr sizes = columnsOf(anchors, 2, 2);
    const Expr growth = columnsOf(scaled, 2, 2);
    return cornersOf(columnsOf(scaled, 0, 2) * sizes + columnsOf(anchors, 0, 2),
                     (largestGrowth > 0 ? growth.with("Min", largestGrowth) : growth).apply("Exp") *
                         sizes);
}

/// The first `count` rows by falling key. Equal keys keep their order.
Expr topRows(const Expr& rows, const Expr& keys, const Expr& count) {
    Call& call = rows.call();
    const Expr order = call.addWithOutputs(2, "TopK", {keys, count}, {{"axis", Index{1}}})[1];
    return call.add("GatherND", {rows, order}, {{"batch_dims", Index{1}}});
}

/// Moves the kept rows to the front, in order, and fills the others with -1.
Expr compacted(const Expr& rows, const Expr& kept) {
    return topRows(kept.choose(rows, rows.like(-1)), kept.cast(DataType::Float32), rows.extent(1));
}

Expr atMost(const Expr& count, Index limit) {
    return limit > 0 ? count.with("Min", count.call().list({limit})) : count;
}

/// Moves each class's boxes away from all others, so that one suppression serves every class.
Expr apartByClass(const Expr& boxes, const Expr& classes, const Expr& valid) {
    const Expr reach =
        valid.choose(boxes.apply("Abs"), boxes.like(0)).reduce("ReduceMax", {1, 2}, true);
    return boxes + classes * (reach * 2 + 1);
}

/// Whether each valid box overlaps no surviving box before it by more than `threshold`.
Expr survivors(const Expr& boxes, const Expr& valid, float threshold) {
    Call& call = boxes.call();
    const Expr count = boxes.extent(1);
    const Expr ranks = (count - boxes.positions(1)).cast(DataType::Float32);
    const Expr scores = valid.moveAxis(2, 1).choose(ranks, ranks.like(0));
    const Expr chosen =
        call.add("NonMaxSuppression", {boxes.cast(DataType::Float32), scores, count,
                                       ranks.like(std::min(threshold, 1.0F)), ranks.like(0.5)});
    const Expr marks = ranks.like(1).with("Expand", chosen.extent(0));
    return call.add("ScatterND", {scores.filled(0), chosen, marks})
        .moveAxis(1, 2)
        .cast(DataType::Bool);
}

Expr lowerBoxNms(Call& call) {
    const Expr x = call.input(0, 2, kMaxRank);
    const Index first = call.integer("coord_start", 2);
    const Index scoreColumn = call.integer("score_index", 1);
    const Index classColumn = call.integer("id_index", -1);
    const Index background = call.integer("background_id", -1);
    const double lowest = call.number("valid_thresh", 0);
    const bool fromCentres = call.choice("in_format", {"corner", "center"}) == "center";
    const bool toCentres = call.choice("out_format", {"corner", "center"}) == "center";
    const bool byClass = !call.flag("force_suppress") && classColumn >= 0;
    const auto isValid = [&](const Expr& rows) {
        const Expr scored = columnsOf(rows, scoreColumn).with("Greater", lowest);
        if (classColumn < 0)
            return scored;
        const Expr isBackground =
            columnsOf(rows, classColumn).with("Equal", static_cast<double>(background));
        return scored.with("And", isBackground.apply("Not"));
    };

    const Expr all = x.rank() == 3 ? x : x.reshape({-1, x.extent(-2), x.extent(-1)});
    const Expr keys = isValid(all).choose(columnsOf(all, scoreColumn), all.like(-HUGE_VAL));
    Expr rows = topRows(all, keys, atMost(all.extent(1), call.integer("topk", -1)));
    const Expr valid = isValid(rows);
    Expr boxes = columnsOf(rows, first, 4);
    if (fromCentres)
        boxes = cornersOf(columnsOf(boxes, 0, 2), columnsOf(boxes, 2, 2));
    const Expr kept =
        survivors(byClass ? apartByClass(boxes, columnsOf(rows, classColumn), valid) : boxes, valid,
                  static_cast<float>(call.number("overlap_thresh", 0.5)));
    if (fromCentres != toCentres) { // MXNet takes a box that starts below 0 for a discarded one.
        const Expr written = columnsOf(rows, first, 4);
        const Expr converted = toCentres ? cornersToCentres(boxes) : boxes;
        rows = withColumns(rows, first, 4,
                           columnsOf(written, 0).with("Less", 0).choose(written, converted));
    }
    return compacted(rows, kept)
        .pad({0, 0, 0, 0, all.extent(1) - rows.extent(1), 0}, -1)
        .reshapeLike(x);
}

Expr lowerMultiBoxDetection(Call& call) {
    call.ignore({"background_id", "force_suppress", "nms_topk"}); // MXNet ignores the first, too.
    const Expr probabilities = call.input(0, 3, 3).slice(1, 1, kToTheEnd).moveAxis(1, 2);
    const Expr scores = probabilities.reduce("ReduceMax", {2}, true);
    const Expr classes = probabilities.apply("ArgMax", {{"axis", Index{2}}}).cast(scores.dtype());
    Expr boxes =
        decodeBoxes(call.input(1, 2, 2).reshape({0, -1, 4}), cornersToCentres(call.input(2, 3, 3)),
                    call.numbers("variances", {0.1, 0.1, 0.2, 0.2}));
    if (call.flag("clip", true))
        boxes = boxes.clip(0, 1);
    const Expr found = compacted(call.concat({classes, scores, boxes}, 2),
                                 scores.with("GreaterOrEqual", call.number("threshold", 0.01)));
    const auto threshold = static_cast<float>(call.number("nms_threshold", 0.5));
    if (threshold <= 0 || threshold > 1)
        return found;

    const Expr count = atMost(found.extent(1), call.integer("nms_topk", -1));
    const Expr best = topRows(found, columnsOf(found, 1), count);
    const Expr bestClasses = columnsOf(best, 0);
    const Expr bestBoxes = columnsOf(best, 2, 4);
    const Expr valid = bestClasses.with("GreaterOrEqual", 0);
    // This one suppresses at the threshold as well as above it.
    const Expr kept = survivors(
        call.flag("force_suppress") ? bestBoxes : apartByClass(bestBoxes, bestClasses, valid),
        valid, std::nextafter(threshold, 0.0F));
    const Expr keptClasses = kept.choose(bestClasses, best.like(-1));
    return withColumns(call.concat({best, found.slice(1, count, kToTheEnd)}, 1), 0, 1,
                       keptClasses.pad({0, 0, 0, 0, found.extent(1) - count, 0}, -1))
        .reshapeLike(found);
}

Expr lowerMultiBoxPrior(Call& call) {
    const Expr x = call.input(0, 4, 4);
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

    const Expr rows = x.extent(2).cast(x.dtype());
    const Expr columns = x.extent(3).cast(x.dtype());
    const bool hasSteps = steps.front() > 0 && steps.back() > 0;
    const Expr down = x.positions(2).cast(x.dtype()) + offsets.front();
    const Expr across = x.positions(3).cast(x.dtype()) + offsets.back();
    const Expr centreY = (hasSteps ? down * steps.front() : down / rows).unsqueeze({1, 2});
    const Expr centreX = (hasSteps ? across * steps.back() : across / columns).unsqueeze({1});
    const Expr halfWidth = call.constant(Tensor::vector(widths), x.dtype()) * rows / columns;
    const Expr halfHeight = call.constant(Tensor::vector(heights), x.dtype());

    const Expr grid = call.sizes({x.extent(2), x.extent(3), 1});
    std::vector sides{centreX - halfWidth, centreY - halfHeight, centreX + halfWidth,
                      centreY + halfHeight};
    for (Expr& side : sides)
        side = side.with("Expand", grid).reshape({1, -1, 1});
    const Expr anchors = call.concat(sides, 2);
    return call.flag("clip") ? anchors.clip(0, 1) : anchors;
}

Expr lowerBoxDecode(Call& call) {
    const Expr anchors = call.input(1, 3, 3);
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
