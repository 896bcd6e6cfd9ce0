#include "app/gui/live/row_log.h"
#include "engine/jobs/scoring/evaluate.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"
#include "widgets/fact_list.h"
#include "widgets/text.h"

#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTest>
#include <QTextDocument>

namespace arenascope::test {

class GalleryTest : public QObject {
    Q_OBJECT

    QListView& grid() const { return window_->child<QListView>("gallery"); }
    QStringList names() const {
        QStringList shown;
        for (int row = 0; row < grid().model()->rowCount(); ++row)
            shown << grid().model()->index(row, 0).data().toString();
        return shown;
    }

    std::optional<TemporaryFolder> folder_;
    std::optional<LiveWindow> window_;

private slots:
    void init() {
        folder_.emplace();
        folder_->write("1/a.png", readFile(sampleDigit(1)));
        folder_->write("1/stray.png", readFile(sampleDigit(9)));
        folder_->write("4/<b>bold.png", readFile(sampleDigit(4)));
        folder_->write("4/broken.png", "not a picture");
        folder_->write("7/c.png", readFile(sampleDigit(7)));
        window_.emplace();
        auto* order = qobject_cast<QAbstractProxyModel*>(grid().model());
        new QAbstractItemModelTester(order, order);
        new QAbstractItemModelTester(order->sourceModel(), order->sourceModel());
        QVERIFY(window_->open("sample:digits"));
        QVERIFY(window_->playThrough(folder_->path()));
    }

    void cleanup() {
        window_.reset();
        folder_.reset();
    }

    void classFoldersGiveAccuracy() {
        const QString accuracy = window_->child<QLabel>("accuracy").text();
        QVERIFY2(accuracy.startsWith("Top-1 75") && accuracy.contains("top-5"),
                 qPrintable(accuracy));
        QVERIFY(window_->livePage().status().contains("1 unreadable"));
    }

    void itIsFilteredAndSortedByResult() {
        window_->pick("gallerySubset", "Wrong");
        QCOMPARE(names(), QStringList{"1/stray.png"});
        window_->pick("gallerySubset", "Errors");
        QCOMPARE(names(), QStringList{"4/broken.png"});
        window_->pick("gallerySubset", "All");
        window_->pick("galleryOrder", "By class");
        QCOMPARE(names(), QStringList({"1/a.png", "4/<b>bold.png", "7/c.png", "1/stray.png",
                                       "4/broken.png"}));
        window_->click("galleryReverse");
        QCOMPARE(names().front(), "4/broken.png");
        window_->type("galleryFilter", "STRAY");
        QCOMPARE(names(), QStringList{"1/stray.png"});
    }

    void aChosenImageIsShownAndOutlastsANewRecipe() {
        grid().setCurrentIndex(grid().model()->index(4, 0));
        QVERIFY(window_->rest());
        QVERIFY(window_->child<FactList>("liveDetails").text().startsWith("7:"));

        window_->click("editRecipe");
        window_->type("recipeTop", "2");
        QVERIFY(window_->rest());
        QCOMPARE(window_->results().log.rows().front()->prediction.value().top.size(), 2);
        QCOMPARE(grid().currentIndex().data().toString(), "7/c.png");
        QVERIFY(window_->child<QLabel>("accuracy").text().contains("top-5"));
    }

    void theWorstComesFirstAndIsDrawnAsWrongBesideTheTruth() {
        window_->pick("galleryOrder", "Worst first");
        QCOMPARE(names().front(), "1/stray.png");
        grid().setCurrentIndex(grid().model()->index(0, 0));
        QVERIFY(window_->rest());
        const std::vector<OverlayCaption> wrong = window_->results().shown->overlay.captions;
        QVERIFY(wrong.front().text.startsWith("✗ 9"));
        QCOMPARE(wrong.back().text, "truth: 1");
        grid().setCurrentIndex(grid().model()->index(1, 0));
        QVERIFY(window_->rest());
        const OverlayCaption right = window_->results().shown->overlay.captions.front();
        QVERIFY(right.text.startsWith("✓ 1") && right.colour != wrong.front().colour);
    }

    void aFilterDoesNotOutlastItsModel() {
        window_->type("galleryFilter", "no such class");
        window_->pick("gallerySubset", "Errors");
        QVERIFY(window_->open(pathText(sourcePath("resources/samples/digits.onnx"))));
        QVERIFY(window_->playThrough(folder_->path()));
        QCOMPARE(names().size(), 5);
    }

    void aDetectorsFolderIsScoredAsEvaluateScoresIt() {
        const auto model = corpusPath("onnx/yolox-nano.onnx");
        if (!exists(model))
            QSKIP("there is no corpus");
        folder_->write("set/data.yaml", readFile(corpusPath("coco/data.yaml")));
        for (const std::string name : {"000000000009", "000000000025", "000000000030"}) {
            for (const std::string& file :
                 {"images/train2017/" + name + ".jpg", "labels/train2017/" + name + ".txt"})
                folder_->write("set/" + file, readFile(corpusPath("coco") / file));
        }
        QVERIFY(window_->open(pathText(model)) &&
                window_->playThrough(folder_->path() / "set/images"));
        const auto report =
            perform(EvaluateRequest{.model = {model}, .data = {folder_->path() / "set/data.yaml"}});
        const QString expected =
            "mAP " + Units::percent(report.value().board.entries.front().standing->value());
        QVERIFY(window_->child<QLabel>("accuracy").text().startsWith(expected));
        QVERIFY(std::ranges::all_of(window_->prediction().boxes,
                                    [](const Box& box) { return box.scored.score > 0.3F; }));
        QVERIFY(
            std::ranges::any_of(window_->results().shown->overlay.boxes, [](const OverlayBox& box) {
                return box.isDashed && box.label.startsWith("missed");
            }));
    }

    void aNameStaysTextInItsToolTip() {
        QTextDocument document;
        document.setHtml(grid().model()->index(2, 0).data(Qt::ToolTipRole).toString());
        QVERIFY(document.toPlainText().startsWith("4/<b>bold.png"));
    }

    void theGalleryAndTheEditorFitASmallScreen() {
        window_->click("editRecipe");
        QVERIFY(window_->rest());
        QVERIFY(window_->minimumSizeHint().width() <= 1280);
        QVERIFY(window_->minimumSizeHint().height() <= 660);
    }
};

const bool kGallerySuite = addSuite<GalleryTest>("gallery");

} // namespace arenascope::test

#include "gallery_test.moc"
