#include "app/gui/graph/activations_panel.h"

#include "app/gui/controls/controls.h"
#include "app/gui/files.h"
#include "app/gui/graph/tensor_preview.h"
#include "app/gui/session/messages.h"
#include "engine/core/stop_scope.h"
#include "engine/jobs/inputs.h"
#include "engine/jobs/tensors.h"
#include "engine/jobs/verify.h"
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

/// The tensors that the request names, or else the model's outputs.
Result<std::vector<Tensor>> computeTensors(const TensorsRequest& request,
                                           const JobControl& control) {
    const StopScope stop(control.stop);
    const Probe probe =
        TRY(probeFor(request.inputs, control.model, request.model.compile, control));
    return request.names.empty() ? probe.run() : probe.tensorsAt(request.names);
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
        askForFile(this, tr("Choose an input"), {},
                   [this](const QString& file) { useInput(file); });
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
    reduce_ = addButton(controls, "reduce", tr("Save the smallest part…"), [this] {
        askWhereToSave(this, tr("Save the smallest part that shows it"), "reduced",
                       {{tr("ONNX model"), "onnx"}},
                       [this](const QString& file) { saveSmallestPart(file); });
    });
    reduce_->hide();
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

TensorsRequest ActivationsPanel::requestOn(const QString& file) const {
    return {session_.request(), InputFiles::of(file.toStdString())};
}

TensorsRequest ActivationsPanel::request() const {
    TensorsRequest request = requestOn(inputFile());
    if (tensors_->count() > 0)
        request.names = {tensors_->currentData().toByteArray().toStdString()};
    return request;
}

void ActivationsPanel::showEvent(QShowEvent*) {
    session_.compileIfWaiting();
    look();
}

void ActivationsPanel::say(const QString& text, bool isError) {
    verdict_->setFacts({isError ? Fact::problem(text) : Fact::paragraph(text)});
    verdict_->setVisible(!text.isEmpty());
    reduce_->hide();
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
    using Sight = std::pair<TensorPreview, std::vector<FeatureMap>>;
    looking_.start(
        tr("Running up to %1").arg(tensors_->currentText()),
        session_.withProcessor(
            [request = request()](const JobContext&, const JobControl& control) -> Result<Sight> {
                const Tensor tensor = TRY(computeTensors(request, control)).front();
                return Sight(TensorPreview(tensor), TensorPreview::featureMapsOf(tensor));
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
    searching_.start(tr("Running on %1").arg(QFileInfo(file).fileName()),
                     session_.withProcessor(
                         [request = requestOn(file)](const JobContext&, const JobControl& control) {
                             return computeTensors(request, control);
                         }),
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
    const QString& description, const std::string& backend,
    const std::function<Result<Verdict>(const JobContext&, const JobControl&)>& find) {
    if (!session_.compiled())
        return;
    searching_.start(
        description, session_.withProcessor(find), [this, backend](const Result<Verdict>& found) {
            say(found ? found->text : translated(found.error()), !found || !found->tensor.empty());
            const auto source =
                found ? session_.document()->connections.sourceOf(found->tensor) : std::nullopt;
            if (!source)
                return;
            otherBackend_ = backend;
            reduce_->show();
            navigator_.revealInModel(source->from);
            tensors_->setCurrentText(qt(found->tensor));
            look();
        });
}

void ActivationsPanel::findNonFinite() {
    TensorsRequest request = requestOn(inputFile());
    request.firstNonFinite = true;
    search(tr("Looking for a NaN or an infinity"), session_.options().backend,
           [request](const JobContext&, const JobControl& control) -> Result<Verdict> {
               const TensorsReport report = TRY(perform(request, control));
               const ExaminedTensor* first = report.firstNonFinite();
               if (first == nullptr)
                   return Verdict{.text = tr("No tensor has a NaN or an infinity.")};
               return Verdict{first->name,
                              tr("The first NaN or infinity is in %1.").arg(qt(first->name))};
           });
}

VerifyRequest ActivationsPanel::comparisonWith(const std::string& backend) const {
    VerifyRequest request{.model = session_.request(),
                          .inputs = InputFiles::of(inputFile().toStdString())};
    request.backends = {backend, takeBackend(request.model.compile)};
    return request;
}

void ActivationsPanel::saveSmallestPart(const QString& file) {
    VerifyRequest request = comparisonWith(otherBackend_);
    request.reduced = file.toStdString();
    searching_.start(
        tr("Reducing the model"),
        session_.withProcessor([request](const JobContext&, const JobControl& control) {
            return perform(request, control);
        }),
        [this](const Result<VerifyReport>& report) {
            if (!report)
                say(translated(report.error()), true);
            else if (const auto& reduced = report->reduced)
                say(tr("Saved %1, with its inputs beside it. Nodes: %2.")
                        .arg(qt(reduced->files.front()),
                             Units::exact(static_cast<Index>(reduced->nodes))));
            else
                say(tr("The difference is within rounding, so nothing was saved."));
        });
}

void ActivationsPanel::findFirstDivergence(const std::string& backend) {
    const VerifyRequest request = comparisonWith(backend);
    search(tr("Comparing with %1").arg(qt(backend)), backend,
           [request, backend](const JobContext&, const JobControl& control) -> Result<Verdict> {
               Verification result = TRY(perform(request, control)).result;
               if (!result.unchecked.empty() && !result.firstDifference) {
                   // Where a model begins to amplify rounding is worth showing too.
                   VerifyRequest strict = request;
                   strict.tolerance = result.tolerance;
                   result = TRY(perform(strict, control)).result;
               }
               const auto& divergence = result.firstDifference;
               const QString error =
                   Units::number(divergence ? divergence->error : result.maxError);
               const QString ours = qt(request.backends.back());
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
