#pragma once

#include "app/gui/controls/controls.h"
#include "app/gui/session/focus.h"

#include <QWidget>

namespace arenascope {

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

private:
    Session& session_;
    Focus& focus_;
};

} // namespace arenascope
