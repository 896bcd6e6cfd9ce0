#pragma once

#include "engine/tables/report_table.h"

namespace arenascope::cli {

/// In aligned columns, under their titles. Every cell is made `printable`.
std::string tableText(const ReportTable& table);

/// Names beside their values, in two such columns.
class FactSheet {
public:
    void add(std::string name, std::string value);
    /// What people are shown of one row.
    void add(const ReportTable& table, std::size_t row);
    std::string text() const;

private:
    std::vector<std::string> names_;
    std::vector<std::string> values_;
};

} // namespace arenascope::cli
