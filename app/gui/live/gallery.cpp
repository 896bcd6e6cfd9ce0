#include "app/gui/live/gallery.h"

#include "app/gui/controls/controls.h"
#include "app/gui/controls/fault_line.h"
#include "app/gui/live/tile_painter.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace arenascope {
namespace {

Tile tileOf(const GalleryModel::Entry& entry) {
    using enum GalleryModel::Verdict;
    // A mark as well as a colour, for those who cannot tell the colours apart.
    const QString mark = entry.verdict == Right ? "✓ " : entry.verdict == Wrong ? "✗ " : "";
    return {entry.row->source, mark + entry.headline,
            entry.mark.text.isEmpty() ? entry.name : entry.mark.text,
            entry.verdict == Wrong || entry.verdict == Error};
}

} // namespace

Gallery::Gallery(Worker& thumbnailer)
    : thumbnails_(thumbnailer), grid_(new QListView), accuracy_(new ElidedLabel(Look::Strong)),
      faults_(new FaultLine("labelFaults")), count_(plainLabel({}, Look::Muted)) {
    grid_->setObjectName("gallery");
    grid_->setAccessibleName(tr("Gallery"));
    grid_->setModel(&order_);
    grid_->setItemDelegate(
        new TilePainter([this](const QModelIndex& index) { return tileOf(order_.entry(index)); },
                        thumbnails_, grid_));
    grid_->setFlow(QListView::LeftToRight);
    grid_->setFrameShape(QFrame::NoFrame);
    grid_->setWrapping(true);
    grid_->setResizeMode(QListView::Adjust);
    grid_->setUniformItemSizes(true);
    grid_->setVerticalScrollMode(QListView::ScrollPerPixel);
    accuracy_->setObjectName("accuracy");

    auto* header = new QHBoxLayout;
    header->addWidget(accuracy_, 1);
    header->addWidget(count_);
    details_ = addButton(header, "scoreDetails", tr("Each class…"), [this] { emit scoreWanted(); });
    showScore({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(header);
    column->addWidget(faults_);
    column->addLayout(makeTools());
    column->addWidget(grid_, 1);

    connect(&thumbnails_, &Thumbnails::made, grid_->viewport(), qOverload<>(&QWidget::update));
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (!current.isValid())
                    return;
                chosen_ = order_.entry(current).row->source;
                emit chosen(chosen_);
            });
}

Gallery::~Gallery() {
    delete grid_; // Before the models that it shows.
}

QLayout* Gallery::makeTools() {
    auto* text = filter_ = new QLineEdit;
    text->setObjectName("galleryFilter");
    text->setPlaceholderText(tr("Filter"));
    text->setAccessibleName(tr("Filter by name or result"));
    text->setToolTip(text->accessibleName());
    auto* subset = subset_ = new QComboBox;
    subset->setObjectName("gallerySubset");
    subset->setAccessibleName(tr("Show"));
    subset->addItems({tr("All"), tr("Wrong"), tr("Errors")});
    auto* key = new QComboBox;
    key->setObjectName("galleryOrder");
    key->setAccessibleName(tr("Sort"));
    key->addItems({tr("By name"), tr("By score"), tr("By class"), tr("By boxes"),
                   tr("By similarity"), tr("Worst first")});

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(text, 1);
    row->addWidget(subset);
    row->addWidget(key);
    QPushButton* reversed = addButton(row, "galleryReverse", "↑↓", [] {});
    reversed->setCheckable(true);
    reversed->setAccessibleName(tr("Reverse the order"));
    reversed->setToolTip(reversed->accessibleName());

    const auto filter = [this, text, subset] {
        order_.keep(static_cast<GalleryOrder::Subset>(subset->currentIndex()), text->text());
        showCount();
    };
    const auto sort = [this, key, reversed] {
        order_.sortBy(static_cast<GalleryOrder::Key>(key->currentIndex()), reversed->isChecked());
        grid_->scrollToTop();
    };
    connect(text, &QLineEdit::textChanged, this, filter);
    connect(subset, &QComboBox::currentIndexChanged, this, filter);
    connect(key, &QComboBox::currentIndexChanged, this, sort);
    connect(reversed, &QPushButton::toggled, this, sort);
    return row;
}

void Gallery::start(const SourceInfo& folder) {
    if (std::exchange(folder_, folder.source) != folder.source) {
        thumbnails_.clear();
        chosen_.clear();
        // Left over from another folder or model, a filter could hide every result.
        filter_->clear();
        subset_->setCurrentIndex(0);
    }
    model_.start(folder);
    showScore({});
    showCount();
}

void Gallery::append(const std::vector<SharedRow>& rows, const PhotoMarks& marks) {
    const int first = model_.rowCount({});
    model_.append(rows, marks);
    for (int row = first; row < model_.rowCount({}) && !grid_->currentIndex().isValid(); ++row) {
        if (chosen_.empty() || model_.entry(row).row->source == chosen_)
            grid_->setCurrentIndex(order_.mapFromSource(model_.index(row)));
    }
    showCount();
}

void Gallery::showScore(const FolderScore& score) {
    accuracy_->setText(score.headline.isEmpty() ? tr("Gallery") : score.headline);
    details_->setVisible(!score.headline.isEmpty());
    faults_->showFaults(score.faults, score.notes);
}

void Gallery::showCount() {
    const int all = model_.rowCount({});
    count_->setText(order_.rowCount() == all
                        ? tr("%Ln image(s)", nullptr, all)
                        : tr("%1 of %2").arg(Units::exact(order_.rowCount()), Units::exact(all)));
}

} // namespace arenascope
