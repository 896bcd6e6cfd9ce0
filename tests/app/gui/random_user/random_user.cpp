#include "tests/app/gui/random_user/random_user.h"

#include "app/gui/activity_bar.h"
#include "app/gui/fetch_dialog.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/languages.h"
#include "app/gui/optimise/optimise_page.h"
#include "app/gui/session/measurements.h"
#include "app/gui/session/messages.h"
#include "widgets/graph_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

namespace arenascope::test {
namespace {

void announce(const QString& action, const QObject* target = nullptr) {
    QString line = action;
    if (target != nullptr)
        line += QString(" [%1 %2]").arg(target->metaObject()->className(), target->objectName());
    std::fprintf(stderr, "%s\n", qPrintable(line));
}

QString inRepository(const char* path) {
    return pathText(sourcePath(path));
}

} // namespace

RandomUser::RandomUser(quint32 seed) : random_(seed) {
    const auto write = [this](const std::string& name, std::string_view bytes) {
        return pathText(folder_.write(name, bytes));
    };
    const std::string digits = readFile(sourcePath("resources/samples/digits.onnx"));
    models_ = {"sample:digits",
               "sample:digits",
               "sample:char-rnn",
               write("digits.onnx", digits),
               write("unknown.onnx",
                     QByteArray::fromStdString(digits).replace("Relu", "Nope").toStdString()),
               inRepository("tests/app/cli/data/colours.onnx"),
               inRepository("tests/app/cli/data/fixed_batch.onnx"),
               inRepository("tests/app/cli/data/two_inputs.onnx"),
               inRepository("tests/app/gui/data/pooling-symbol.json")};
    badModels_ = {write("cut.onnx", digits.substr(0, digits.size() / 2)), write("empty.onnx", ""),
                  write("text-symbol.json", "{\"nodes\": ["),
                  pathText(folder_.path() / "missing.onnx")};

    for (int image = 0; image < 200; ++image)
        write("many/" + toText(image % 3) + "/" + toText(image) + ".png",
              readFile(sampleDigit(image % 10)));
    sources_ = {inRepository("resources/samples/digits"), pathText(folder_.path() / "many"),
                pathText(sampleDigit(3)), write("many/broken.png", "not a picture")};
    files_ = models_ + badModels_ + sources_;
    files_ << inRepository("resources/recipes/yunet.json")
           << inRepository("tests/app/cli/data/input_0.npy");
    applyTheme(ThemeChoice::Dark);
    startWindow();
}

void RandomUser::startWindow() {
    window_.reset();
    const Preferences preferences(pathText(folder_.path() / "window.ini"));
    installLanguage(preferences.language);
    window_ = std::make_unique<DrivenWindow>(preferences);
    // No real camera or address is ever opened.
    const FakeCamera camera(window_->livePage(), {sampleDigit(1), sampleDigit(2)});
    for (const QTableView* table : window_->findChildren<QTableView*>())
        new QAbstractItemModelTester(table->model(), table->model());
}

template <class Widget>
Widget* RandomUser::anyOnOffer(const QWidget& within) {
    QList<Widget*> widgets = within.findChildren<Widget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != within.window();
    });
    return oneOf(widgets);
}

QString RandomUser::act() {
    using User = RandomUser;
    const std::initializer_list<std::pair<int, void (User::*)()>> weights{
        {5, &User::openModel},       {8, &User::switchPage},     {3, &User::switchBackend},
        {24, &User::pressButton},    {8, &User::useMenu},        {6, &User::chooseItem},
        {6, &User::moveSlider},      {2, &User::stepNumber},     {4, &User::typeText},
        {8, &User::pressKey},        {10, &User::clickAnywhere}, {4, &User::sweep},
        {4, &User::playFolder},      {3, &User::cancel},         {8, &User::wait},
        {1, &User::close},           {4, &User::switchModel},    {3, &User::closeModel},
        {1, &User::changeModelFile}, {4, &User::optimise},       {3, &User::playLoad},
        {5, &User::editGraph},       {3, &User::useProject},     {3, &User::playSideBySide}};
    QList<void (User::*)()> actions;
    for (const auto& [weight, action] : weights)
        actions.insert(actions.size(), weight, action);

    if (QDialog* dialog = openDialog())
        answer(*dialog);
    else if (window_->session().document() == nullptr && below(3) == 0)
        openModel();
    else
        (this->*oneOf(actions))();

    // Before any event is handled, since a program's event loop ends with its window.
    const auto restartIfClosed = [this] {
        if (window_->isVisible())
            return true;
        const bool stopped = std::ranges::none_of(window_->findChildren<Job*>(), &Job::running);
        announce("start again");
        startWindow();
        return stopped;
    };
    if (!restartIfClosed())
        return "work goes on in a window that has closed";
    QTest::qWait(below(8));
    restartIfClosed();

    if (window_->session().document() == nullptr)
        return window_->session().compiled() || window_->livePage().playing()
                   ? "a closed model is still in use"
                   : QString();
    if (!window_->session().workspace().contains(window_->session().model()))
        return "the model on show is not in the workspace";
    if (badModels_.contains(window_->openSource()))
        return "a broken model is open";
    const auto& compiled = window_->session().compiled();
    if (compiled && compiled->program().model != window_->session().document()->inspection.model)
        return "the program is another model's";
    return window_->command().isEmpty() == window_->currentPage().request().has_value()
               ? "there is no command"
               : QString();
}

