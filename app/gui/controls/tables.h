#pragma once

class QAbstractItemModel;
class QTableView;

namespace arenascope {

/// A read-only table that selects whole rows and shares its width between its columns.
QTableView* makeTable(QAbstractItemModel* model);

} // namespace arenascope
