#pragma once

#include "app/cli/json.h"
#include "engine/vision/predictor.h"

namespace arenascope::cli {

/// What became of one frame.
struct Row {
    std::string source;
    std::optional<Index> frame; ///< Only for a video or a camera.
    Result<Prediction> prediction;
};

Json rowJson(const Row& row);

/// One line for a terminal.
std::string rowText(const Row& row);

/// A CSV file's columns: a group for each rank of a classifier, else a group for each output.
class CsvLayout {
public:
    explicit CsvLayout(const Predictor& predictor);

    std::string header() const;
    std::string line(const Row& row) const;

private:
    std::vector<std::string> titles_;
};

} // namespace arenascope::cli
