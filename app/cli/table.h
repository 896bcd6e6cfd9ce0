#pragma once

#include <string>
#include <vector>

namespace arenascope::cli {

/// Text in aligned columns. Every cell is made `printable`.
class Table {
public:
    enum class Align { Left, Right };
    struct Column {
        std::string title; ///< If all titles are empty, there is no header.
        Align align = Align::Left;
    };

    explicit Table(const std::vector<Column>& columns);
    /// Two columns with no header, for names and their values.
    static Table ofFacts();

    /// `cells` may be fewer than the columns.
    void add(std::vector<std::string> cells);
    std::string text() const;

private:
    std::vector<Align> alignments_;
    std::vector<std::vector<std::string>> rows_;
};

/// A column for numbers.
inline Table::Column figures(std::string title) {
    return {std::move(title), Table::Align::Right};
}

} // namespace arenascope::cli
