#pragma once

#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/support/scoped_variable.h"

#include <QRandomGenerator>

class QDialog;

namespace arenascope::test {

/// Uses the window with no plan and no patience. Each action is printed before it is done, so that
/// a crash leaves the whole list. The seed fixes the choices, but not what is on offer when they
/// are made, which depends on how far the workers have got.
class RandomUser {
public:
    explicit RandomUser(quint32 seed);

    /// These return what is wrong with the window afterwards, or nothing.
    QString act();
    QString checkThatItStillWorks();
    /// Brings about what chance alone seldom does, such as an int8 model, so that `act` meets it.
    QString tourThePages();

private:
    int below(qsizetype bound) { return random_.bounded(static_cast<int>(bound)); }
    /// Null if there is none.
    template <class Item>
    Item oneOf(const QList<Item>& items) {
        return items.value(items.empty() ? 0 : below(items.size()));
    }
    /// One that can be seen and used, or null.
    template <class Widget>
    Widget* anyOnOffer(const QWidget& within);

    void startWindow();
    QDialog* openDialog() const;
    void answer(QDialog& dialog);
    void chooseFrom(QMenu& menu);
    /// On the tour it lets what it has started finish; later it may wait a little.
    void awaitWork();

    void openModel();
    void changeModelFile();
    void switchModel();
    void closeModel();
    void switchPage();
    void switchBackend();
    void pressButton();
    void useMenu();
    void chooseItem();
    void moveSlider();
    void stepNumber();
    void typeText();
    void pressKey();
    void clickAnywhere();
    void sweep();
    void playFolder();
    void optimise();
    void playLoad();
    void editGraph();
    void useProject();
    void playSideBySide();
    void cancel();
    void wait();
    void close();

    QRandomGenerator random_;
    TemporaryFolder folder_;
    ScopedVariable ssh_{"ARENASCOPE_SSH", "false"}; ///< No host that it types is ever reached.
    QStringList models_;
    QStringList badModels_;
    QStringList sources_;
    QStringList files_; ///< All of those, and whatever has been saved.
    bool isOnTour_ = false;
    std::unique_ptr<DrivenWindow> window_;
};

} // namespace arenascope::test
