#pragma once

#include "app/gui/session/session.h"
#include "engine/insight/model_advice.h"

#include <QScrollArea>

namespace arenascope {

/// What is wrong with the model on show or slows it, each with a button where we can mend it.
class AdviceList : public QScrollArea {
    Q_OBJECT

public:
    explicit AdviceList(Session& session);

    const std::vector<ModelAdvice>& advice() const { return advice_; }

signals:
    void changed();
    /// An id of the model's Connections.
    void nodeWanted(int id);
    void remedyWanted(arenascope::ModelAdvice::Remedy remedy);

private:
    void refresh();
    void showAdvice();
    void addRow(QWidget* content, const ModelAdvice& advice);

    Session& session_;
    Job advising_;
    std::vector<ModelAdvice> advice_;
};

} // namespace arenascope
