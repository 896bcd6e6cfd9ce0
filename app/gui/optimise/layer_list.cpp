#include "app/gui/optimise/layer_list.h"

#include "app/gui/session/messages.h"
#include "widgets/labels.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace arenascope {
namespace {

enum LayerRole { ShareRole = Qt::UserRole, FigureRole, PrecisionRole, InFloatRole };

QString sensitivityText(double share) {
    return LayerList::tr("%1% error").arg(Units::number(100 * share));
}

class LayerBarPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem name = option;
        name.rect.setWidth(option.rect.width() * 2 / 5);
        QStyledItemDelegate::paint(painter, name, index);

        const int figure = option.fontMetrics.horizontalAdvance(sensitivityText(0.0000888) + "  ");
        const int precision = option.fontMetrics.horizontalAdvance(LayerList::tr("float")) + 14;
        const QRect rest = option.rect.adjusted(name.rect.width() + 8, 0, -4, 0);
        const double length =
            (rest.width() - figure - precision) * index.data(ShareRole).toDouble();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(index.data(InFloatRole).toBool() ? theme().warning : theme().accent);
        painter->drawRoundedRect(
            QRectF(rest.left(), rest.center().y() - 4, std::max(length, 2.0), 10), 2, 2);
        painter->setPen(theme().muted);
        painter->drawText(rest, kOneLine | Qt::AlignRight, index.data(PrecisionRole).toString());
        painter->drawText(rest.adjusted(0, 0, -precision, 0), kOneLine | Qt::AlignRight,
                          index.data(FigureRole).toString());
        painter->restore();
    }
};

} // namespace

LayerList::LayerList() {
    setObjectName("layerCosts");
    setAccessibleName(tr("What each layer costs in int8"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new LayerBarPainter(this));
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* changed) {
        emit kept(std::string(layers_[row(changed)].name), changed->checkState() == Qt::Checked);
    });
    connect(this, &QListWidget::itemActivated, this, [this](QListWidgetItem* chosen) {
        if (const std::vector<SourceId>& sources = layers_[row(chosen)].sources; !sources.empty())
            emit opened(std::ranges::min(sources));
    });
}

void LayerList::showLayers(const QuantizeReport& report, const std::set<std::string>& keptInFloat) {
    layers_ = report.layers;
    std::erase_if(layers_, [](const auto& layer) { return !layer.sensitivity; });
    std::ranges::stable_sort(layers_, std::greater(), &QuantizeReport::Layer::sensitivity);
    // The items stay, and with them the place that the user has scrolled to.
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(layers_))
        delete takeItem(count() - 1);
    while (count() < std::ssize(layers_))
        addItem(QString());
    for (int place = 0; const QuantizeReport::Layer& layer : layers_) {
        QListWidgetItem& shown = *item(place++);
        const bool isInFloat = report.best && !layer.isInt8;
        const QString figure = sensitivityText(*layer.sensitivity);
        shown.setText(oneLine(qt(layer.name)));
        shown.setCheckState(keptInFloat.contains(layer.name) ? Qt::Checked : Qt::Unchecked);
        shown.setToolTip(plainToolTip(qt(layer.name) + '\n' +
                                      tr("Tick it to keep it in float in the next run.")));
        shown.setData(ShareRole,
                      *layer.sensitivity / std::max(*layers_.front().sensitivity, 1e-12));
        shown.setData(FigureRole, figure);
        shown.setData(PrecisionRole, !report.best ? QString()
                                     : isInFloat  ? tr("float")
                                                  : QString("int8"));
        shown.setData(InFloatRole, isInFloat);
        shown.setData(Qt::AccessibleDescriptionRole, figure);
    }
}

void LayerList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (QPainter painter(viewport()); layers_.empty())
        drawPlaceholder(painter, viewport()->rect(),
                        tr("What each layer costs in int8 will be here."));
}

} // namespace arenascope
