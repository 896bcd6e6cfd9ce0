#pragma once

#include "engine/prediction_rows/csv_layout.h"
#include "engine/vision/provenance.h"

namespace arenascope {

/// What resuming needs of a row in a file.
struct StoredRow {
    std::string source; ///< As `storedName` gives it.
    std::optional<Index> frame;
    bool failed = false;
    std::vector<ScoredClass> top;         ///< Only their indices.
    std::optional<Provenance> provenance; ///< Null in schema 1, which has no `sourceId` either.
    std::string sourceId;
};

/// What a reader of the file gets for this name. Two names can come out alike.
std::string storedName(RowFormat format, const std::string& name);

/// Tells such names apart: the bytes in hexadecimal of one that is not UTF-8, else empty.
std::string sourceIdOfPath(const std::string& path);
/// Tells apart addresses that are masked alike, and unlike a digest of the address it gives no
/// secret away and outlasts a new signature. Empty for a frame with no image.
std::string sourceIdOfPixels(const Frame& frame);

/// Turns rows into the text of a file in the newest schema.
class RowEncoder {
public:
    RowEncoder(RowFormat format, CsvLayout layout, Provenance provenance)
        : format_(format), layout_(std::move(layout)), provenance_(std::move(provenance)) {}

    /// Empty for JSON.
    std::string header() const;
    std::string record(const Row& row, const std::string& sourceId) const;

    /// Whether it is that of the same columns in schema 1.
    bool isOldHeader(std::string_view header) const;
    /// Gives a record from below such a header the columns that it lacks.
    static std::string widened(std::string record);

private:
    RowFormat format_;
    CsvLayout layout_;
    Provenance provenance_;
};

/// Where a row's text lies in its file.
struct RowExtent {
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
};

struct RowFileOutline {
    std::string header;      ///< A CSV file's.
    std::uint64_t bytes = 0; ///< Up to the end of the last whole row.
};

/// Reads a file of any schema. A last row that was cut off does not count.
Result<RowFileOutline> forEachRow(const std::filesystem::path& file, RowFormat format,
                                  const std::function<void(const StoredRow&, RowExtent)>& visit);

} // namespace arenascope
