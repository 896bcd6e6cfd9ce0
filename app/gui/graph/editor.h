#pragma once

#include "app/gui/session/session.h"

class QWidget;

namespace arenascope {

/// Turns what the user asks of the model on show into its next ModelEdits. Names are those on show.
class Editor : public QObject {
    Q_OBJECT

public:
    /// Its questions open over `window`.
    Editor(Session& session, QWidget* window);

    void endAt(const std::vector<std::string>& tensors);
    void startAt(const std::vector<std::string>& tensors);
    void remove(const std::string& node);
    void openBatch();
    void simplify();
    void storeRecipe();
    void askForName(const std::string& port);
    void askForSizes(const DeclaredTensor& input);
    void askForMetadata();

private:
    void change(const std::function<void(ModelEdits&)>& edit);
    void ask(const QString& title, const QString& label, const QString& text,
             const std::function<void(ModelEdits&, const std::string& answer)>& edit);

    Session& session_;
    QWidget* window_;
    Job preparing_;
};

} // namespace arenascope
