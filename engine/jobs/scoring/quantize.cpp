#include "engine/jobs/scoring/quantize.h"

#include "engine/compile/backend_list.h"
#include "engine/core/stop_scope.h"
#include "engine/edit/export_model.h"
#include "engine/formats/onnx/writer.h"
#include "engine/jobs/scoring/judge.h"
#include "engine/load/format_table.h"
#include "engine/load/output_guard.h"
#include "engine/quantize/quantizer.h"
#include "engine/vision/recipes/recipe_choice.h"

namespace arenascope {
namespace {

using quantize::Candidate;
using quantize::Network;
using quantize::Quantizer;

constexpr Index kFewestSamples = 8;
/// So many can prove a point by themselves, so a candidate beyond the margin is worth judging.
constexpr Index kSamplesToProve = 1000;
/// While none passes, each further round makes two candidates, with these shares of the error of
/// the one before. Chance alone often turns down the first, so the first step is short.
constexpr std::array<std::array<double, 2>, 3> kFurtherRounds{
    {{0.75, 0.5}, {0.5, 0.4}, {0.4, 0.4}}};

/// The margin: the error, as a share of the outputs' variance, that is taken to cost one point.
/// These are what trained classifiers and detectors lose; see docs/optimising.md.
double errorForAPoint(ResultKind task) {
    return task == ResultKind::Classes ? 0.01 : 0.02;
}

struct FloatNetwork {
    Network network;
    bool keepsSizesOpen; ///< So the sizes that the user chose apply to the candidates too.
};

Result<FloatNetwork> floatNetworkOf(const Model& model, const QuantizeRequest& request) {
    if (formatOf(model)->statesInputSizes) {
        Result<Network> open = Quantizer::networkOf(model, {});
        if (open)
            return FloatNetwork{std::move(*open), true};
        if (open.error().kind == ErrorKind::Cancelled)
            return cancelled();
    }
    const ShapeChoices& chosen = request.model.compile.shapes;
    Network sized = TRY(Quantizer::networkOf(
        model, withRecipeSize(model, request.recipe.name, chosen).value_or(chosen)));
    return FloatNetwork{std::move(sized), false};
}

Result<quantize::LayerChoice> layersAllowedInInt8(const Network& network,
                                                  std::span<const std::string> kept) {
    quantize::LayerChoice allowed(network.layers().size(), true);
    for (const std::string& name : kept) {
        bool found = false;
        for (std::size_t index = 0; const quantize::Layer& layer : network.layers()) {
            if (network.graph().nodes[layer.node].name == name) {
                allowed[index] = false;
                found = true;
            }
            ++index;
        }
        if (!found)
            return invalid("no layer that can be quantised is named {}", name);
    }
    if (std::ranges::count(allowed, true) == 0)
        return invalid("every layer is to stay in float, so there is nothing to quantise");
    return allowed;
}

/// Candidates are made from the calibration samples alone, each with more layers in float than the
/// one before. The held-out samples can only turn one down.
class Search {
public:
    Search(const QuantizeRequest& request, TestData& data, const JobControl& control,
           const std::function<void(const QuantizeReport&)>& listener)
        : request_(request), data_(data), listener_(listener), work_(control.onProgress),
          judge_(data, data.samplesHeldOut(), Message("original"), report_.board, work_,
                 [this] { tell(); }) {
        report_.maxDrop = request.maxDropPoints / 100;
        report_.mostError = request.maxDropPoints * errorForAPoint(data.task);
    }

