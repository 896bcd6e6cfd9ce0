#include "app/gui/launch.h"
#include "app/gui/live/recipe_values.h"
#include "engine/vision/recipes/recipe_json.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"
#include "widgets/frame_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace arenascope::test {

class RecipeTest : public QObject {
    Q_OBJECT

    QString preferencesFile() const { return pathText(folder_->path() / "window.ini"); }
    const Recipe& inUse() const { return window_->livePage().recipe().inUse().value().recipe; }

    bool startEditing(const QString& model = "sample:digits") {
        window_.emplace(Preferences(preferencesFile()));
        if (!window_->open(model) || !window_->playThrough(sampleDigit(3)))
            return false;
        window_->click("editRecipe");
        return true;
    }

    bool pickFile(const QString& choice, const std::filesystem::path& file) {
        window_->pick(choice, "From a file…");
        window_->nameFile(file);
        return window_->rest();
    }

    std::optional<TemporaryFolder> folder_;
    std::optional<LiveWindow> window_;

private slots:
    void init() { folder_.emplace(); }

    void cleanup() {
        window_.reset();
        folder_.reset();
    }

    void anEditShowsAtOnceOnASingleImage() {
        QVERIFY(startEditing());
        const QImage seen = window_->child<FrameView>("liveInput").image();
        QCOMPARE(seen.size(), QSize(16, 16));
        window_->pick("recipeFit", "Crop the centre");
        window_->type("recipeCrop", "1/2");
        window_->pick("recipeKind", "Statistics");
        QVERIFY(window_->rest());
        QVERIFY(window_->child<FrameView>("liveInput").image() != seen);
        QVERIFY(window_->child<QLabel>("liveInputCaption").text().endsWith("cropped"));
        QCOMPARE(window_->prediction().outputs.size(), 1);
        QCOMPARE(window_->results().log.rows().size(), 1);
        QVERIFY(window_->results().log.rows().front()->prediction.value().top.empty());
    }

    void anEditShowsOnAPausedFrame() {
        QVERIFY(startEditing());
        const FakeCamera camera(window_->livePage(), {sampleDigit(5)});
        window_->livePage().play("camera:0");
        QVERIFY(window_->awaitFrames(3));
        window_->click("pause");
        window_->type("recipeTop", "2");
        QVERIFY(window_->rest());
        const Index frame = window_->results().shown->frame.index;
        window_->type("recipeTop", "9");
        QVERIFY(window_->rest());
        QCOMPARE(window_->prediction().top.size(), 9);
        QCOMPARE(window_->results().shown->frame.index, frame);
    }

    void aRefusedEditLeavesTheRecipeInUse() {
        QVERIFY(startEditing());
        const QString deviation = window_->child<QLineEdit>("recipeDeviation").text();
        window_->type("recipeDeviation", "0");
        QVERIFY(window_->rest());
        QVERIFY2(window_->banners().contains("must not be 0"), qPrintable(window_->banners()));
        QCOMPARE(window_->prediction().top.at(0).index, 3);
        QVERIFY(window_->takeOffer("Keep the one in use"));
        QCOMPARE(window_->child<QLineEdit>("recipeDeviation").text(), deviation);

        window_->type("recipeMean", "1, two");
        QVERIFY2(window_->banners().startsWith("Mean cannot be"), qPrintable(window_->banners()));
    }

    void aGuessSaysSoUntilWhatWasGuessedIsEdited() {
        QVERIFY(startEditing("sample:resnet18"));
        QVERIFY(window_->banners().contains("guess"));
        window_->type("recipeTop", "3");
        QVERIFY(window_->rest());
        QVERIFY(window_->child<QPushButton>("editRecipe").text().contains("guess"));
        window_->pick("recipeOrder", "BGR");
        QVERIFY(window_->rest());
        QVERIFY(!window_->banners().contains("guess"));
    }

    void labelsComeFromAFileThatFits() {
        QVERIFY(startEditing());
        QVERIFY(pickFile("recipeLabels", folder_->write("few.txt", "a\nb\n")));
        QVERIFY2(window_->banners().contains("2 labels"), qPrintable(window_->banners()));
        QVERIFY(pickFile("recipeLabels",
                         folder_->write("ten.txt", "a\nb\nc\n<i>three</i>\ne\nf\ng\nh\ni\nj\n")));
        QCOMPARE(window_->banners(), "");
        QVERIFY(window_->headline().startsWith("<i>three</i>"));
    }

