#include "app/gui/benchmark/against_field.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "engine/requests/batch_list.h"
#include "engine/requests/syntax.h"
#include "engine/requests/values.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace arenascope {
namespace {

struct ChosenAxes : ModelState {
    std::map<AgainstField::Axes, std::pair<QString, QString>> axisAndValues;
};

QStringList backendChoices(const MachineChoice& machine, bool withReference) {
    QStringList choices;
    for (const ListedBackend& backend : machine.backends()) {
        if (backend.whyUnusable || (!withReference && backend.name == kReferenceBackend))
            continue;
        choices << qt(backend.name);
        for (const auto& [precision, whyUnusable] : backend.precisions)
            if (!whyUnusable)
                choices << qt(backendText(backend.name, precision));
    }
    return choices;
}

QStringList threadChoices(const MachineChoice& machine) {
    std::set counts{machine.defaultThreads(), machine.cores()};
    for (std::int64_t threads = 1; threads < machine.cores(); threads *= 2)
        counts.insert(static_cast<int>(threads));
    QStringList choices;
    for (const int threads : counts)
        choices << QString::number(threads);
    return choices;
}

} // namespace

AgainstField::AgainstField(Session& session, Axes axes, QBoxLayout* row, const QString& axisName,
                           const QString& valuesName)
    : QObject(row), session_(session), axes_(axes), axis_(makeFittingChoice(axisName)),
      values_(makeLine(valuesName, tr("Values"))) {
    addField(row, tr("Against"), axis_);
    row->addWidget(values_, 1);
    connect(values_, &QLineEdit::returnPressed, this, &AgainstField::submitted);
    connect(axis_, &QComboBox::currentIndexChanged, this, &AgainstField::suggestValues);
    connect(&session, &Session::documentAboutToChange, this, [this] {
        session_.model()->state<ChosenAxes>()->axisAndValues[axes_] = {axis_->currentText(),
                                                                       values_->text()};
    });
    connect(&session, &Session::documentChanged, this, &AgainstField::listAxes);
    connect(&session, &Session::workspaceChanged, this, [this] {
        if (axis() == Models)
            suggestValues();
    });
    connect(&session.machine(), &MachineChoice::changed, this, [this] {
        if (axis() == Backends || axis() == Threads)
            suggestValues();
    });
}

AgainstField::Axis AgainstField::axis() const {
    return static_cast<Axis>(std::clamp<int>(axis_->currentIndex(), Nothing, Dimension));
}

void AgainstField::listAxes() {
    const auto [axis, values] =
        session_.model()
            ->state<ChosenAxes>()
            ->axisAndValues.try_emplace(axes_, axis_->currentText(), values_->text())
            .first->second;
    axis_->clear();
    axis_->addItems({tr("Nothing else"), tr("Back ends"), tr("Other models")});
    if (axes_ == Axes::All) {
        axis_->addItem(tr("Threads"));
        for (const DeclaredTensor& input : session_.document()->model().graph.inputs) {
            for (std::size_t at = 1; input.shape && at < input.shape->size(); ++at) {
                const auto* name = std::get_if<std::string>(&(*input.shape)[at]);
                if (name != nullptr && axis_->findData(qt(*name)) < 0)
                    axis_->addItem(qt(*name), qt(*name));
            }
        }
    }
    if (const int index = axis_->findText(axis); index >= 0) {
        axis_->setCurrentIndex(index);
        values_->setText(values);
    }
}

std::map<std::string, SharedModel> AgainstField::otherModels() const {
    std::map<std::string, SharedModel> others;
    for (const SharedModel& model : session_.workspace().models())
        if (model != session_.model() && !model->isEdited() && !model->outdated)
            others[session_.workspace().nameOf(model).toStdString()] = model;
    return others;
}

void AgainstField::suggestValues() {
    QStringList values;
    switch (axis()) {
    case Nothing: break;
    case Backends: values = backendChoices(session_.machine(), axes_ == Axes::All); break;
    case Models:
        for (const auto& model : otherModels())
            values << qt(syntax::kNames.write({model.first}));
        break;
    case Threads: values = threadChoices(session_.machine()); break;
    case Dimension: values << "64, 128, 256"; break;
    }
    values_->setText(values.join(", "));
    values_->setCursorPosition(0);
    values_->setEnabled(!values.empty());
}

Result<AgainstField::Choice> AgainstField::choice() const {
    Choice choice{session_.machine().request()};
    CompileOptions& setting = choice.model.compile;
    choice.backends = {takeBackend(setting)};
    if (setting.threads == session_.machine().defaultThreads())
        setting.threads = 0;

    const std::string values = values_->text().toStdString();
    if (axis() == Backends) {
        choice.backends = TRY(parseNames(values));
    } else if (axis() == Threads) {
        choice.threads = TRY(parseThreadList(values));
    } else if (axis() == Dimension) {
        choice.dims[axis_->currentText().toStdString()] = TRY(parseSizeList(values));
    } else if (axis() == Models) {
        const auto others = otherModels();
        if (others.empty())
            return invalid("open another model first, to measure it beside this one");
        for (const std::string& name : TRY(parseNames(values))) {
            if (!others.contains(name))
                return invalid("no other model that is open is named '{}'", name);
            // A request has one choice of weights and sizes, for all its models.
            const WorkspaceModel& other = *others.at(name);
            if (other.weights != choice.model.weights || other.options.shapes != setting.shapes)
                return invalid("'{}' is open with other weights or input sizes than this model; "
                               "choose the same for both",
                               name);
            choice.others.push_back(other.document->model().source);
        }
    }
    return choice;
}

} // namespace arenascope