QString RandomUser::tourThePages() {
    constexpr int kMostTries = 50;
    Session& session = window_->session();
    const QScopedValueRollback onTour(isOnTour_, true);
    if (!window_->open("sample:digits"))
        return "the digits do not open";
    const SharedModel digits = session.model();
    const std::optional<QuantizeReport>& board = digits->state<ModelOptimisation>()->report;
    const std::optional<ShownFrame>& shown = window_->livePage().results().shown;
    struct Stop {
        const char* name;
        void (RandomUser::*action)();
        std::function<bool()> isReached;
    };
    for (const Stop& stop : std::initializer_list<Stop>{
             {"int8", &RandomUser::optimise, [&] { return board && !board->layers.empty(); }},
             {"a load", &RandomUser::playLoad,
              [&] { return digits->state<ModelCapacity>()->hasResults(); }},
             {"two sides", &RandomUser::playSideBySide, [&] { return shown && shown->beside; }},
             {"an edit", &RandomUser::editGraph, [&] { return session.model()->isEdited(); }},
             {"a switch", &RandomUser::switchModel, [&] { return session.model() != digits; }},
             {"a project", &RandomUser::useProject,
              [&] { return !session.workspace().contains(digits); }}}) {
        session.switchTo(digits);
        for (int tries = 0; awaitWork(), !stop.isReached(); ++tries) {
            if (tries == kMostTries)
                return QString("it never reaches %1: %2").arg(stop.name, window_->banners());
            QDialog* dialog = openDialog();
            dialog != nullptr ? answer(*dialog) : (this->*stop.action)();
        }
    }
    return {};
}

QString RandomUser::checkThatItStillWorks() {
    announce("open the digits and run them");
    while (QDialog* dialog = openDialog())
        dialog->reject();
    Session& session = window_->session();
    // A save that is under way goes on to close the model that it was asked for.
    window_->open("sample:char-rnn");
    if (!window_->open("sample:digits"))
        return "the digits do not open: " + window_->banners();
    session.setBackend("cpu");
    session.setShapes({});
    window_->settle();
    session.run();
    return window_->settle() && session.times() ? QString() : "no run: " + window_->banners();
}

QDialog* RandomUser::openDialog() const {
    const QList<QDialog*> dialogs = window_->findChildren<QDialog*>();
    const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
    return open == dialogs.end() ? nullptr : *open;
}

void RandomUser::answer(QDialog& dialog) {
    // Fetching would reach for the network.
    if (qobject_cast<FetchDialog*>(&dialog) != nullptr || below(6) == 0) {
        announce("leave", &dialog);
        dialog.close();
    } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        QString file = oneOf(files->fileMode() == QFileDialog::Directory ? sources_ : files_);
        if (files->acceptMode() == QFileDialog::AcceptSave) {
            file = pathText(folder_.path()) + (below(5) == 0 ? "/missing/" : "/") +
                   QString::number(files_.size()) + '.' + files->defaultSuffix();
            files_ << file;
        }
        announce("name " + file);
        emit files->fileSelected(file);
        files->reject();
    } else if (auto* question = qobject_cast<QMessageBox*>(&dialog)) {
        QAbstractButton* button = oneOf(question->buttons());
        announce("answer " + button->text());
        button->click();
    } else {
        const auto text = oneOf<QString>({"", "12", "3x1x16x16", "1x3x8x8", "0", "big"});
        announce("enter " + text, &dialog);
        if (auto* field = anyOnOffer<QLineEdit>(dialog))
            field->setText(text);
        dialog.accept();
    }
}

