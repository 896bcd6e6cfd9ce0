#pragma once

#include "app/gui/session/session.h"

#include <QWidget>

namespace arenascope {

class FactList;

/// Lists the edits of the model on show, undoes them and saves it. It is hidden while there are
/// none.
class EditsPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditsPanel(Session& session);

    void chooseWhereToSave();
    /// Writes the model on show as ONNX, edited or not.
    void saveAsOnnx(const QString& file);

signals:
    void saved(const QString& message);

private:
    void showEdits();

    Session& session_;
    Job saving_;
    FactList* list_;
};

} // namespace arenascope
