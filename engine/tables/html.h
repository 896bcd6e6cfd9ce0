#pragma once

#include "engine/tables/chart.h"
#include "engine/tables/report_table.h"

namespace arenascope {

/// `text` stays text, whatever it holds. `attributes` are taken as they are.
std::string htmlElement(std::string_view tag, std::string_view text,
                        std::string_view attributes = {});

std::string htmlOf(const ReportTable& table);
/// A figure with the drawing inside it.
std::string htmlOf(const Chart& chart);
std::string pngHtml(std::string_view png, std::string_view caption);

/// A page that needs no other file, and follows the reader's choice of a light or a dark theme.
std::string htmlPage(std::string_view title, std::string_view body);

} // namespace arenascope
