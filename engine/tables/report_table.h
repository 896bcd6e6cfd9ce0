#pragma once

#include "engine/core/message.h"
#include "engine/tables/json_text.h"

#include <functional>
#include <variant>

namespace arenascope {

/// A measured number, which each front writes in its own way.
struct Figure {
    enum class Unit {
        None,   ///< Or the one in the column's title.
        Bytes,  ///< "7.1 MiB".
        Share,  ///< 0.25 is "25%".
        Change, ///< 0.25 is "+25%".
    };

    double value = 0;
    Unit unit = Unit::None;
    std::optional<double> upTo; ///< With this, it is a range.
};

/// What a column has for one row. Without a value, it is null in JSON and a dash in a table.
struct Cell {
    /// A string is a name, which is never translated. An integer is shown with every digit.
    using Shown = std::variant<std::monostate, std::string, Message, std::int64_t, Figure>;

    Cell() = default;
    Cell(Json json, Shown display) : stored(std::move(json)), shown(std::move(display)) {}
    Cell(const std::string& name) : Cell(name, name) {}
    Cell(const Message& words) : Cell(words.text(), words) {}
    Cell(const Figure& figure) : Cell(figure.value, figure) {}
    Cell(double figure) : Cell(Figure{figure}) {}
    Cell(std::integral auto count) : Cell(count, static_cast<std::int64_t>(count)) {}
    Cell(std::same_as<Json> auto json) : stored(std::move(json)) {}
    template <class T>
    Cell(const std::optional<T>& value) : Cell(value ? Cell(*value) : Cell()) {}

    static Cell of(std::optional<double> value, Figure::Unit unit);
    static Cell ofBytes(std::integral auto bytes) {
        return {bytes, Figure{static_cast<double>(bytes), Figure::Unit::Bytes}};
    }
    /// A mean of counts, such as heap calls in a run. Without one, it says that it is unknown.
    static Cell ofMeanCount(std::optional<double> mean);

    bool isBlank() const { return std::holds_alternative<std::monostate>(shown); }

    Json stored; ///< For JSON and CSV.
    Shown shown; ///< For people.
};

struct ReportColumn {
    std::string key; ///< Its field in JSON; empty if it has none.
    Message title;   ///< Its heading for people; empty if they are not shown it.
    std::function<Cell(std::size_t row)> cell;
    std::string csvKey;    ///< Its heading in CSV; empty if it is left out.
    bool optional = false; ///< It is shown only if some row has a value.

    ReportColumn& inCsv() { return inCsvAs(key); }
    ReportColumn& inCsvAs(std::string heading);
    ReportColumn& whereKnown();
};

/// The one list of a report's columns, from which its JSON, CSV, HTML, terminal table and view are
/// all drawn. Cells are worked out when they are asked for, so the report must outlive it.
struct ReportTable {
    std::size_t rows = 0;
    std::vector<ReportColumn> columns;

    /// The indices of those that people see.
    std::vector<std::size_t> shownColumns() const;
    /// Such a column is aligned to the right.
    bool holdsNumbers(std::size_t column) const;

    Json rowJson(std::size_t row) const;
    /// An array with an object for each row.
    Json json() const;
    /// With a header, and no cell that a spreadsheet would run. `order` picks the rows.
    std::string csv(char separator, std::span<const std::size_t> order) const;
    std::string csv() const;
};

/// Makes a ReportTable whose rows are of one type.
template <class Row>
class TableBuilder {
public:
    using Getter = std::function<Cell(const Row&)>;

    explicit TableBuilder(std::vector<Row> rows)
        : rows_(std::make_shared<const std::vector<Row>>(std::move(rows))), table_{rows_->size()} {}

    /// For programs and for people.
    ReportColumn& add(std::string key, Message title, Getter get) {
        return table_.columns.emplace_back(ReportColumn{
            std::move(key), std::move(title),
            [rows = rows_, get = std::move(get)](std::size_t row) { return get((*rows)[row]); }});
    }
    ReportColumn& store(std::string key, Getter get) {
        return add(std::move(key), {}, std::move(get));
    }
    ReportColumn& show(Message title, Getter get) {
        return add({}, std::move(title), std::move(get));
    }

    ReportTable finish() { return std::move(table_); }

private:
    std::shared_ptr<const std::vector<Row>> rows_;
    ReportTable table_;
};

} // namespace arenascope
