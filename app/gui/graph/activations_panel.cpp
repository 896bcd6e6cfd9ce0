#include "app/gui/graph/activations_panel.h"

#include "app/gui/controls/controls.h"
#include "app/gui/files.h"
#include "app/gui/graph/tensor_report.h"
#include "app/gui/session/input_file.h"
#include "app/gui/session/messages.h"
#include "engine/core/stop_scope.h"
#include "engine/measure/verify.h"
#include "widgets/histogram.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace arenascope {
namespace {

/// What the file does not fill is seeded.
Result<NamedTensors> inputsFrom(const std::shared_ptr<const Program>& program,
                                const QString& file) {
    NamedTensors inputs = TRY(seededInputsOf(program));
    if (!file.isEmpty()) {
        const auto [name, tensor] = TRY(readInputFile(*program, file));
        inputs[name] = tensor;
    }
    return inputs;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    return area;
}

} // namespace

ActivationsPanel::ActivationsPanel(Session& session, Navigator& navigator)
    : session_(session), navigator_(navigator), looking_(session.workers().compute, this),
      searching_(session.workers().compute, this), source_(new ElidedLabel(Look::Muted)),
      tensors_(makeChoice("tensor")), verdict_(new FactList), facts_(new FactList),
      histogram_(new Histogram), maps_(new FeatureMaps) {
    verdict_->setObjectName("verdict");
    facts_->setObjectName("activationFacts");
    source_->setText(tr("Seeded inputs"));

    auto* controls = new QVBoxLayout;
    addButton(controls, "activationInput", tr("Run on an image or .npy…"), [this] {
        askForFile(
            this, tr("Choose an input"), {}, [this](const QString& file) { useInput(file); },
            inputFile());
    });
    controls->addWidget(source_);
    addButton(controls, "firstNaN", tr("First NaN or infinity"), [this] { findNonFinite(); });
    auto* others = new QMenu(this);
    addButton(controls, "firstDivergence", tr("First difference from"), [] {})->setMenu(others);
    connect(others, &QMenu::aboutToShow, this, [this, others] {
        others->clear();
        for (const std::string& backend : session_.usableBackends())
            if (backend != session_.options().backend)
                others->addAction(qt(backend), this,
                                  [this, backend] { findFirstDivergence(backend); });
    });
    controls->addStretch();

    auto* numbers = new QWidget;
    numbers->setObjectName("panelContent");
    auto* column = new QVBoxLayout(numbers);
    column->setContentsMargins(0, 0, 4, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{verdict_, tensors_, histogram_, facts_})
        column->addWidget(part);
    column->addStretch();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(14);
    row->addLayout(controls);
    row->addWidget(scrolling(numbers), 2);
    row->addWidget(scrolling(maps_), 5);

    connect(tensors_, &QComboBox::activated, this, &ActivationsPanel::look);
    connect(&navigator, &Navigator::selectionChanged, this, &ActivationsPanel::listTensors);
    connect(&session, &Session::compiledChanged, this, &ActivationsPanel::look);
    connect(&session, &Session::documentAboutToChange, this, [this] {
        looking_.cancel();
        searching_.cancel();
        say({});
    });
    connect(&session, &Session::modelChanged, this, &ActivationsPanel::showInput);
}

QString& ActivationsPanel::inputFile() const {
    struct ActivationsInput : ModelState {
        QString file;
    };
    return session_.model()->state<ActivationsInput>()->file;
}

void ActivationsPanel::showInput() {
    source_->setText(inputFile().isEmpty() ? tr("Seeded inputs")
                                           : QFileInfo(inputFile()).fileName());
}

template <class Use>
auto ActivationsPanel::withProbe(const QString& file, const Use& use) {
    CompileOptions options = session_.options();
    options.maxBatch.reset();
    return [&workers = session_.workers(), program = session_.compiled()->sharedProgram(), options,
            file,
            use](const JobContext& context) -> std::invoke_result_t<Use, Probe, std::stop_token> {
        const auto turn = workers.gate.enter(ComputeGate::User::Measurement, context.stop());
        if (!turn)
            return cancelled();
        const StopScope stop(context.stop());
        NamedTensors inputs = TRY(inputsFrom(program, file));
        return use(Probe{program->model, options, std::move(inputs)}, context.stop());
    };
}

void ActivationsPanel::showEvent(QShowEvent*) {
    session_.compileIfWaiting();
    look();
}

void ActivationsPanel::say(const QString& text, bool isError) {
    verdict_->setFacts({isError ? Fact::problem(text) : Fact::paragraph(text)});
    verdict_->setVisible(!text.isEmpty());
}

void ActivationsPanel::listTensors() {
    const QVariant chosen = tensors_->currentData();
    tensors_->clear();
    const Document& document = navigator_.document();
    std::optional<int> id = navigator_.inBody() ? std::nullopt : navigator_.selectedNode();
    if (const Drawing& drawing = navigator_.drawing(); id && drawing.compiled)
        // A step gives what its last node does.
        for (const int step : drawing.compiled->stepsOf(*id))
            id = drawing.compiled->program().steps[step].sources.back();
    if (id) {
        for (const TensorSummary& tensor : document.connections.isNode(*id)
                                               ? std::span(document.inspection.nodes[*id].outputs)
                                               : std::span(&document.port(*id), 1))
            tensors_->addItem(qt(tensor.name), QByteArray::fromStdString(tensor.name));
    }
    tensors_->setCurrentIndex(std::max(0, tensors_->findData(chosen)));
    tensors_->setVisible(tensors_->count() > 0);
    look();
}

