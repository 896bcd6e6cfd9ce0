#pragma once

#include "app/rows/csv_layout.h"

#include <cstdio>

namespace arenascope::cli {

/// Which sources a file of rows has, in eight bytes and a bit for each.
class WrittenRows {
public:
    /// A last row that was cut off does not count.
    static Result<WrittenRows> read(std::FILE* file, RowFormat format);

    Index rows() const { return std::ssize(hashes_); }
    Index errors() const { return errors_; }
    /// The length of the whole rows, with the header.
    std::size_t bytes() const { return bytes_; }
    /// A CSV file's.
    const std::string& header() const { return header_; }

    /// Whether there is a row for this source or frame that no earlier call has claimed. Names that
    /// are not UTF-8 can be written alike, and then have a row each.
    bool claim(const std::string& source, std::optional<Index> frame = {});
    Index claimed() const { return claimedCount_; }

private:
    Status add(std::string_view record);

    RowFormat format_ = RowFormat::JsonLines;
    std::string header_;
    std::vector<std::size_t> hashes_; ///< Sorted.
    std::vector<bool> claimed_;
    Index claimedCount_ = 0;
    Index errors_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace arenascope::cli
