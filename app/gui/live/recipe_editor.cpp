#include "app/gui/live/recipe_editor.h"

#include "app/gui/controls/controls.h"
#include "app/gui/files.h"
#include "app/gui/live/recipe_form.h"
#include "app/gui/live/recipe_values.h"
#include "app/gui/session/messages.h"
#include "engine/vision/recipes/recipe_json.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace arenascope {
namespace {

/// Reaches a member of one of a recipe's sections, to read it or to change it.
template <class Section, class Value>
struct RecipePart {
    Value Section::* member;

    auto& operator()(auto& recipe) const {
        if constexpr (std::is_same_v<Section, Preprocessing>)
            return recipe.preprocessing.*member;
        else if constexpr (std::is_same_v<Section, Decoding>)
            return recipe.decoding.*member;
        else
            return (*recipe.then).*member;
    }
};

template <class Section, class Value>
void addTyped(RecipeForm& form, const RecipeForm::Line& line, Value Section::* member) {
    const RecipePart<Section, Value> part{member};
    form.addText(
        line, [part](const Recipe& recipe) { return typedForm(part(recipe)); },
        [part](Recipe& recipe, const QString& text) { return readTyped(text, part(recipe)); });
}

/// `items` are in the enumerators' order.
template <class Section, class Enum>
void addListed(RecipeForm& form, const RecipeForm::Line& line, Enum Section::* member,
               const QStringList& items) {
    const RecipePart<Section, Enum> part{member};
    form.addChoice(
        line, items, [part](const Recipe& recipe) { return static_cast<int>(part(recipe)); },
        [part](Recipe& recipe, int index) { part(recipe) = static_cast<Enum>(index); });
}

/// The first item stands for none.
template <class Section, class Enum>
void addListed(RecipeForm& form, const RecipeForm::Line& line,
               std::optional<Enum> Section::* member, const QStringList& items) {
    const RecipePart<Section, std::optional<Enum>> part{member};
    form.addChoice(
        line, items,
        [part](const Recipe& recipe) {
            return part(recipe) ? static_cast<int>(*part(recipe)) + 1 : 0;
        },
        [part](Recipe& recipe, int index) {
            part(recipe) = index > 0 ? std::optional(static_cast<Enum>(index - 1)) : std::nullopt;
        });
}

RecipeForm::Getter<bool> gives(ResultKind kind) {
    return [kind](const Recipe& recipe) { return recipe.decoding.kind == kind; };
}

bool hasColumns(const Recipe& recipe) {
    return gives(ResultKind::KeyPoints)(recipe) ||
           (gives(ResultKind::Boxes)(recipe) && recipe.decoding.format == BoxFormat::Ready);
}

bool isFlexible(const Recipe& recipe) {
    return recipe.preprocessing.fit == Fit::Flexible;
}

bool suppresses(const Recipe& recipe) {
    using enum BoxFormat;
    return gives(ResultKind::Boxes)(recipe) &&
           std::ranges::count(std::array{Ready, Detr, Rtdetr, UltralyticsRtdetr},
                              recipe.decoding.format) == 0;
}

bool mayHaveLabels(const Recipe& recipe) {
    return gives(ResultKind::Classes)(recipe) || gives(ResultKind::Boxes)(recipe) ||
           gives(ResultKind::Mask)(recipe) || !recipe.labels.empty();
}

bool hasSecondModel(const Recipe& recipe) {
    return recipe.then.has_value();
}

} // namespace

RecipeEditor::RecipeEditor(RecipeKeeper& keeper)
    : keeper_(keeper), base_(makeChoice("recipeBase")), mistake_(new Banner),
      form_(new RecipeForm) {
    addPreprocessing();
    addDecoding();
    addSecondModel();
    auto* scroller = new QScrollArea;
    scroller->setWidget(form_);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(makeTools());
    column->addWidget(mistake_);
    column->addWidget(scroller, 1);

    connect(form_, &RecipeForm::edited, &keeper, &RecipeKeeper::edit);
    connect(form_, &RecipeForm::mistyped, this, [this](const QString& message) {
        message.isEmpty() ? mistake_->dismiss() : mistake_->present(Banner::Tone::Warning, message);
    });
    connect(&keeper, &RecipeKeeper::changed, this, &RecipeEditor::showRecipe);
    showRecipe();
}