    void embeddingsAreComparedWithAReferencePhoto() {
        QVERIFY(startEditing());
        window_->pick("recipeKind", "Embedding");
        QVERIFY(pickFile("recipeReference", sampleDigit(3)));
        QCOMPARE(window_->child<FrameView>("liveFrame").overlay().captions.at(0).text,
                 "similarity 1.00");
        QVERIFY(pickFile("recipeReference", sampleDigit(4)));
        QVERIFY(window_->prediction().similarity.value() < 0.9F);
    }

    void aRecipeIsSavedAndOpened() {
        QVERIFY(startEditing());
        window_->type("recipeTop", "7");
        QVERIFY(window_->rest());
        const auto file = folder_->path() / "mine.json";
        window_->click("saveRecipe");
        window_->nameFile(file);
        QTRY_VERIFY_WITH_TIMEOUT(exists(file), kPatienceMs);
        window_->pick("recipeBase", "Suggested");
        QVERIFY(window_->rest());
        QCOMPARE(window_->child<QLineEdit>("recipeTop").text(), "5");

        window_->click("openRecipe");
        window_->nameFile(file);
        QVERIFY(window_->rest());
        QCOMPARE(window_->prediction().top.size(), 7);
        QVERIFY(window_->command().contains("--recipe " + pathText(file)));
    }

    void eachModelKeepsItsRecipe() {
        QVERIFY(startEditing());
        window_->type("recipeTop", "7");
        QVERIFY(window_->rest());
        window_->close();
        QVERIFY(startEditing());
        QCOMPARE(inUse().decoding.top, 7);
        QVERIFY(window_->open(pathText(sourcePath("resources/samples/digits.onnx"))));
        QVERIFY(window_->rest());
        QCOMPARE(inUse().decoding.top, 5);
    }

    void aRememberedFileThatIsGoneYieldsToTheSuggestion() {
        Preferences preferences(preferencesFile());
        preferences.recipes["sample:digits"] = pathText(folder_->path() / "gone.json");
        window_.emplace(preferences);
        QVERIFY(window_->open("sample:digits"));
        QVERIFY(!window_->playThrough(sampleDigit(3)));
        QVERIFY2(window_->banners().contains("gone.json"), qPrintable(window_->banners()));
        QCOMPARE(window_->prediction().top.at(0).index, 3);
    }

    void theFlagHoldsForOneStart() {
        const auto file = folder_->write(
            "two.json", R"({"version": 1, "decoding": {"kind": "classes", "top": 2}})");
        window_.emplace(Preferences(preferencesFile()));
        Launch::parse({"arenascope", "sample:digits", "--recipe", pathText(file), "--source",
                       pathText(sampleDigit(3))})
            ->applyTo(*window_);
        QVERIFY(window_->rest());
        QCOMPARE(window_->prediction().top.size(), 2);
        window_->close();
        QVERIFY(Preferences(preferencesFile()).recipes.empty());
    }

    void storedRecipesAreRead() {
        const Preferences preferences(
            pathText(sourcePath("tests/app/gui/data/preferences-v1-recipes.ini")));
        QCOMPARE(preferences.recipes.value("/models/faces.onnx"), "yunet");
        QCOMPARE(parseRecipe(preferences.recipes.value("sample:digits").toStdString())
                     .value()
                     .decoding.top,
                 3);
        QCOMPARE(preferences.inputSizes.value("/models/faces.onnx").dims.at("height"), 320);
    }

    void valuesAreReadAsPeopleTypeThem() {
        std::array<float, 3> channels{};
        QVERIFY(readTyped("[0.485, 0.456 0.406]", channels));
        QCOMPARE(typedForm(channels), "0.485, 0.456, 0.406");
        QVERIFY(readTyped("1/127.5", channels));
        for (const char* wrong : {"", "1 2", "1/0", "nan", "0,5"})
            QVERIFY2(!readTyped(wrong, channels), wrong);
        QCOMPARE(typedForm(channels), "1/127.5");

        InputSize size;
        QVERIFY(readTyped("480 X 640", size) && !readTyped("480", size));
        QCOMPARE(typedForm(size), "480×640");
        std::vector<Column> columns;
        QVERIFY(readTyped("Score left", columns) && !readTyped("middle", columns));
        QCOMPARE(typedForm(columns), "score, left");
    }
};

const bool kRecipeSuite = addSuite<RecipeTest>("recipe");

} // namespace arenascope::test

#include "recipe_test.moc"
