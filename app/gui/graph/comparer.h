#pragma once

#include "app/gui/session/session.h"
#include "engine/jobs/profile.h"

namespace arenascope {

/// Compares the model on show, as the old one, with another: first their graphs, and then their
/// times. Each model keeps its comparison.
class Comparer : public QObject {
    Q_OBJECT

public:
    struct Times {
        TimeComparison comparison;
        double ms = 0;
        double otherMs = 0;
    };

    Comparer(Session& session, QObject* parent);

    /// The file is cut as the model on show is.
    void compareWith(const QString& source);
    void compareWith(const SharedModel& other);
    /// The other becomes the model on show, and this one the other.
    void swap();
    void stop();

    /// Null while nothing is compared.
    const std::shared_ptr<const Comparison>& comparison() const { return state_->comparison; }
    const QString& otherName() const { return state_->name; }
    /// Null until they have been measured.
    const std::optional<Result<Times>>& times() const { return state_->times; }

signals:
    void changed();
    void timesChanged();

private:
    struct State : ModelState {
        std::shared_ptr<const Comparison> comparison;
        QString name;
        std::weak_ptr<WorkspaceModel> other;
        std::optional<Result<Times>> times;
    };
    using Describe = std::function<Result<std::shared_ptr<const Document>>(const JobContext&)>;

    void start(const QString& name, const SharedModel& other, Describe describe);
    void measure();

    Session& session_;
    Job comparing_;
    Job measuring_;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace arenascope