void RandomUser::chooseFrom(QMenu& menu) {
    emit menu.aboutToShow();
    QList<QAction*> actions = menu.actions();
    // A ResNet takes minutes under a sanitizer.
    actions.removeIf([](const QAction* action) {
        return action->isSeparator() || !action->isEnabled() || action->text().contains("ResNet");
    });
    if (QAction* action = oneOf(actions)) {
        announce("choose " + action->text());
        action->menu() != nullptr ? chooseFrom(*action->menu()) : action->trigger();
    }
}

void RandomUser::openModel() {
    const QString model = oneOf(below(4) == 0 ? badModels_ : models_);
    announce("drop " + model);
    window_->drop(model);
}

void RandomUser::changeModelFile() {
    const std::filesystem::path file = folder_.path() / "digits.onnx";
    announce("change and drop " + pathText(file));
    last_write_time(file, last_write_time(file) + std::chrono::seconds(1));
    window_->drop(pathText(file));
}

void RandomUser::switchModel() {
    if (const QString name = oneOf(window_->modelNames()); !name.isEmpty()) {
        announce("switch to " + name);
        window_->switchTo(name);
    }
}

void RandomUser::closeModel() {
    if (const QString name = oneOf(window_->modelNames()); !name.isEmpty()) {
        announce("close " + name);
        window_->closeModel(name);
    }
}

void RandomUser::switchPage() {
    const int page = below(5);
    announce("show page " + QString::number(page));
    window_->showPage(static_cast<PageId>(page));
}

void RandomUser::switchBackend() {
    const std::vector<std::string> backends = window_->session().usableBackends();
    const QString backend = qt(backends[below(std::ssize(backends))]);
    announce("use " + backend);
    emit window_->child<QComboBox>("backend").textActivated(backend);
}

void RandomUser::pressButton() {
    auto* button = anyOnOffer<QPushButton>(*window_);
    if (button == nullptr || button->text().contains("ResNet"))
        return;
    announce("press " + button->text(), button);
    button->menu() != nullptr ? chooseFrom(*button->menu()) : button->click();
}

void RandomUser::useMenu() {
    QList<QAction*> menus = window_->menuBar()->actions();
    menus.removeLast(); // Help's boxes have event loops of their own.
    chooseFrom(*oneOf(menus)->menu());
}

void RandomUser::chooseItem() {
    auto* choice = anyOnOffer<QComboBox>(window_->currentPage());
    if (choice == nullptr || choice->count() == 0)
        return;
    const int index = below(choice->count());
    announce("pick " + choice->itemText(index), choice);
    choice->setCurrentIndex(index);
    emit choice->activated(index);
}

void RandomUser::moveSlider() {
    if (auto* slider = anyOnOffer<QSlider>(*window_)) {
        const int value = slider->minimum() + below(slider->maximum() - slider->minimum() + 1);
        announce("slide to " + QString::number(value), slider);
        slider->setValue(value);
    }
}

void RandomUser::stepNumber() {
    if (auto* number = anyOnOffer<QSpinBox>(*window_)) {
        const int steps = below(5) - 2;
        announce("step by " + QString::number(steps), number);
        number->stepBy(steps);
    }
}

void RandomUser::typeText() {
    if (auto* field = anyOnOffer<QLineEdit>(*window_)) {
        const auto text = oneOf<QString>(
            {"0", "1", "2", "0.5", "-1", "1, 3", "1-6", "24x24", "conv", "%1 {", " "});
        announce("type " + text, field);
        field->selectAll();
        QTest::keyClicks(field, below(2) == 0 ? text : text + '\r');
    }
}

void RandomUser::pressKey() {
    const auto key = oneOf<Qt::Key>({Qt::Key_Tab, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,
                                     Qt::Key_Right, Qt::Key_Home, Qt::Key_Escape, Qt::Key_Return,
                                     Qt::Key_Backspace, Qt::Key_Plus, Qt::Key_PageDown});
    // On a button, a key may open a menu, which waits in a loop of its own.
    QWidget* widget = window_->focusWidget();
    if (widget == nullptr || !widget->isVisible() || widget->inherits("QPushButton"))
        return;
    announce("key " + QKeySequence(key).toString(), widget);
    QTest::keyClick(widget, key);
}

