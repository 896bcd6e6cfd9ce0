#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/fetch_dialog.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/languages.h"
#include "app/gui/optimise/optimise_page.h"
#include "app/gui/session/messages.h"
#include "engine/results/results_file.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"
#include "tests/widgets/support/suites.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QStyleOptionComboBox>
#include <QTableView>
#include <QTest>
#include <QTranslator>

#include <clocale>

namespace arenascope::test {
namespace {

constexpr auto kGerman = "de_DE.UTF-8";

bool isClipped(const QComboBox& choice) {
    QStyleOptionComboBox option;
    option.initFrom(&choice);
    return choice.fontMetrics().horizontalAdvance(choice.currentText()) >
           choice.style()
               ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &choice)
               .width();
}

/// The titles of the columns that cut a cell short, or that are among the first `needed` and
/// lie past the table's edge.
QStringList clippedColumnsOf(const QTableView& table, int needed) {
    QStringList titles;
    for (int column = 0; column < table.model()->columnCount(); ++column)
        if (table.columnWidth(column) <
                static_cast<const QAbstractItemView&>(table).sizeHintForColumn(column) ||
            (column < needed && table.columnViewportPosition(column) + table.columnWidth(column) >
                                    table.viewport()->width()))
            titles << table.model()->headerData(column, Qt::Horizontal).toString();
    return titles;
}

/// The texts of the labels, buttons and choices in sight that have less room than they need.
QStringList clippedIn(const QWidget& window) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList texts;
    constexpr int kFieldMargins = 24;
    for (const QLineEdit* field : window.findChildren<QLineEdit*>())
        if (field->isVisible() && field->fontMetrics().horizontalAdvance(field->placeholderText()) >
                                      std::max(field->width() - kFieldMargins, 0))
            texts << field->placeholderText();
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const bool givesWay = dynamic_cast<const ElidedLabel*>(widget) != nullptr ||
                              widget->property("wordWrap").toBool();
        if ((widget->inherits("QLabel") || widget->inherits("QPushButton")) && !givesWay &&
            widget->isVisible() && widget->width() < widget->sizeHint().width())
            texts << widget->property("text").toString();
        if (const auto* choice = qobject_cast<const QComboBox*>(widget);
            choice != nullptr && choice->isVisible() && isClipped(*choice))
            texts << choice->currentText();
    }
    return texts;
}

