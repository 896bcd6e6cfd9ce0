#pragma once

#include <QAbstractTableModel>
#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace arenascope {

/// Rows of text, each of which may lead somewhere.
class LinkTable : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        QStringList cells;
        std::optional<int> target;
    };

    LinkTable(QStringList titles, QObject* parent)
        : QAbstractTableModel(parent), titles_(std::move(titles)) {}

    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return rows_; }
    /// The width of a column of figures, which must never be cut.
    static constexpr int kFit = 0;
    /// The last column takes what room there is. Picking a row follows it. `widths` are
    /// those of the first columns, in heights of a line.
    QWidget* makeView(const QString& name, const QList<int>& widths = {});

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void followed(int target);

private:
    QStringList titles_;
    std::vector<Row> rows_;
};

} // namespace arenascope
