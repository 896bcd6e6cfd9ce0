#pragma once

#include "engine/jobs/scoring/scoreboard.h"

namespace arenascope {

struct QuantizeReport {
    struct Layer {
        std::string name;
        std::vector<SourceId> sources;
        /// The share of the last layers' variance that is error, with this layer alone in int8.
        std::optional<double> sensitivity;
        bool isInt8 = false; ///< In the `best`.
    };

    Scoreboard board;
    std::vector<Layer> layers;
    double maxDrop = 0; ///< A fraction.
    Index calibrationSamples = 0;
    /// The entry that was written, or else the one that came closest. Null until the end.
    std::optional<std::size_t> best;
    double bestError = 0; ///< In the unit of the sensitivities, as is `mostError`.
    double mostError = 0; ///< What the margin allows.
    std::string file;     ///< Empty if none was written.
    double seconds = 0;

    /// Whether an entry's estimate is within the limit.
    bool isWithinLimit(const ScoreboardEntry& entry) const;
};

/// Writes the file only if a candidate is faster and within the limit; that none is, is no error.
/// `listener` hears of the report so far, whenever it has grown.
Result<QuantizeReport> perform(const QuantizeRequest& request, const JobControl& control = {},
                               const std::function<void(const QuantizeReport&)>& listener = {});

/// What came of it, and how sure that is.
std::vector<Message> answerOf(const QuantizeReport& report, DecimalWriter write);
/// The most sensitive first.
ReportTable layersTable(const QuantizeReport& report);
Json jsonOf(const QuantizeReport& report);

} // namespace arenascope
