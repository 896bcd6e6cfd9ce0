#include "app/gui/live/row_spill.h"

#include "engine/core/draft_file.h"

#include <QDir>

namespace arenascope {
namespace {

/// /tmp is often held in memory.
QString spillFolder() {
    if (const QString chosen = qEnvironmentVariable("TMPDIR"); !chosen.isEmpty())
        return chosen;
    return QFileInfo("/var/tmp").isWritable() ? "/var/tmp" : QDir::tempPath();
}

/// A camera that is left running must not fill the disk.
bool hasRoomToSpare(const std::filesystem::path& folder) {
    constexpr std::uintmax_t kReserve = 1 << 30;
    std::error_code fault;
    const std::filesystem::space_info disk = space(folder, fault);
    return fault || disk.available > std::min(kReserve, disk.capacity / 10);
}

std::string savedLineOf(const Row& row, RowFormat format, const CsvLayout& layout) {
    return format == RowFormat::Csv ? layout.line(row) : jsonText(rowJson(row), -1);
}

} // namespace

Status RowSpill::add(std::span<const SharedRow> rows, const CsvLayout& layout) {
    const auto textAs = [&](RowFormat format) {
        std::string text;
        for (const SharedRow& row : rows)
            text += savedLineOf(*row, format, layout);
        return text;
    };
    Piece& piece = pieces_.emplace_back(Piece{rows.front()->frame, std::ssize(rows)});
    piece.json = TRY(write(textAs(RowFormat::JsonLines)));
    piece.csv = TRY(write(textAs(RowFormat::Csv)));
    piece.isLost = false;
    return {};
}

Result<RowSpill::Extent> RowSpill::write(const std::string& text) {
    const QString folder = spillFolder();
    const auto failure = [&](Failure cause) {
        return inFile<Extent>(folder.toStdString(), std::move(cause));
    };
    if (!hasRoomToSpare(folder.toStdString()))
        return failure(systemFailure("the disk is almost full"));
    // On Linux it has no name, so not even a crash leaves it behind.
    if ((!file_ || !file_->isOpen()) && !file_.emplace(folder + "/arenascope-rows").open())
        return failure(cannotWriteFile(errno));
    const Extent extent{file_->size(), std::ssize(text)};
    if (!file_->seek(extent.offset) || file_->write(text.data(), extent.bytes) != extent.bytes ||
        !file_->flush())
        return failure(cannotWriteFile(errno));
    return extent;
}

Result<QByteArray> RowSpill::read(Extent extent) {
    QByteArray text = file_->seek(extent.offset) ? file_->read(extent.bytes) : QByteArray();
    if (text.size() != extent.bytes)
        return systemFailure("cannot read {}", spillFolder().toStdString());
    return text;
}

Result<RowSpill::Saved> RowSpill::save(const std::filesystem::path& file, const CsvLayout& layout,
                                       std::size_t adds, const std::deque<SharedRow>& rest,
                                       const std::stop_token& stop) {
    const RowFormat format = TRY(rowFormatOf(file));
    std::vector<Piece> pieces(pieces_.begin(), pieces_.begin() + adds);
    std::ranges::sort(pieces, {}, &Piece::firstFrame);
    Saved saved{std::ssize(rest)};
    for (const Piece& piece : pieces)
        (piece.isLost ? saved.lost : saved.rows) += piece.rows;
    std::erase_if(pieces, [](const Piece& piece) { return piece.isLost; });

    TRY(writeFileAtomically(file, [&](int descriptor) -> Status {
        if (format == RowFormat::Csv)
            TRY(writeAll(descriptor, layout.header()));
        auto piece = pieces.begin();
        for (auto row = rest.begin(); row != rest.end() || piece != pieces.end();) {
            if (stop.stop_requested())
                return cancelled();
            if (piece == pieces.end() || (row != rest.end() && (*row)->frame < piece->firstFrame)) {
                TRY(writeAll(descriptor, savedLineOf(**row++, format, layout)));
                continue;
            }
            const QByteArray text = TRY(read(format == RowFormat::Csv ? piece->csv : piece->json));
            TRY(writeAll(descriptor, std::string_view(text.data(), text.size())));
            ++piece;
        }
        return {};
    }));
    return saved;
}

} // namespace arenascope
