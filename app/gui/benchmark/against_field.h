#pragma once

#include "app/gui/session/session.h"

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace arenascope {

/// What the top bar's setting is measured against. Each model keeps its own choice, and one that
/// has just been opened takes over the last.
class AgainstField : public QObject {
    Q_OBJECT

public:
    struct Choice {
        /// Without its back end, which is in `backends`, and without threads that are the default.
        ModelRequest model;
        std::vector<std::string> others;
        std::vector<std::string> backends;
        std::vector<int> threads; ///< Empty unless they are the axis.
        DimLists dims;
    };
    enum class Axes { All, Deployments }; ///< The second has only back ends and models.

    /// Adds its two controls to `row`, under these objects' names.
    AgainstField(Session& session, Axes axes, QBoxLayout* row, const QString& axisName,
                 const QString& valuesName);

    Result<Choice> choice() const;

signals:
    void submitted();

private:
    enum Axis : std::uint8_t { Nothing, Backends, Models, Threads, Dimension };

    Axis axis() const;
    void listAxes();
    void suggestValues();
    /// The sources of the workspace's other whole models, by their names.
    std::map<std::string, SharedModel> otherModels() const;

    Session& session_;
    Axes axes_;
    QComboBox* axis_;
    QLineEdit* values_;
};

} // namespace arenascope
