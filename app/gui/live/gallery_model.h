#pragma once

#include "app/gui/live/prediction_mailbox.h"

#include <QAbstractListModel>
#include <QSortFilterProxyModel>

namespace arenascope {

/// A folder's images and what the model made of them, in the order of their paths.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Verdict { Unjudged, Right, Wrong, Error };
    struct Entry {
        SharedRow row;
        QString name; ///< Its path within the folder.
        QString headline;
        ScoredClass best; ///< The top class or box; with an index of -1 if there is none.
        Verdict verdict = Verdict::Unjudged;
        PhotoMark mark;
    };

    void start(const SourceInfo& folder);
    void append(const std::vector<SharedRow>& rows, const PhotoMarks& marks);

    const Entry& entry(int row) const { return entries_[row]; }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Entry describe(const SharedRow& row, const PhotoMarks& marks) const;

    std::string folder_;
    ResultKind kind_ = ResultKind::Statistics;
    std::vector<Entry> entries_;
};

/// Sorts and filters a GalleryModel.
class GalleryOrder : public QSortFilterProxyModel {
    Q_OBJECT

public:
    enum class Key { Name, Score, Class, Boxes, Similarity, Loss };
    enum class Subset { All, Wrong, Errors };

    explicit GalleryOrder(GalleryModel& model);

    /// Names and classes rise, and numbers fall, unless it is `reversed`.
    void sortBy(Key key, bool reversed);
    /// `text` is looked for in an image's path, its top class, its boxes' labels and its error.
    void keep(Subset subset, const QString& text);
    const GalleryModel::Entry& entry(const QModelIndex& index) const;

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    bool mentionsText(const GalleryModel::Entry& entry) const;

    GalleryModel& model_;
    Key key_ = Key::Name;
    Subset subset_ = Subset::All;
    QString text_;
};

} // namespace arenascope