/// Saves all that the window can, and returns the files' contents by their names.
QMap<QString, QByteArray> everyFileOf(LiveWindow& window) {
    const TemporaryFolder folder;
    const auto named = [&](const char* name) {
        window.rests();
        return folder.path() / name;
    };
    SweepView& sweep = window.benchmarkPage().sweepView();
    sweep.save(pathText(named("results.json")));
    for (const char* name : {"results.csv", "results.svg", "results.html"})
        sweep.exportTo(pathText(named(name)));
    window.graphPage().exportTo(pathText(named("graph.svg")));
    for (const auto& [button, name] : {std::pair{"saveLayers", "layers.csv"},
                                       {"saveRows", "rows.csv"},
                                       {"saveRows", "rows.jsonl"},
                                       {"saveRecipe", "digits.recipe.json"}}) {
        window.click(button);
        window.nameFile(named(name));
    }
    Preferences preferences(pathText(named("window.ini")));
    preferences.inputSizes["/a.onnx"].dims["width"] = 12'345;
    preferences.recipes["/a.onnx"] = qt(window.livePage().recipe().choice());
    preferences.save();

    QMap<QString, QByteArray> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        files[pathText(entry.path().filename())] = QByteArray::fromStdString(readFile(entry));
    return files;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

    TemporaryFolder locales_;

    QString outputUnder(const char* locale, const QStringList& arguments) const {
        QProcess process;
        process.setEnvironment(
            {"LOCPATH=" + pathText(locales_.path()), QString("LC_ALL=") + locale});
        process.start(QCoreApplication::applicationDirPath() + "/../bin/arenascope", arguments);
        process.waitForFinished(kPatienceMs);
        return process.readAllStandardOutput() + process.readAllStandardError();
    }

private slots:
    void initTestCase() {
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8",
                                                 pathText(locales_.path() / kGerman)}),
                 0);
        applyTheme(ThemeChoice::Dark);
    }

    void cleanup() {
        qunsetenv("LOCPATH");
        neutraliseCLocale();
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    }

    void theFirstPreferenceWithACatalogueWins() {
        QCOMPARE(bestLanguage({"fr-FR", "de-AT", "en"}), "de");
        QCOMPARE(bestLanguage({"en-GB", "de"}), "en");
        QCOMPARE(bestLanguage({"zh-SG"}), "zh_CN");
        QCOMPARE(bestLanguage({"zh-TW"}), "en");
    }

    void theFlagWinsOverTheSystem() {
        QVERIFY(outputUnder(kGerman, {"--help"}).contains("Optionen"));
        QVERIFY(outputUnder(kGerman, {"--help", "--language", "en"}).contains("Print this help"));
        QVERIFY(outputUnder("C.UTF-8", {"--help", "--language", "zh_CN"}).contains("帮助"));
        QVERIFY(outputUnder("C.UTF-8", {"--language", "xx"}).contains("is not a language"));
    }

    void theMenuMarksMachineTranslationsAndRemembersTheChoice() {
        const TemporaryFolder folder;
        const QString file = pathText(folder.path() / "window.ini");
        const DrivenWindow window{Preferences(file)};
        QAction* german = window.child<QMenu>("languages").actions().at(1);
        QCOMPARE(german->text(), "Deutsch (machine-translated)");
        german->trigger();
        QCOMPARE(Preferences(file).language, "de");
    }

    void qtsOwnButtonsFollow() {
        installLanguage("de");
        const QDialogButtonBox box(QDialogButtonBox::Cancel);
        QCOMPARE(box.buttons().front()->text(), "Abbrechen");
    }

    void theListedModelsTasksFollow() {
        installLanguage("de");
        Worker worker;
        const FetchDialog dialog(worker, nullptr);
        QStringList texts;
        for (const QLabel* label : dialog.findChildren<QLabel*>())
            texts << label->text();
        QVERIFY2(!texts.filter("Gesichter").isEmpty(), qPrintable(texts.join('|')));
    }

    void anErrorInsideAMessageIsTranslatedToo() {
        installLanguage("de");
        const Error inner{.message = Message("cannot write the file: {}", systemReason(EACCES)),
                          .file = "my models/a.onnx",
                          .node = "conv 1"};
        const QString text =
            translated(Message("a setting failed in a process of its own: {}", inner));
        QVERIFY2(text.endsWith(translated(inner)), qPrintable(text));
        for (const char* english : {"setting", "node", "cannot", "denied"})
            QVERIFY2(!text.contains(english), qPrintable(text));
    }

    void aSettingInsideAMessageIsTranslatedToo() {
        installLanguage("zh_CN");
        const QString text =
            translated(Message("{}, looped", lineName(Setting{"cpu", 2, {{"width", 64}}})));
        QVERIFY2(text.contains("width=64") && !text.contains("threads") && !text.contains("looped"),
                 qPrintable(text));
    }

    void aSavedWarningIsTranslatedToo() {
        installLanguage("de");
        const TemporaryFolder folder;
        const Message warning("a setting failed in a process of its own: {}", cancelled().value());
        must(saveResults(folder.path() / "a.json", {.warnings = {warning}}));
        const Message read = must(readResults(folder.path() / "a.json")).warnings.at(0);
        QCOMPARE(read.text(), warning.text());
        QCOMPARE(translated(read), translated(warning));
        QVERIFY(!translated(read).contains("setting"));
    }

    void anErrorNamesAControlAndNoFlag() {
        installLanguage("en");
        ModelWriter writer;
        writer.input("x", {1});
        writer.graph().inputs[0].shape.reset();
        const Error error = compile(writer.finish({writer.node("Relu", {"x"})})).error();
        QVERIFY(qt(error.text()).endsWith("--shape"));
        QVERIFY2(translated(error).contains("Input sizes"), qPrintable(translated(error)));
    }

    void nothingIsClippedOnASmallScreen_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void nothingIsClippedOnASmallScreen() {
        QFETCH(QString, language);
        installLanguage(language);
        LiveWindow window;
        QCOMPARE(clippedIn(window).join('|'), "");
        QVERIFY(window.open("sample:digits"));
        window.click("editRecipe");
        QVERIFY(window.playThrough(sampleDigit(0).parent_path()));
        window.optimisePage().makeFaster();
        QVERIFY(window.rests());
        for (const PageId page :
             {PageId::Live, PageId::Graph, PageId::Memory, PageId::Optimise, PageId::Benchmark}) {
            window.showPage(page);
            QCOMPARE(clippedIn(window).join('|'), "");
        }
        window.session().setBackend(window.session().usableBackends().back());
        QVERIFY(window.settle());
        window.child<QComboBox>("against").setCurrentIndex(1);
        window.child<QComboBox>("duration").setCurrentIndex(0);
        window.child<QLineEdit>("batches").setText("1, 2");
        window.click("sweep");
        QVERIFY(window.rests());
        QCOMPARE(clippedIn(window).join('|'), "");
        constexpr int kUpToOutputs = 9;
        QCOMPARE(clippedColumnsOf(window.child<QTableView>("points"), kUpToOutputs).join('|'), "");
        for (const char* tab : {"capacityTab", "replayTab", "layersTab"}) {
            window.click(tab);
            QCOMPARE(clippedIn(window).join('|'), "");
        }
        QCOMPARE(window.size(), QSize(1280, 720));
    }

    void filesAreTheSameInGerman() {
        installLanguage("en");
        LiveWindow window;
        QVERIFY(window.open("sample:digits"));
        window.click("editRecipe");
        QVERIFY(window.playThrough(sampleDigit(0).parent_path()));
        window.type("recipeMean", "0.25");
        QVERIFY(window.rest());
        window.startSweep("1, 2", "0.1 s");
        window.child<QLineEdit>("latencyBudget").setText("1.5");
        window.child<QLineEdit>("memoryBudget").setText("2.5GB");
        QVERIFY(window.rests());
        const QMap<QString, QByteArray> english = everyFileOf(window);
        const QString command = window.command();
        QCOMPARE(english.size(), 10);

        qputenv("LOCPATH", locales_.path().c_str());
        // NOLINTNEXTLINE(concurrency-mt-unsafe)
        QVERIFY(std::setlocale(LC_ALL, kGerman) != nullptr);
        installLanguage("de");
        QCOMPARE(std::to_string(0.5), "0,500000");
        QCOMPARE(Units::number(0.5), "0,500");
        window.child<QLineEdit>("latencyBudget").setText("1,5");
        window.child<QLineEdit>("memoryBudget").setText("2,5GB");
        const QMap<QString, QByteArray> german = everyFileOf(window);
        for (auto file = english.begin(); file != english.end(); ++file)
            QVERIFY2(german.value(file.key()) == *file, qPrintable(file.key()));
        QCOMPARE(window.command(), command);

        neutraliseCLocale();
        QCOMPARE(std::to_string(0.5), "0.500000");
        QCOMPARE(std::generic_category().message(EACCES), "Permission denied");
    }

    void theProgramExportsTheSameGraphInGerman() {
        const TemporaryFolder folder;
        for (const char* locale : {"C.UTF-8", kGerman})
            outputUnder(locale, {"sample:char-rnn", "--export-graph",
                                 pathText(folder.path() / locale) + ".svg"});
        const std::string english = readFile(folder.path() / "C.UTF-8.svg");
        QVERIFY(english.find("input") != std::string::npos);
        QVERIFY(readFile(folder.path() / "de_DE.UTF-8.svg") == english);
    }
};

const bool kLanguagesSuite = addSuite<LanguagesTest>("languages");

} // namespace arenascope::test

#include "languages_test.moc"
