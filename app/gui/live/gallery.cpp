#include "app/gui/live/gallery.h"

#include "app/gui/controls/controls.h"
#include "widgets/labels.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace arenascope {
namespace {

class TilePainter : public QStyledItemDelegate {
public:
    TilePainter(const GalleryOrder& order, Thumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), order_(order), thumbnails_(thumbnails) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {kPicture.width() + 2 * kMargin,
                kPicture.height() + 2 * kMargin + 2 * option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        using enum GalleryModel::Verdict;
        const GalleryModel::Entry& entry = order_.entry(index);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) {
            painter->setPen(QPen(theme().accent, option.state & QStyle::State_HasFocus ? 2 : 1));
            painter->setBrush(blend(theme().card, theme().accent, 0.16));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
        }
        const QRect place(option.rect.topLeft() + QPoint(kMargin, kMargin), kPicture);
        painter->fillRect(place, theme().control);
        if (const QImage image = thumbnails_.get(entry.row->source); !image.isNull()) {
            QRect target({}, image.size().scaled(kPicture, Qt::KeepAspectRatio));
            target.moveCenter(place.center());
            painter->setRenderHint(QPainter::SmoothPixmapTransform,
                                   target.width() < 4 * image.width());
            painter->drawImage(target, image);
        }

        painter->setFont(smallFont(option.font));
        QRect line(place.left(), place.bottom() + 3, place.width(), option.fontMetrics.height());
        const auto write = [&](const QString& text, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(
                line, kOneLine,
                painter->fontMetrics().elidedText(text, Qt::ElideMiddle, line.width()));
            line.translate(0, line.height() - 1);
        };
        // A mark as well as a colour, for those who cannot tell the colours apart.
        const QString mark = entry.verdict == Right ? "✓ " : entry.verdict == Wrong ? "✗ " : "";
        write(mark + entry.headline,
              entry.verdict == Wrong || entry.verdict == Error ? theme().bad : theme().text);
        write(entry.name, theme().muted);
        painter->restore();
    }

private:
    static constexpr QSize kPicture{Thumbnails::kSide / 2, 84};
    static constexpr int kMargin = 4;

    const GalleryOrder& order_;
    Thumbnails& thumbnails_;
};

} // namespace

Gallery::Gallery(Worker& thumbnailer)
    : thumbnails_(thumbnailer), grid_(new QListView), accuracy_(new ElidedLabel(Look::Strong)),
      count_(plainLabel({}, Look::Muted)) {
    grid_->setObjectName("gallery");
    grid_->setAccessibleName(tr("Gallery"));
    grid_->setModel(&order_);
    grid_->setItemDelegate(new TilePainter(order_, thumbnails_, grid_));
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
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(header);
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
    auto* text = new QLineEdit;
    text->setObjectName("galleryFilter");
    text->setPlaceholderText(tr("Filter"));
    text->setAccessibleName(tr("Filter by name or result"));
    text->setToolTip(text->accessibleName());
    auto* subset = new QComboBox;
    subset->setObjectName("gallerySubset");
    subset->setAccessibleName(tr("Show"));
    subset->addItems({tr("All"), tr("Wrong"), tr("Errors")});
    auto* key = new QComboBox;
    key->setObjectName("galleryOrder");
    key->setAccessibleName(tr("Sort"));
    key->addItems(
        {tr("By name"), tr("By score"), tr("By class"), tr("By boxes"), tr("By similarity")});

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
    }
    model_.start(folder);
    showCount();
}

void Gallery::append(const std::vector<SharedRow>& rows) {
    const int first = model_.rowCount({});
    model_.append(rows);
    for (int row = first; row < model_.rowCount({}) && !grid_->currentIndex().isValid(); ++row) {
        if (chosen_.empty() || model_.entry(row).row->source == chosen_)
            grid_->setCurrentIndex(order_.mapFromSource(model_.index(row)));
    }
    showCount();
}

void Gallery::showCount() {
    const QString accuracy = model_.accuracy();
    accuracy_->setText(accuracy.isEmpty() ? tr("Gallery") : accuracy);
    const int all = model_.rowCount({});
    count_->setText(order_.rowCount() == all
                        ? tr("%Ln image(s)", nullptr, all)
                        : tr("%1 of %2").arg(Units::exact(order_.rowCount()), Units::exact(all)));
}

} // namespace arenascope
