#include "app/gui/optimise/scoreboard_view.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "widgets/bubble_plot.h"
#include "widgets/cards.h"
#include "widgets/plot.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>

namespace arenascope {
namespace {

/// For `Theme::series`: green only for what was handed over.
int colourOf(const QuantizeReport& report, std::size_t index) {
    using enum ScoreboardEntry::Kind;
    const ScoreboardEntry::Kind kind = report.board.entries[index].kind;
    if (report.best == index && !report.file.empty())
        return 2;
    return kind == Original ? 0 : kind == Int8 ? 1 : kind == Bf16 ? 3 : 5;
}

PlotData precisionChart(const Score& score) {
    PlotData data{.series = {{}},
                  .xTitle =
                      ScoreboardView::tr("Precision (%) against recall (%), at an IoU of 0.5")};
    for (double recall = 0; const double precision : score.precisions)
        data.series.front().points.push_back({recall++, 100 * precision});
    for (int recall = 0; recall <= 100; recall += 25)
        data.xTicks.push_back({static_cast<double>(recall), Units::exact(recall)});
    return data;
}

} // namespace

ScoreboardView::ScoreboardView(Worker& thumbnailer)
    : thumbnails_(thumbnailer), chart_(new BubblePlot),
      chartCard_(new Card(tr("Accuracy against latency"), chart_)), tabs_(new QTabBar),
      layers_(new LayerList), precision_(new Plot), photos_(new QListView) {
    chart_->setObjectName("tradeOff");
    table_ = entries_.makeView("scoreboard", QList<int>(12, LinkTable::kShare));
    auto* side = new QVBoxLayout;
    side->addWidget(makeDetails(), 1);
    side->addWidget(makePhotos());
    auto* row = new QHBoxLayout;
    row->addWidget(chartCard_, 11);
    row->addLayout(side, 9);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(kCardGap);
    column->addLayout(row, 1);
    column->addWidget(new Card({}, table_));

    connect(chart_, &BubblePlot::picked, this, &ScoreboardView::choose);
    connect(&entries_, &LinkTable::followed, this, &ScoreboardView::choose);
}

ScoreboardView::~ScoreboardView() {
    qDeleteAll(
        findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); // Before the models that they show.
}

QWidget* ScoreboardView::makeDetails() {
    auto* panels = new QStackedWidget;
    for (const auto& [title, panel] :
         {std::pair<QString, QWidget*>{tr("Layers"), layers_},
          {tr("Classes"), classes_.makeView("classScores", QList<int>(4, LinkTable::kShare))},
          {tr("Confusions"), confusions_.makeView("confusions", QList<int>(3, LinkTable::kShare))},
          {tr("Precision"), precision_}}) {
        tabs_->addTab(title);
        panels->addWidget(panel);
    }
    tabs_->setObjectName("scoreDetailTabs");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    panels->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* heading = new QHBoxLayout;
    heading->addWidget(tabs_);
    heading->addStretch();
    showOnGraph_ =
        addButton(heading, "showOnGraph", tr("Show on the graph"), [this] { emit graphWanted(); });
    connect(tabs_, &QTabBar::currentChanged, panels, &QStackedWidget::setCurrentIndex);

    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(heading);
    column->addWidget(panels, 1);
    return new Card({}, details);
}

QWidget* ScoreboardView::makePhotos() {
    photos_->setObjectName("changedPhotos");
    photos_->setModel(&tileNames_);
    constexpr int kPictureHeight = 54; // Leaves room for the layers in a small window.
    auto* painter =
        new TilePainter([this](const QModelIndex& index) { return tiles_[index.row()]; },
                        thumbnails_, photos_, kPictureHeight);
    photos_->setItemDelegate(painter);
    photos_->setEditTriggers(QListView::NoEditTriggers);
    photos_->setFlow(QListView::LeftToRight);
    photos_->setFrameShape(QFrame::NoFrame);
    photos_->setUniformItemSizes(true);
    photos_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    photos_->setHorizontalScrollMode(QListView::ScrollPerPixel);
    photos_->setFixedHeight(painter->tileSize(fontMetrics()).height() + 10);
    connect(&thumbnails_, &Thumbnails::made, photos_->viewport(), qOverload<>(&QWidget::update));
    return photosCard_ = new Card(tr("Photos"), photos_);
}

void ScoreboardView::showReport(QuantizeReport report, const std::set<std::string>& keptInFloat,
                                const QString& placeholder) {
    constexpr std::size_t kMostRowsInSight = 5;
    const bool layersHaveCome = report_.layers.empty() && !report.layers.empty();
    if (report.board.entries.size() != report_.board.entries.size() || report.best != report_.best)
        picked_.reset();
    report_ = std::move(report);
    placeholder_ = placeholder;
    layers_->showLayers(report_, keptInFloat);
    entries_.show(tableOf(report_.board), [this](std::vector<LinkTable::Row>& rows) {
        for (int index = 0; index < std::ssize(rows); ++index)
            rows[index].target = index;
        if (report_.best && !report_.file.empty())
            rows[*report_.best].cells.front().prepend("✓ ");
    });
    const auto rows = static_cast<int>(std::min(report_.board.entries.size(), kMostRowsInSight));
    auto& table = *qobject_cast<QTableView*>(table_);
    table_->setFixedHeight(table.horizontalHeader()->sizeHint().height() +
                           rows * table.verticalHeader()->defaultSectionSize() + 2);
    table_->parentWidget()->setVisible(rows > 0 && report_.board.entries.front().time);
    choose(static_cast<int>(picked_.value_or(report_.board.entries.size())));
    if (!picked_ && chosen() != nullptr)
        table.scrollTo(
            entries_.index(static_cast<int>(chosen() - report_.board.entries.data()), 0));
    if (layersHaveCome)
        tabs_->setCurrentIndex(Layers);
}

void ScoreboardView::choose(int entry) {
    if (entry < std::ssize(report_.board.entries))
        picked_ = entry;
    showChart();
    showDetails();
    showPhotos();
}

const ScoreboardEntry* ScoreboardView::chosen() const {
    const std::vector<ScoreboardEntry>& entries = report_.board.entries;
    if (entries.empty())
        return nullptr;
    const ScoreboardEntry& entry =
        entries[picked_.value_or(report_.best.value_or(entries.size() - 1))];
    return entry.standing ? &entry : nullptr;
}

void ScoreboardView::showChart() {
    const Scoreboard& board = report_.board;
    BubbleData data{.limitLabel = tr("may lose"),
                    .xTitle = tr("ms at batch %1 on %2; the area is the file's size")
                                  .arg(Units::exact(board.batch), qt(board.backend)),
                    .placeholder = placeholder_,
                    .ceiling = 100};
    std::size_t largest = 1;
    for (const ScoreboardEntry& entry : board.entries)
        largest = std::max(largest, entry.fileBytes.value_or(0));
    for (int index = 0; const ScoreboardEntry& entry : board.entries) {
        if (const QString name = oneLine(translated(entry.name)); entry.standing && entry.time) {
            data.bubbles.push_back({entry.time->ms, 100 * entry.standing->value(),
                                    static_cast<double>(entry.fileBytes.value_or(largest)) /
                                        static_cast<double>(largest),
                                    name, colourOf(report_, index), &entry == chosen(),
                                    joinParts({name, Units::percent(entry.standing->value()),
                                               Units::milliseconds(entry.time->ms)}),
                                    index});
        }
        ++index;
    }
    if (!data.bubbles.empty() && !report_.layers.empty())
        data.limit = data.bubbles.front().y - 100 * report_.maxDrop;
    QString metric = translated(board.metricName());
    if (board.task != ResultKind::Boxes || !board.isLabelled)
        metric = metric.left(1).toUpper() + metric.mid(1);
    chartCard_->setTitle(board.entries.empty() ? tr("Accuracy against latency")
                                               : tr("%1 (%) against latency").arg(metric));
    chart_->setData(std::move(data));
}

void ScoreboardView::showDetails() {
    const ScoreboardEntry* entry = chosen();
    const Score score = entry != nullptr ? entry->standing->score.value_or(Score()) : Score();
    classes_.show(classesTable(report_.board, score));
    confusions_.show(confusionsTable(score));
    precision_->setData(precisionChart(score));
    tabs_->setTabVisible(Classes, !score.classes.empty());
    tabs_->setTabVisible(Confusions, !score.confusions.empty());
    tabs_->setTabVisible(Precision, !score.precisions.empty());
    tabs_->setTabVisible(Layers, !report_.layers.empty() || score.classes.empty());
    tabs_->updateGeometry();
    showOnGraph_->setVisible(report_.best.has_value());
}

void ScoreboardView::showPhotos() {
    const ScoreboardEntry* entry = chosen();
    const auto nameOf = [](const std::string& path) {
        return oneLine(QFileInfo(qt(path)).fileName());
    };
    tiles_.clear();
    if (entry != nullptr && entry->standing->agreement) {
        for (const ChangedAnswer& one : entry->standing->changed)
            tiles_.push_back(
                {one.path,
                 one.before.empty() ? tr("%1 alike").arg(Units::percent(one.agreement))
                                    : oneLine(qt(one.before)),
                 one.after.empty() ? nameOf(one.path) : "→ " + oneLine(qt(one.after))});
        photosCard_->setTitle(
            tr("Changed answers: %1").arg(Units::exact(entry->standing->changedCount)));
    } else {
        for (const WrongAnswer& one : report_.board.worst)
            tiles_.push_back({one.path, nameOf(one.path)});
        photosCard_->setTitle(tr("The worst photos"));
    }
    photosCard_->setNote(entry != nullptr ? oneLine(translated(entry->name)).left(30) : QString());
    photosCard_->setVisible(entry != nullptr && !report_.board.recipe.empty());
    QStringList names;
    for (const Tile& tile : tiles_)
        names << qt(tile.file);
    if (names != tileNames_.stringList())
        tileNames_.setStringList(names);
    photos_->viewport()->update();
}

} // namespace arenascope
