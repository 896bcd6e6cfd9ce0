#pragma once

#include "engine/measure/sweep.h"
#include "engine/tables/json_text.h"

namespace arenascope {

Json shapeJson(const Shape& shape);
Json fallbacksJson(std::span<const Fallback> fallbacks);
Json hostJson(const std::string& host);
Json machineJson(const Machine& machine);
Json cardTimesJson(const std::optional<CardTimes>& times);
Json precisionJson(std::optional<Precision> precision);
Json settingJson(const Setting& setting);
Json trialJson(const Trial& trial);
/// The report, which has the figures but not the samples.
Json sweepJson(const SweepResult& result, const Budget& budget = {});

} // namespace arenascope