void ActivationsPanel::look() {
    looking_.cancel();
    histogram_->setCounts({}, {}, {});
    facts_->setFacts({});
    const bool canLook = session_.compiled() && tensors_->count() > 0;
    maps_->setMaps({}, canLook ? QString()
                       : !session_.compiled()
                           ? tr("There are no activations until the model compiles.")
                       : navigator_.inBody() ? tr("Tensors inside a body cannot be looked at.")
                                             : tr("Select a node to see what it gives."));
    if (!canLook || !isVisible())
        return;
    using Sight = std::pair<TensorReport, std::vector<FeatureMap>>;
    looking_.start(tr("Running up to %1").arg(tensors_->currentText()),
                   withProbe(inputFile(),
                             [name = tensors_->currentData().toByteArray().toStdString()](
                                 const Probe& probe, const std::stop_token&) -> Result<Sight> {
                                 const Tensor tensor = TRY(probe.tensorsAt({&name, 1})).front();
                                 return Sight(TensorReport(tensor),
                                              TensorReport::featureMapsOf(tensor));
                             }),
                   [this](const Result<Sight>& look) {
                       facts_->setFacts(look ? look->first.facts()
                                             : Facts{Fact::problem(translated(look.error()))});
                       if (!look)
                           return;
                       look->first.drawOn(*histogram_);
                       maps_->setMaps(look->second, tr("This tensor is empty."));
                   });
}

void ActivationsPanel::useInput(const QString& file) {
    if (!session_.compiled())
        return;
    declareInputs(*this, {file.toStdString()});
    searching_.start(
        tr("Running on %1").arg(QFileInfo(file).fileName()),
        withProbe(file, [](const Probe& probe, const std::stop_token&) { return probe.run(); }),
        [this, file](const Result<std::vector<Tensor>>& outputs) {
            say(outputs ? QString() : translated(outputs.error()), true);
            if (!outputs)
                return;
            inputFile() = file;
            showInput();
            look();
        });
}

void ActivationsPanel::search(
    const QString& description,
    const std::function<Result<Verdict>(const Probe&, const std::stop_token&)>& find) {
    if (!session_.compiled())
        return;
    searching_.start(
        description, withProbe(inputFile(), find), [this](const Result<Verdict>& found) {
            say(found ? found->text : translated(found.error()), !found || !found->tensor.empty());
            const auto source =
                found ? session_.document()->connections.sourceOf(found->tensor) : std::nullopt;
            if (!source)
                return;
            navigator_.revealInModel(source->from);
            tensors_->setCurrentText(qt(found->tensor));
            look();
        });
}

void ActivationsPanel::findNonFinite() {
    search(tr("Looking for a NaN or an infinity"),
           [document = session_.sharedDocument()](const Probe& probe,
                                                  const std::stop_token& stop) -> Result<Verdict> {
               std::vector<std::string> names;
               for (const DeclaredTensor& input : probe.model->graph.inputs)
                   names.push_back(input.name);
               // A constant's infinity is meant, as in a mask.
               std::ranges::copy_if(
                   usedTensors(probe.model->graph), std::back_inserter(names),
                   [&](const std::string& name) {
                       return !document->connections.sourceOf(name)->tensor->constant;
                   });
               const std::optional<std::string> first = TRY(probe.firstNonFinite(names, stop));
               if (!first)
                   return Verdict{.text = tr("No tensor has a NaN or an infinity.")};
               return Verdict{*first, tr("The first NaN or infinity is in %1.").arg(qt(*first))};
           });
}

void ActivationsPanel::findFirstDivergence(const std::string& backend) {
    search(tr("Comparing with %1").arg(qt(backend)),
           [backend](const Probe& probe, const std::stop_token&) -> Result<Verdict> {
               CompileOptions other = probe.options;
               other.backend = backend;
               const Verification result = TRY(verify(
                   {probe.model, other}, {probe.model, probe.options}, {.inputs = probe.inputs}));
               const auto& divergence = result.firstDifference;
               const QString error =
                   Units::number(divergence ? divergence->error : result.maxError);
               const QString ours = qt(probe.options.backend);
               if (divergence)
                   return Verdict{divergence->tensor,
                                  tr("%1 and %2 first differ at %3, by %4.")
                                      .arg(ours, qt(backend), qt(divergence->node), error)};
               if (!result.differ() && !result.agree())
                   return Verdict{.text = sentence(result.unchecked.front())};
               if (result.agree() && result.layers)
                   return Verdict{.text = tr("%1 and %2 agree layer by layer. Rounding to integers "
                                             "puts their outputs %3 apart.")
                                              .arg(ours, qt(backend), error)};
               return Verdict{.text = (result.agree()
                                           ? tr("%1 and %2 agree: their outputs are %3 apart.")
                                           : tr("%1 and %2 differ by %3, but at no node."))
                                          .arg(ours, qt(backend), error)};
           });
}

} // namespace arenascope
