#pragma once

#include "engine/prediction_rows/rows.h"

namespace arenascope {

enum class RowFormat { JsonLines, Csv };

/// By the extension.
Result<RowFormat> rowFormatOf(const std::filesystem::path& file);

/// The columns that a Predictor's rows have in a CSV file.
class CsvLayout {
public:
    explicit CsvLayout(const Predictor& predictor);

    std::string header() const;
    std::string line(const Row& row) const;

private:
    ResultKind kind_;
    bool rotated_ = false;
    std::vector<std::string> titles_;
};

} // namespace arenascope