QLayout* RecipeEditor::makeTools() {
    base_->setAccessibleName(tr("Start from"));
    base_->addItem(tr("Suggested"));
    for (const std::string& name : recipeNames())
        base_->addItem(qt(name));
    connect(base_, &QComboBox::activated, this, [this](int index) {
        keeper_.choose(index == 0 ? "" : base_->itemText(index).toStdString());
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(base_, 1);
    addButton(row, "openRecipe", tr("Open…"), [this] {
        askForFile(this, tr("Open a recipe"), tr("Recipes (*.json)"),
                   [this](const QString& file) { keeper_.choose(file.toStdString()); });
    });
    save_ = addButton(row, "saveRecipe", tr("Save…"), [this] { emit saveWanted(); });
    return row;
}

void RecipeEditor::addPreprocessing() {
    using Steps = Preprocessing;
    const QString channels = tr("Give one number, or one for each of three channels.");
    form_->addHeading(tr("Before the model"));
    addListed(*form_, {"recipeFit", tr("Fit")}, &Steps::fit,
              {tr("Stretch"), tr("Crop the centre"), tr("Letterbox"), tr("Pad right and below"),
               tr("Keep each image's shape"), tr("Stretch, then crop")});
    addTyped(*form_,
             {"recipeSides", tr("Sides"),
              tr("Give the short side, and the most that the long one may be, such as 800, 1333."),
              isFlexible},
             &Steps::sides);
    addTyped(*form_,
             {"recipeMultiple", tr("Multiple of"),
              tr("Give the whole number of which each side is a multiple."), isFlexible},
             &Steps::multiple);
    addTyped(*form_,
             {"recipeCrop", tr("Share kept"), tr("Give a share, such as 224/256."),
              [](const Recipe& recipe) { return recipe.preprocessing.crops(); }},
             &Steps::cropFraction);
    addListed(*form_,
              {"recipeRounding",
               tr("Crop as in"),
               {},
               [](const Recipe& recipe) { return recipe.preprocessing.crops(); }},
              &Steps::cropRounding, {"torchvision", "transformers"});
    addTyped(*form_,
             {"recipePadding", tr("Padding"), tr("Give a grey from 0 to 255."),
              [](const Recipe& recipe) {
                  const Fit fit = recipe.preprocessing.fit;
                  return fit == Fit::Letterbox || fit == Fit::Pad;
              }},
             &Steps::padding);
    addListed(*form_, {"recipeFilter", tr("Resizing")}, &Steps::filter,
              {tr("Bilinear (Pillow)"), tr("Bicubic (Pillow)"), tr("Linear (OpenCV)")});
    addListed(*form_, {"recipeOrder", tr("Channels")}, &Steps::order, {"RGB", "BGR"});
    addTyped(*form_,
             {"recipeScale", tr("Scale"),
              tr("Give a number, such as 1/255. A pixel becomes (value × scale − mean) / "
                 "deviation.")},
             &Steps::scale);
    addTyped(*form_, {"recipeMean", tr("Mean"), channels}, &Steps::mean);
    addTyped(*form_, {"recipeDeviation", tr("Deviation"), channels}, &Steps::deviation);
    addListed(*form_, {"recipeLayout", tr("Layout")}, &Steps::layout,
              {tr("By the input's shape"), tr("Channels first"), tr("Channels last")});
    addSize();
}

/// The model, or a size chosen for all pages, may overrule the recipe's.
void RecipeEditor::addSize() {
    const auto isUsed = [this](const Recipe& recipe) {
        return !isFlexible(recipe) || hasFixedSize();
    };
    const auto shown = [this](const Recipe& recipe) {
        const std::optional<RecipeInUse>& inUse = keeper_.inUse();
        const InputSize& asked = recipe.preprocessing.size;
        const bool settled = inUse && (hasFixedSize() || asked == inUse->recipe.preprocessing.size);
        return typedForm(settled ? InputSize(inUse->inputSize) : asked);
    };
    size_ = form_->addText(
        {"recipeSize", tr("Size"),
         tr("Give a height and a width, such as 480×640. Only a model that leaves them open "
            "uses them."),
         isUsed},
        shown, [](Recipe& recipe, const QString& text) {
            return readTyped(text, recipe.preprocessing.size);
        });
}

bool RecipeEditor::hasFixedSize() const {
    return keeper_.inUse() && !keeper_.inUse()->sizeIsOpen;
}

void RecipeEditor::addDecoding() {
    const auto boxes = gives(ResultKind::Boxes);
    const QString count = tr("Give a whole number.");
    form_->addHeading(tr("After the model"));
    addListed(*form_, {"recipeKind", tr("Result")}, &Decoding::kind,
              {tr("Classes"), tr("Boxes"), tr("Mask"), tr("Key points"), tr("Embedding"),
               tr("Image"), tr("Depth"), tr("Statistics")});
    addTyped(*form_, {"recipeTop", tr("Classes listed"), count, gives(ResultKind::Classes)},
             &Decoding::top);
    addListed(*form_, {"recipeActivation", tr("Scores"), {}, gives(ResultKind::Classes)},
              &Decoding::activation, {tr("One class (softmax)"), tr("Several classes (sigmoid)")});
    addListed(*form_, {"recipeFormat", tr("Format"), {}, boxes}, &Decoding::format,
              {tr("Ready-made"), "SSD", "YOLOv5", tr("YOLOv8 and later"), "YOLOX", "YuNet",
               tr("YOLOv8 and later, rotated"), "DETR, YOLOS", "RT-DETR, D-FINE",
               "RT-DETR (Ultralytics)"});
    addTyped(*form_,
             {"recipeOverlap", tr("Overlap"),
              tr("Give the IoU, from 0 to 1, above which the weaker of two boxes goes."),
              suppresses},
             &Decoding::overlap);
    addTyped(*form_, {"recipeMostBoxes", tr("Most boxes"), count, boxes}, &Decoding::mostBoxes);
    addTyped(*form_,
             {"recipeColumns", tr("Columns"),
              tr("List some of left, top, right, bottom, class, score, x, y, z and skip, or "
                 "nothing for the usual order."),
              hasColumns},
             &Decoding::columns);
    addListed(*form_, {"recipeCoordinates", tr("Coordinates"), {}, hasColumns},
              &Decoding::coordinates, {tr("The usual"), tr("Pixels"), tr("Fractions")});
    form_->addPick(
        {"recipeLabels", tr("Labels"), {}, mayHaveLabels},
        {tr("Automatic"), labelSetNames(), tr("Labels (*.txt *.json *.names)")},
        [](const Recipe& recipe) { return recipe.labels; },
        [](Recipe& recipe, const std::string& labels) {
            recipe.labels = labels;
            if (!labels.empty())
                recipe.classNames.clear(); // They would come before a built-in set.
        });
    form_->addPick(
        {"recipeReference", tr("Reference"), tr("A photo with which each embedding is compared"),
         [](const Recipe& recipe) {
             return gives(ResultKind::Embedding)(recipe) || recipe.then ||
                    !recipe.reference.empty();
         }},
        {tr("None")}, [](const Recipe& recipe) { return recipe.reference.string(); },
        [](Recipe& recipe, const std::string& photo) { recipe.reference = photo; });
}

void RecipeEditor::addSecondModel() {
    const auto mayHaveOne = [](const Recipe& recipe) {
        return gives(ResultKind::Boxes)(recipe) || recipe.then;
    };
    form_->addHeading(tr("On each box"), mayHaveOne);
    form_->addPick(
        {"recipeSecond", tr("Second model"), {}, mayHaveOne}, {tr("None"), {}, modelFilter()},
        [](const Recipe& recipe) { return recipe.then ? recipe.then->model : std::string(); },
        [](Recipe& recipe, const std::string& model) {
            if (recipe.then && recipe.then->model == model)
                return;
            recipe.then = model.empty() ? std::nullopt : std::optional(SecondStage{model});
            recipe.reference.clear();
        });
    form_->addPick(
        {"recipeSecondRecipe", tr("Its recipe"), {}, hasSecondModel},
        {tr("Suggested"), recipeNames(), tr("Recipes (*.json)")},
        [](const Recipe& recipe) { return recipe.then->recipe; },
        [](Recipe& recipe, const std::string& choice) {
            if (recipe.then)
                recipe.then->recipe = choice;
        });
    addTyped(*form_,
             {"recipeMargin", tr("Margin"),
              tr("Give the share of the box's size that is added on each side."), hasSecondModel},
             &SecondStage::margin);
    addListed(*form_, {"recipeAlignment", tr("Alignment"), {}, hasSecondModel},
              &SecondStage::alignment, {tr("None"), tr("Eyes level"), tr("Face template")});
    secondNotes_ = form_->addNote(hasSecondModel);
}

void RecipeEditor::showRecipe() {
    const std::string& choice = keeper_.choice();
    base_->setPlaceholderText(oneLine(keeper_.title()));
    base_->setCurrentIndex(choice.empty() ? 0 : base_->findText(qt(choice)));
    save_->setEnabled(keeper_.inUse().has_value());
    QStringList notes;
    if (keeper_.inUse())
        std::ranges::transform(keeper_.inUse()->secondCompileNotices, std::back_inserter(notes),
                               sentence);
    secondNotes_->setText(notes.join(' '));
    mistake_->dismiss();
    form_->setEnabled(keeper_.draft().has_value());
    size_->setEnabled(!hasFixedSize());
    form_->present(keeper_.draft().value_or(Recipe()));
}

} // namespace arenascope