    Result<QuantizeReport> run(const FloatNetwork& original, const quantize::LayerChoice& allowed) {
        options_ = data_.own.options;
        if (!original.keepsSizesOpen)
            options_.shapes = {};
        work_.expect(judge_.workFor(kUsualEntries, true));
        Quantizer quantizer = TRY(calibrate(original.network));
        work_.begin(Message("Measuring each layer"));
        TRY(quantizer.measureSensitivities([&] { showLayers(quantizer); }));

        work_.begin(Message("Choosing layers"));
        enterBf16();
        TRY(enter(TRY(quantizer.build(allowed))));
        if (data_.isLabelled && data_.size() >= kSamplesToProve)
            TRY(enterNarrower(quantizer, 3 * report_.mostError));
        bool hasNarrower = TRY(enterNarrower(quantizer, report_.mostError));
        work_.expect(judge_.workFor(std::ssize(report_.board.entries) - kUsualEntries, true));
        TRY(judgeNewEntries());
        for (const std::array<double, 2>& shares : kFurtherRounds) {
            if (!hasNarrower || firstAcceptable() != nullptr ||
                !entryOf(entrants_.back()).time->isFaster)
                break;
            work_.begin(Message("Choosing layers"));
            const std::size_t before = entrants_.size();
            for (const double share : shares)
                hasNarrower =
                    hasNarrower &&
                    TRY(enterNarrower(quantizer, entrants_.back().candidate.error * share));
            if (entrants_.size() == before)
                break;
            work_.expect(judge_.workFor(static_cast<Index>(entrants_.size() - before) + 1, true));
            TRY(judgeNewEntries());
        }
        TRY(judge_.timeOnPeers());
        return finish();
    }

private:
    static constexpr Index kUsualEntries = 3;

    struct Entrant {
        Candidate candidate;
        std::size_t entry;
    };

    const ScoreboardEntry& entryOf(const Entrant& entrant) const {
        return report_.board.entries[entrant.entry];
    }

    Status judgeNewEntries() {
        TRY(judge_.time(request_.batch));
        return inFile(request_.data.path, judge_.score());
    }

    void tell() {
        report_.seconds = (steadyMilliseconds() - startMs_) / 1000;
        if (listener_)
            listener_(report_);
    }

    Result<Quantizer> calibrate(const Network& network) {
        work_.begin(Message("Calibrating"));
        const std::vector<Index> chosen = data_.samplesToCalibrate();
        report_.calibrationSamples = std::ssize(chosen);
        const quantize::Samples samples{
            std::ssize(chosen), [&](Index sample) { return data_.inputsOf(chosen[sample]); },
            [&](Index sample, const Error& cause) {
                unusable_.push_back(Message("{}: {}", data_.pathOf(chosen[sample]), cause.message));
                --report_.calibrationSamples;
            }};
        using enum quantize::ErrorOver;
        const Quantizer::Settings settings{
            options_.threads, data_.task == ResultKind::Classes ? BestScores : Everything};
        return inFile(request_.data.path,
                      Quantizer::calibrated(data_.own.model, network, samples, settings, work_));
    }

    void showLayers(const Quantizer& quantizer) {
        report_.layers.clear();
        for (const quantize::LayerCost& layer : quantizer.layers())
            report_.layers.push_back({layer.name, layer.sources, layer.sensitivity});
        tell();
    }

    void enterBf16() {
        const ListedBackend usual = listUnprobedBackends().front();
        const auto offered = usual.precisions.find(Precision::BFloat16);
        if (report_.board.backend == usual.name && offered != usual.precisions.end() &&
            !offered->second) {
            const CompileOptions options =
                onBackend(data_.own.options, backendText(usual.name, Precision::BFloat16));
            judge_.enter(ScoreboardEntry::Kind::Bf16, Message("{}", toText(Precision::BFloat16)),
                         data_.derived(data_.own.model, options));
        }
    }

    Status enter(Candidate candidate) {
        Model model = *candidate.model;
        model.source = Message("{} in int8", data_.own.model->source).text();
        model.untrained = data_.own.model->untrained;
        if (!data_.own.recipe.empty())
            model.metadata[kRecipeKey] = data_.own.recipe;
        if (data_.recipeIsGuess)
            model.metadata[kGuessedRecipeKey] = "1";
        else if (!data_.own.recipe.empty())
            model.metadata.erase(kGuessedRecipeKey);
        const std::size_t bytes = TRY(onnx::writeModel(model)).size();
        const Index inFloat = std::ranges::count(candidate.int8, false);
        const std::size_t entry =
            judge_.enter(ScoreboardEntry::Kind::Int8,
                         inFloat == 0 ? Message("all int8") : Message("int8, {} in float", inFloat),
                         data_.derived(std::make_shared<const Model>(std::move(model)), options_));
        report_.board.entries[entry].fileBytes = bytes;
        entrants_.push_back({std::move(candidate), entry});
        return {};
    }

