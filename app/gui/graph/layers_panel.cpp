#include "app/gui/graph/layers_panel.h"

#include "app/gui/controls/controls.h"
#include "app/gui/controls/tables.h"
#include "app/gui/files.h"
#include "app/gui/session/messages.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace arenascope {

LayersPanel::LayersPanel(Navigator& navigator)
    : navigator_(navigator), layers_(new LayerTable(this)), table_(makeTable(layers_)) {
    table_->setObjectName("layers");
    constexpr int kPlace = LayerTable::kPlaceColumn;
    table_->horizontalHeader()->setSectionResizeMode(kPlace, QHeaderView::Fixed);
    table_->setColumnWidth(kPlace, fontMetrics().horizontalAdvance("0,000,000") + 8);
    table_->sortByColumn(kPlace, Qt::AscendingOrder);
    table_->setSortingEnabled(true);

    auto* buttons = new QVBoxLayout;
    addButton(buttons, "copyLayers", tr("Copy"),
              [this] { QGuiApplication::clipboard()->setText(qt(layers_->asText('\t'))); });
    addButton(buttons, "saveLayers", tr("Save as CSV…"), [this] {
        askWhereToSave(this, tr("Save the layers"), navigator_.document().name() + "-layers",
                       {{tr("CSV table"), "csv"}}, [this](const QString& file) { save(file); });
    });
    buttons->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(table_, 1);
    row->addLayout(buttons);

    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && !following_)
                    navigator_.reveal(layers_->nodeAt(current.row()));
            });
    connect(&navigator, &Navigator::selectionChanged, this, &LayersPanel::showSelection);
    connect(layers_, &QAbstractItemModel::modelReset, this, &LayersPanel::showSelection,
            Qt::QueuedConnection);
}

void LayersPanel::showOnly(std::vector<int> ids) {
    const Document& document = navigator_.document();
    std::erase_if(ids, [&](int id) { return !document.connections.isNode(id); });
    layers_->setNodes(&document, std::move(ids));
}

void LayersPanel::showSelection() {
    const QScopedValueRollback following(following_, true);
    const std::optional<int> node = navigator_.selectedNode();
    if (const std::optional<int> row = node ? layers_->rowOf(*node) : std::nullopt)
        table_->selectRow(*row);
    else
        table_->selectionModel()->clear();
}

void LayersPanel::save(const QString& file) {
    // With the mark, a spreadsheet takes the file for UTF-8.
    if (const Status saved = saveBytes(file, "\uFEFF" + layers_->asText(',')); !saved)
        emit failed(translated(saved.error()));
}

} // namespace arenascope
