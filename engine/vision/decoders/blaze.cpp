#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/scores.h"

// Each anchor has a logit, and a row of pixels: its box's centre and size, and then its landmarks.
// Positions count from the middle of the anchor's cell.

namespace arenascope {
namespace {

struct BlazeGrid {
    int stride;
    int anchorsInCell;
};

/// Of the layout among MediaPipe's that has `count` anchors; empty if none has.
std::vector<Position> blazeAnchors(const ImageInput& input, Index count) {
    const std::vector<std::vector<BlazeGrid>> layouts{
        {{8, 2}, {16, 6}}, {{16, 2}, {32, 6}}, {{4, 1}}, {{8, 2}, {16, 2}, {32, 6}}};
    for (const std::vector<BlazeGrid>& grids : layouts) {
        std::vector<Position> anchors;
        for (const BlazeGrid& grid : grids)
            for (const auto [x, y, stride] : gridCells(input, grid.stride))
                anchors.insert(anchors.end(), grid.anchorsInCell,
                               {(x + 0.5F) * stride, (y + 0.5F) * stride});
        if (std::ssize(anchors) == count)
            return anchors;
    }
    return {};
}

} // namespace

Result<BoxReader> blazeReader(const Decoding& decoding, const ModelFacts& facts) {
    const Outputs all = facts.outputs;
    const bool areTables = all.size() == 2 && all[0].table() && all[1].table();
    const std::size_t logits = areTables && all[0].table()->columns == 1 ? 0 : 1;
    const Table shape = areTables ? *all[1 - logits].table() : Table();
    const std::vector<Position> anchors = blazeAnchors(facts.input, shape.rows);
    if (anchors.empty() || all[logits].elements() != shape.rows || shape.columns < 4 ||
        shape.columns % 2 != 0)
        return facts.misfit("1×anchors×16, 1×anchors×1");

    const auto read = [anchors, logits, threshold = decoding.threshold](Outputs outputs,
                                                                        const ImageInput&) {
        const Table rows = *outputs[1 - logits].table();
        std::vector<Candidate> found;
        for (Index row = 0; row < rows.rows; ++row) {
            const float score = sigmoidOf(outputs[logits].values[row]);
            if (!(score > threshold))
                continue;
            const auto pointAt = [&](Index column) {
                return Position{anchors[row].x + rows.at(row, column),
                                anchors[row].y + rows.at(row, column + 1)};
            };
            Candidate& candidate = found.emplace_back(Candidate{
                Rectangle::around(pointAt(0), rows.at(row, 2), rows.at(row, 3)), 0, score});
            for (Index column = 4; column < rows.columns; column += 2)
                candidate.landmarks.push_back({pointAt(column)});
        }
        return found;
    };
    return BoxReader{
        .read = read, .classes = 1, .landmarks = shape.columns / 2 - 2, .anchored = true};
}

} // namespace arenascope
