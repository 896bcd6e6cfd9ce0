#pragma once

#include "app/gui/controls/controls.h"
#include "app/gui/session/focus.h"

#include <QWidget>

namespace arenascope {

class Banner;

/// One of the window's pages: it turns snapshots into what its widgets draw, and what the user
/// does into requests. It is only shown while a model is open.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Session& session, Focus& focus) : session_(session), focus_(focus) {}

    /// One line for the status bar.
    virtual QString status() const = 0;
    /// What gives what the page shows. It fails while a field holds something wrong.
    virtual Result<Request> request() const = 0;
    /// Whether it measures on the top bar's machine, and not always on this one.
    virtual bool followsMachine() const { return false; }

    /// Starts whatever gives the page its content, for a screenshot. The model has been compiled,
    /// or has failed to.
    virtual void fill() = 0;
    /// Whether the content is there, or never will be.
    virtual bool filled() const { return !session_.busy(); }
    /// Why the page cannot have its content; empty if it can.
    virtual QString failure() const;

signals:
    void statusChanged();

protected:
    static constexpr int kSidePanelWidth = 310;

    Session& session() const { return session_; }
    Focus& focus() const { return focus_; }

    /// The page's own layout, with the margins that all pages share.
    QBoxLayout* makeColumn() { return makeColumn(this); }
    static QBoxLayout* makeColumn(QWidget* owner);
    /// Hides the banner if there are none.
    static void presentWarnings(Banner& banner, std::span<const Message> warnings);
    /// For the status bar.
    static QString machineText(const Machine& machine, const std::string& host);
    /// For the worker: shows a job's stages, and the time that is left, in the status bar.
    static std::function<void(const WorkProgress&)> progressInto(Job& job,
                                                                 const JobContext& context);

private:
    Session& session_;
    Focus& focus_;
};

} // namespace arenascope