void RandomUser::clickAnywhere() {
    const QWidget& page = window_->currentPage();
    const QPoint point{below(page.width()), below(page.height())};
    QWidget* widget = page.isVisible() ? page.childAt(point) : nullptr;
    if (widget == nullptr || widget->inherits("QPushButton") || widget->inherits("QComboBox"))
        return;
    const bool twice = below(4) == 0;
    announce(
        QString("%1 at %2, %3").arg(twice ? "double-click" : "click").arg(point.x()).arg(point.y()),
        widget);
    const QPoint local = widget->mapFrom(&page, point);
    QTest::mouseClick(widget, Qt::LeftButton, {}, local);
    if (twice)
        QTest::mouseDClick(widget, Qt::LeftButton, {}, local);
}

void RandomUser::sweep() {
    if (window_->session().document() == nullptr)
        return;
    const auto batches = oneOf<QString>({"1", "1, 2", "1-12"});
    announce("start or stop a sweep of " + batches);
    window_->child<QComboBox>("duration").setCurrentIndex(0);
    window_->startSweep(batches, {});
}

void RandomUser::playFolder() {
    const QString source = oneOf(sources_);
    announce("drop " + source);
    window_->drop(source);
}

void RandomUser::awaitWork() {
    const auto isDone = [this] {
        return !window_->session().busy() && !window_->session().measuring() &&
               !window_->project().busy() && !(isOnTour_ && window_->livePage().playing());
    };
    std::ignore = QTest::qWaitFor(isDone, isOnTour_ ? kPatienceMs : 1000 * below(2));
}

void RandomUser::optimise() {
    if (window_->session().document() == nullptr)
        return;
    const QString photos = sources_[below(2)];
    const auto button = oneOf<QString>({"makeFaster", "score"});
    announce("press " + button + " on " + photos);
    window_->showPage(PageId::Optimise);
    window_->drop(photos);
    window_->click(button);
    awaitWork();
}

void RandomUser::playLoad() {
    if (window_->session().document() == nullptr)
        return;
    announce("start or stop a load");
    window_->showPage(PageId::Benchmark);
    window_->click("capacityTab");
    window_->child<QLineEdit>("streams").setText(QString::number(1 + below(3)));
    window_->child<QLineEdit>("frameRate").setText("100");
    window_->child<QLineEdit>("capacityBudget").setText(oneOf<QString>({"0.01", "5000"}));
    window_->child<QComboBox>("capacityBudgetPercentile").setCurrentIndex(below(2));
    window_->click("playLoad");
    awaitWork();
}

void RandomUser::editGraph() {
    const Document* document = window_->session().document();
    if (document == nullptr)
        return;
    const int node = below(std::ssize(document->model().graph.nodes) + 1) - 1;
    announce("open the menu of node " + QString::number(node));
    window_->showPage(PageId::Graph);
    Navigator& navigator = window_->graphPage().navigator();
    node < 0 ? navigator.pick(std::nullopt) : navigator.revealInModel(node);
    QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(&window_->graphPage().view(), &key);
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        menu->close();
        chooseFrom(*menu);
    }
}

void RandomUser::useProject() {
    const QString file = pathText(folder_.path() / "study.arenascope");
    if (window_->session().document() != nullptr && below(2) == 0) {
        announce("save " + file);
        window_->project().save(file);
    } else if (const QString left = window_->project().previous();
               !left.isEmpty() && below(2) == 0) {
        announce("go on from " + left);
        window_->drop(left);
    } else {
        announce("drop " + file);
        window_->drop(file);
    }
    awaitWork();
}

void RandomUser::playSideBySide() {
    if (window_->session().document() == nullptr)
        return;
    const QString source = isOnTour_ || below(2) == 0 ? pathText(sampleDigit(3)) : "camera:0";
    announce("play " + source + " side by side");
    window_->showPage(PageId::Live);
    chooseFrom(window_->child<QMenu>("rivals"));
    window_->livePage().play(source);
    wait();
}

void RandomUser::cancel() {
    announce("cancel");
    window_->findChild<ActivityBar*>()->cancel();
}

void RandomUser::wait() {
    const int time = below(300);
    announce(QString("wait %1 ms").arg(time));
    QTest::qWait(time);
}

void RandomUser::close() {
    announce("close");
    window_->close();
}

} // namespace arenascope::test
