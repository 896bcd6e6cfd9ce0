#pragma once

#include "engine/jobs/scoring/scoreboard.h"

namespace arenascope {

struct EvaluateReport {
    Scoreboard board;
};

/// `listener` hears of the scores so far, now and then.
Result<EvaluateReport> perform(const EvaluateRequest& request, const JobControl& control = {},
                               const std::function<void(const EvaluateReport&)>& listener = {});

/// The first model's score, and how each other one differs.
std::vector<Message> answerOf(const EvaluateReport& report, DecimalWriter write);
Json jsonOf(const EvaluateReport& report);

} // namespace arenascope
