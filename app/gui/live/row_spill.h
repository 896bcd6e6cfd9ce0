#pragma once

#include "app/gui/live/prediction_mailbox.h"

#include <QTemporaryFile>

namespace arenascope {

/// Rows that have left memory, as text in a temporary file. Only one worker may use it.
class RowSpill {
public:
    /// No other row's frame may lie between these. If it fails, they are lost.
    Status add(std::span<const SharedRow> rows, const CsvLayout& layout);

    struct Saved {
        Index rows = 0;
        Index lost = 0;
    };
    /// Replaces a .jsonl or .csv file with what the first `adds` calls gave and with `rest`, in the
    /// order of their frames.
    Result<Saved> save(const std::filesystem::path& file, const CsvLayout& layout, std::size_t adds,
                       const std::deque<SharedRow>& rest, const std::stop_token& stop);

private:
    struct Extent {
        qint64 offset = 0;
        qint64 bytes = 0;
    };
    /// In both formats, since the user chooses one only when saving.
    struct Piece {
        std::optional<Index> firstFrame;
        Index rows = 0;
        Extent json;
        Extent csv;
        bool isLost = true;
    };

    Result<Extent> write(const std::string& text);
    Result<QByteArray> read(Extent extent);

    std::optional<QTemporaryFile> file_;
    std::vector<Piece> pieces_;
};

} // namespace arenascope
