#pragma once

#include "engine/jobs/predict/stored_row.h"

#include <set>

namespace arenascope {

/// Which sources a file of rows has, in 40 bytes for each.
class WrittenRows {
public:
    static Result<WrittenRows> read(const std::filesystem::path& file, RowFormat format);

    const RowFileOutline& outline() const { return outline_; }
    Index rows() const { return std::ssize(entries_); }
    Index errors() const { return errors_; }
    /// Those of schema 1, which do not say what made them.
    Index oldRows() const { return oldRows_; }

    /// Fails if any row says that something else made it.
    Status checkMadeBy(const Provenance& provenance) const;

    /// Whether the image is done. One with an error row is not.
    bool claimImage(const std::string& path);
    /// Schema 1 gives some names alike, and then no image of such a name is done. This is true if
    /// the claims have just shown such a name, so that each image must be claimed once more.
    bool takeBackClaims();
    /// Whether there are rows, and none is of an image that has been claimed.
    bool areOfOtherImages() const;

    /// `source` is as it was typed.
    bool hasVideo(const std::string& source) const;
    /// Whether the frame is done. Fails if its row is of another frame. `sourceId` may be empty.
    Result<bool> hasFrame(const Frame& frame, const std::string& sourceId) const;

    /// The rows to keep, in their order. One that was made again takes its first row's place, and
    /// an error goes with its image, unless `listed` has had a claim for that.
    std::vector<RowExtent> standing(const WrittenRows& listed) const;

private:
    struct Entry {
        std::size_t name = 0; ///< The hash of its source and frame.
        std::size_t id = 0;   ///< That of its `source_id`, and 0 in schema 1.
        RowExtent extent;
        bool isFrame = false;
        bool failed = false;
        bool fileIsGone = false; ///< Known only for an error.
        bool claimed = false;
        bool ambiguous = false;
    };

    void add(const StoredRow& row, RowExtent extent);
    std::size_t nameOf(const std::string& source, std::optional<Index> frame) const;
    bool isOrphan(const Entry& row) const;

    RowFormat format_ = RowFormat::JsonLines;
    RowFileOutline outline_;
    std::vector<Entry> entries_; ///< By name, id and offset.
    std::set<std::string> models_;
    std::set<std::string> recipes_;
    std::set<std::string> barelyMasked_; ///< Addresses that schema 1 shows more of.
    Index errors_ = 0;
    Index oldRows_ = 0;
    bool foundAmbiguous_ = false;
};

} // namespace arenascope
