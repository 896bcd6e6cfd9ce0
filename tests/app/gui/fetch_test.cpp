#include "app/gui/fetch_dialog.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/live/live_page.h"
#include "app/gui/live/source_bar.h"
#include "tests/app/gui/live_driver.h"
#include "tests/engine/hub/server/hub_server.h"
#include "tests/widgets/support/suites.h"
#include "widgets/cards.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace arenascope::test {

class FetchTest : public QObject {
    Q_OBJECT

    QString listedPath() const { return pathText(environment_->cache() / "tiny.onnx"); }
    Banner& banner() const { return *window_->findChild<FetchDialog*>()->findChild<Banner*>(); }
    void takeBannersOffer() const { banner().findChild<QPushButton*>()->click(); }

    std::optional<HubServer> server_;
    std::optional<HubEnvironment> environment_;
    std::optional<DrivenWindow> window_;
    std::optional<FakeCamera> camera_;

private slots:
    void init() {
        server_.emplace();
        server_->add("model.onnx", readFile(sourcePath("resources/samples/digits.onnx")));
        environment_.emplace(*server_, "model.onnx");
        window_.emplace();
        camera_.emplace(window_->livePage(), std::vector{sampleDigit(7)});
        window_->click("get a model");
    }

    void cleanup() {
        window_.reset();
        environment_.reset();
        server_.reset();
    }

    void oneClickLeadsToTheCamera() {
        window_->click("get tiny");
        QTRY_COMPARE_WITH_TIMEOUT(window_->openSource(), listedPath(), kPatienceMs);
        QCOMPARE(&window_->currentPage(), &window_->livePage());
        QTRY_VERIFY_WITH_TIMEOUT(window_->livePage().results().shown.has_value(), kPatienceMs);
        QCOMPARE(window_->livePage().results().shown->frame.source, "camera:2");
        QCOMPARE(window_->livePage().recipe().title(), "tiny.recipe.json");
        QVERIFY(!window_->livePage().results().shown->overlay.captions.empty());
        QTRY_VERIFY(window_->findChild<FetchDialog*>() == nullptr);
    }

    void aRepositoryOffersItsFilesAndOnlyOpens() {
        server_->add("a.onnx", "\x08\x07");
        auto& field = window_->child<QLineEdit>("repository");
        QTest::keyClicks(&field, "owner/model\r");
        auto& files = window_->child<QComboBox>("repository file");
        QTRY_COMPARE_WITH_TIMEOUT(files.count(), 2, kPatienceMs);
        files.setCurrentText("model.onnx");
        window_->click("get repository");
        QTRY_VERIFY_WITH_TIMEOUT(window_->openSource().endsWith("/model.onnx"), kPatienceMs);
        QCOMPARE(&window_->currentPage(), &window_->graphPage());
    }

    void anErrorShowsInPlaceWithARetry() {
        server_->expect({{.status = 404}});
        window_->click("get tiny");
        QTRY_VERIFY_WITH_TIMEOUT(banner().text().contains("404"), kPatienceMs);
        takeBannersOffer();
        QTRY_COMPARE_WITH_TIMEOUT(window_->openSource(), listedPath(), kPatienceMs);
    }

    void withNoCameraACardEndsOnBoxesThatMove() {
        if (!exists(corpusPath("onnx")))
            QSKIP("there is no corpus");
        window_->click("leave");
        // Our own list, with this server in the place of GitHub.
        auto list = Json::parse(readFile(sourcePath("resources/models.json")));
        server_->add("yunet.onnx", readFile(corpusPath("onnx/yunet-s-dynamic.onnx")));
        list["models"][0]["url"] =
            Json::parse(readFile(server_->writeList("yunet.onnx")))["models"][0]["url"];
        const TemporaryFolder folder;
        environment_->set("ARENASCOPE_MODEL_LIST", folder.write("models.json", list.dump()));
        window_->livePage().sources().setDevices({.list = [] { return std::vector<Camera>(); }});

        window_->click("try yunet");
        const auto faceAfter = [&](Index frame) {
            const auto& shown = window_->livePage().results().shown;
            return shown && shown->frame.index > frame && shown->overlay.boxes.size() == 1
                       ? shown->overlay.boxes[0].area
                       : QRectF();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!faceAfter(0).isEmpty(), kPatienceMs);
        const QRectF first = faceAfter(0);
        QTRY_VERIFY_WITH_TIMEOUT(!faceAfter(0).isEmpty() &&
                                     std::abs(faceAfter(0).left() - first.left()) > 10,
                                 kPatienceMs);
        QVERIFY(window_->child<QPushButton>("loop").isChecked() && window_->close());
    }

    void withNoNetworkTheBuiltInSampleIsOffered() {
        environment_->set("HF_HUB_OFFLINE", "1");
        window_->click("get tiny");
        QTRY_VERIFY_WITH_TIMEOUT(banner().text().contains("could not be downloaded"), kPatienceMs);
        window_->click("try the sample");
        QTRY_COMPARE_WITH_TIMEOUT(window_->livePage().results().log.rows().size(), 10, kPatienceMs);
    }

    void aStalledDownloadIsCancelledAndResumed() {
        server_->expect({{.stallAfter = 500}});
        window_->click("get tiny");
        QTRY_COMPARE_WITH_TIMEOUT(server_->fileRequests().size(), 1, kPatienceMs);
        window_->click("leave");
        QVERIFY(banner().text().contains("Cancelled"));
        takeBannersOffer();
        QTRY_COMPARE_WITH_TIMEOUT(window_->openSource(), listedPath(), kPatienceMs);
    }

    void theWindowDoesNotWaitForAStalledDownload() {
        server_->expect({{.stallAfter = 500}});
        window_->click("get tiny");
        QTRY_COMPARE_WITH_TIMEOUT(server_->fileRequests().size(), 1, kPatienceMs);
        QElapsedTimer timer;
        timer.start();
        window_.reset();
        QVERIFY(timer.elapsed() < 15'000); // A silent connection is given up after twice that.
    }
};

const bool kFetchSuite = addSuite<FetchTest>("fetch");

} // namespace arenascope::test

#include "fetch_test.moc"
