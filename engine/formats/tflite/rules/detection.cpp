#include "engine/formats/tflite/rules/rules.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/ops/selection.h"

#include <cmath>

namespace arenascope::tflite {
namespace {

/// A fixed number of places, the best first. Those that no box fills hold zeros.
struct Survivors {
    Expression boxes; ///< Their indices.
    Expression classes;
    Expression scores;
    Expression isFilled;

    Expression count() const { return isFilled.cast(DataType::Int32).reduceAll(Reduce::Kind::Sum); }
};

/// `corners` is boxes × 4, and `scores` classes × boxes. `limits` are NonMaxSuppression's last
/// inputs.
Survivors suppress(Call& call, const Expression& corners, const Expression& scores,
                   std::vector<Expression> limits, Index places) {
    const Expression all = scores.unsqueeze({0});
    limits.insert(limits.begin(), all);
    const Expression kept = corners.unsqueeze({0}).apply(ops::NonMaxSuppression{}, limits);
    const Expression none = scores.constant(-HUGE_VAL);
    const Expression padded =
        concat({all.apply(ops::GatherND{}, {kept}), none.expand({places})}, 0);
    const auto best = call.apply(ops::TopK{}, {padded, call.indexVector({places})}, 2);
    const Expression rows =
        concat({kept, kept.constant(0).expand({places, 3})}, 0).gather(0, best[1]);
    const Expression isFilled = best[0] > none;
    return {rows.select(1, 2), rows.select(1, 1), where(isFilled, best[0], 0), isFilled};
}

/// From offsets to anchors, both as a centre's y and x, a height and a width.
Expression decodedCorners(Call& call) {
    const Expression scales =
        call.constant(Tensor::vector<float>({call.number("y_scale"), call.number("x_scale"),
                                             call.number("h_scale"), call.number("w_scale")}));
    const Expression offsets = call.real(0).squeeze({0}).slice(1, 0, 4) / scales;
    const Expression anchors = call.real(2);
    const Expression sizes = anchors.slice(1, 2, 4);
    const Expression centres = offsets.slice(1, 0, 2) * sizes + anchors.slice(1, 0, 2);
    const Expression halves = offsets.slice(1, 2, 4).apply(Unary::Kind::Exp) * sizes * 0.5;
    return concat({centres - halves, centres + halves}, 1);
}

/// Gives boxes, classes, scores and their count. The quick form suppresses each box by its best
/// score, whatever its class, and then lists its best classes.
Results lowerDetectionPostProcess(Call& call) {
    const Index most = std::clamp<Index>(call.integer("max_detections"), -1, INT32_MAX);
    const Index classCount = std::clamp<Index>(call.integer("num_classes"), 1, INT32_MAX);
    const Index each = std::clamp<Index>(call.integer("max_classes_per_detection"), 1, INT32_MAX);
    const bool isByClass = call.flag("use_regular_nms");
    const Expression corners = decodedCorners(call);
    // A background comes first, if there is one.
    const Expression scores = call.real(1).squeeze({0}).slice(1, -classCount, kToTheEnd);
    // It takes a score that equals the threshold, and our operator does not.
    const float threshold = std::nextafter(call.number("nms_score_threshold"), -HUGE_VALF);
    const Survivors found =
        suppress(call, corners,
                 (isByClass ? scores : scores.reduce(Reduce::Kind::Max, {1})).transpose({1, 0}),
                 {call.indexVector({isByClass ? call.integer("detections_per_class", 100) : most}),
                  call.constant(Tensor::vector<float>({call.number("nms_iou_threshold")})),
                  call.constant(Tensor::vector<float>({threshold}))},
                 most);

    const Index listed = isByClass ? 1 : std::min(each, classCount);
    const std::vector<Expression> ranked =
        isByClass ? std::vector{found.scores.unsqueeze({1}), found.classes.unsqueeze({1})}
                  : call.apply(ops::TopK{},
                               {scores.gather(0, found.boxes), call.indexVector({listed})}, 2);
    const auto output = [&](const Expression& table, Index width) {
        const Expression rows = where(found.isFilled.reshape({-1, 1, 1}),
                                      table.cast(DataType::Float32).reshape({most, -1, width}), 0);
        return rows.expand({most, listed, width})
            .reshape({1, -1, width})
            .pad({0, 0, 0, 0, most * (each - listed), 0}, 0);
    };
    return {output(corners.gather(0, found.boxes), 4), output(ranked[1], 1).squeeze({2}),
            output(ranked[0], 1).squeeze({2}), found.count().cast(DataType::Float32).reshape({1})};
}

Results lowerNonMaxSuppression(Call& call) {
    const bool givesScores = call.node().op.ends_with("V5");
    if (givesScores) {
        const Expression sigma = call.stored(5);
        const Tensor softness =
            call.failed() ? Tensor()
                          : call.valueOr(call.graphBuilder().elementsOf(sigma.id()), Tensor());
        if (!call.failed() && (softness.elements() != 1 || softness.numberAt(0) != 0))
            call.fail(unsupported("soft suppression is not supported"));
    }
    const Index most = call.onlyInteger(2);
    const Survivors found = suppress(
        call, call.stored(0), call.stored(1).unsqueeze({0}),
        {call.indexVector({most}), call.stored(3).reshape({1}), call.stored(4).reshape({1})}, most);
    const Expression indices = found.boxes.cast(DataType::Int32);
    return givesScores ? Results{indices, found.scores, found.count()}
                       : Results{indices, found.count()};
}

} // namespace

void addDetectionRules(Rules& rules) {
    rules["custom.TFLite_Detection_PostProcess"] = lowerDetectionPostProcess;
    rules["NON_MAX_SUPPRESSION_V4"] = rules["NON_MAX_SUPPRESSION_V5"] = lowerNonMaxSuppression;
}

} // namespace arenascope::tflite