    /// False if no layer can stay in int8. The last one may be narrow enough already.
    Result<bool> enterNarrower(Quantizer& quantizer, double mostError) {
        const std::optional<Candidate> narrower =
            TRY(quantizer.narrow(entrants_.back().candidate, mostError));
        if (narrower && narrower->int8 != entrants_.back().candidate.int8)
            TRY(enter(*narrower));
        return narrower.has_value();
    }

    const Entrant* firstAcceptable() const {
        const auto found = std::ranges::find_if(entrants_, [&](const Entrant& entrant) {
            const ScoreboardEntry& entry = entryOf(entrant);
            // Where there is nothing to lose, or nothing varies, the interval says nothing.
            const auto [low, high] = entry.standing->difference->interval;
            const bool isProven = low >= -report_.maxDrop && low < high &&
                                  report_.board.entries.front().standing->value() > report_.maxDrop;
            return entry.time->isFaster && report_.isWithinLimit(entry) &&
                   (isProven || entrant.candidate.error <= report_.mostError);
        });
        return found != entrants_.end() ? &*found : nullptr;
    }

    /// Of those that are faster, the one that loses least; or else the fastest.
    const Entrant& closest() const {
        return *std::ranges::min_element(entrants_, {}, [&](const Entrant& entrant) {
            const ScoreboardEntry& entry = entryOf(entrant);
            return entry.time->isFaster ? std::pair(0, *entry.drop())
                                        : std::pair(1, entry.time->ms);
        });
    }

    Result<QuantizeReport> finish() {
        const Entrant* accepted = firstAcceptable();
        const Entrant& best = accepted != nullptr ? *accepted : closest();
        if (accepted != nullptr) {
            const std::string bytes = TRY(onnx::writeModel(*judge_.variant(best.entry).model));
            TRY(writeFileAtomically(request_.file, std::array{std::string_view(bytes)}));
            report_.file = request_.file;
        }
        report_.best = best.entry;
        report_.bestError = best.candidate.error;
        for (std::size_t index = 0; index < report_.layers.size(); ++index)
            report_.layers[index].isInt8 = best.candidate.int8[index];
        for (const Message& sample : unusable_)
            report_.board.faults.add(DataFaults::Kind::Unusable, sample);
        report_.seconds = (steadyMilliseconds() - startMs_) / 1000;
        return report_;
    }

    const QuantizeRequest& request_;
    TestData& data_;
    const std::function<void(const QuantizeReport&)>& listener_;
    const double startMs_ = steadyMilliseconds();
    QuantizeReport report_;
    WorkMeter work_;
    Judge judge_;
    CompileOptions options_; ///< For the candidates.
    std::vector<Entrant> entrants_;
    std::vector<Message> unusable_; ///< Of the calibration samples.
};

} // namespace

Result<QuantizeReport> perform(const QuantizeRequest& request, const JobControl& control,
                               const std::function<void(const QuantizeReport&)>& listener) {
    const StopScope scope(control.stop);
    const auto model = TRY(modelFor(request.model, control));
    TRY(checkExportTarget(*model, request.file));
    const FloatNetwork original = TRY(inFile(model->source, floatNetworkOf(*model, request)));
    const auto allowed =
        TRY(inFile(model->source, layersAllowedInInt8(original.network, request.keptInFloat)));
    const auto data =
        TRY(TestData::open(model, request.model.compile, request.recipe, request.data, control));
    TRY(checkOutput(request.file, *model, data->files));
    if (data->size() < kFewestSamples)
        return inFile<QuantizeReport>(
            request.data.path,
            invalid("calibrating and judging take at least {} samples, and there are {}",
                    kFewestSamples, data->size()));
    return Search(request, *data, control, listener).run(original, allowed);
}

} // namespace arenascope
