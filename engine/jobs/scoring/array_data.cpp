#include "engine/compile/run_once.h"
#include "engine/core/throttle.h"
#include "engine/formats/npy/npy.h"
#include "engine/jobs/scoring/load_predictor.h"
#include "engine/jobs/scoring/test_data.h"
#include "engine/vision/decoders/outputs.h"

namespace arenascope {
namespace {

/// NumPy makes float64 and int64 unasked, and one sample is often saved without its batch axis.
Result<Tensor> fittedTo(const DeclaredTensor& input, Tensor array) {
    if (array.type != input.dtype && isInteger(input.dtype) && !isInteger(array.type))
        return invalid("input {} takes {}, but {} was given", input.name, input.dtype, array.type);
    if (array.type != input.dtype)
        array = TRY(Tensor::convert(array, input.dtype));
    if (!input.shape || input.shape->empty())
        return array;
    if (std::ssize(*input.shape) == array.rank() + 1 && array.rank() < kMaxRank) {
        Shape batched{1};
        for (const Index extent : array.shape)
            batched.append(extent);
        array = array.reshaped(batched);
    }
    const auto* fixedBatch = std::get_if<Index>(&input.shape->front());
    if (fixedBatch == nullptr || *fixedBatch <= 1 || array.rank() == 0 || array.shape[0] != 1)
        return array;
    Shape filled = array.shape;
    filled[0] = *fixedBatch;
    Tensor rows = TRY(Tensor::zeros(array.type, filled));
    for (Index row = 0; row < *fixedBatch; ++row)
        std::copy_n(array.raw(), array.bytes(), rows.raw() + row * array.bytes());
    return rows;
}

Result<std::vector<Tensor>> readInputArrays(const std::string& file, const Model& model) {
    const std::vector<NpzArray> arrays = TRY(listNpz(TRY(SourceFile::open(file))));
    std::vector<Tensor> inputs;
    for (const DeclaredTensor& input : model.graph.inputs) {
        auto array = std::ranges::find(arrays, input.name, &NpzArray::name);
        if (arrays.size() == 1 && model.graph.inputs.size() == 1)
            array = arrays.begin();
        if (array == arrays.end())
            return invalid("it has no array named {}", input.name);
        inputs.push_back(TRY(fittedTo(input, TRY(array->read()))));
    }
    return inputs;
}

bool hasNan(const Tensor& tensor) {
    for (Index at = 0; at < tensor.elements(); ++at)
        if (std::isnan(tensor.numberAt(at)))
            return true;
    return false;
}

/// By its recipe if it takes an image, and else by what its one output is called.
bool isClassifier(const Variant& variant, const RecipeRequest& recipe) {
    if (const Result<Predictor> predictor =
            loadPredictor(variant.model, variant.options, recipe, {}))
        return predictor->recipe().decoding.kind == ResultKind::Classes;
    const std::vector<DeclaredTensor>& outputs = variant.model->graph.outputs;
    return outputs.size() == 1 && outputs[0].shape && outputs[0].shape->size() == 2 &&
           outputs[0].shape->back() != DeclaredDim(1) &&
           Output{outputs[0].name}.nameHas({"logit", "prob", "score"});
}

/// The best class of each row, which is all that counts of a classifier's scores.
Tensor topClassesOf(const Tensor& scores) {
    const Index rows = scores.rank() > 1 ? scores.shape[0] : 1;
    const Index classes = scores.elements() / std::max<Index>(rows, 1);
    std::vector<Index> best(rows);
    for (Index row = 0; row < rows; ++row)
        for (Index index = 1; index < classes; ++index)
            if (scores.numberAt(row * classes + index) > scores.numberAt(row * classes + best[row]))
                best[row] = index;
    return Tensor::vector(std::move(best));
}

class ArrayData final : public TestData {
public:
    explicit ArrayData(std::vector<std::string> paths) : paths_(std::move(paths)) {}

    Index size() const override { return std::ssize(paths_); }
    std::string pathOf(Index sample) const override { return paths_[sample]; }
    Result<std::vector<Tensor>> inputsOf(Index sample) override {
        return readInputArrays(paths_[sample], *own.model);
    }

    Result<Variant> prepare(Variant other) override {
        other.options.shapes = {}; // The arrays have the sizes.
        other.inputs =
            TRY(firstInputs(*other.model, [&](Index sample) -> Result<std::vector<Tensor>> {
                std::vector<Tensor> arrays = TRY(readInputArrays(paths_[sample], *other.model));
                TRY(ExactRunner(other.model, other.options).run(arrays));
                return arrays;
            }));
        return other;
    }

    Result<Standings> compare(std::span<const Variant> others, std::span<const Index> samples,
                              WorkMeter& work, const StandingsListener& listener) override {
        ExactRunner first(own.model, own.options);
        std::vector<ExactRunner> runners;
        for (const Variant& other : others)
            runners.emplace_back(other.model, other.options);
        std::vector<AgreementTally> tallies(others.size());
        Standings comparison{.models = std::vector<Standing>(others.size() + 1)};
        const auto summed = [&]() -> const Standings& {
            for (std::size_t index = 0; index < others.size(); ++index)
                comparison.models[index + 1].takeAgreement(tallies[index], task);
            return comparison;
        };
        Throttle throttle;
        for (const Index sample : samples) {
            TRY(work.advance(static_cast<double>(others.size() + 1)));
            const auto outputsOf = [&](ExactRunner& runner,
                                       const Model& model) -> Result<std::vector<Tensor>> {
                std::vector<Tensor> outputs =
                    TRY(runner.run(TRY(readInputArrays(paths_[sample], model))));
                if (std::ranges::any_of(outputs, hasNan))
                    return invalid("it gives a NaN");
                return task == ResultKind::Classes ? std::vector{topClassesOf(outputs.front())}
                                                   : outputs;
            };
            const auto expected = outputsOf(first, *own.model);
            if (!expected) {
                comparison.faults.add(DataFaults::Kind::Unusable,
                                      Message("{}: {}", paths_[sample], expected.error().message));
                continue;
            }
            ++comparison.samples;
            const std::vector<TensorView> wanted(expected->begin(), expected->end());
            for (std::size_t index = 0; index < others.size(); ++index) {
                const auto actual = outputsOf(runners[index], *others[index].model);
                std::vector<TensorView> given;
                if (actual)
                    given.assign(actual->begin(), actual->end());
                else
                    comparison.faults.add(
                        DataFaults::Kind::OtherFails,
                        Message("{}: {}", others[index].model->source, actual.error().message));
                tallies[index].add({paths_[sample], agreementOf(wanted, given)});
            }
            if (listener)
                throttle.nowAndThen([&] { listener(summed()); });
        }
        TRY(work.advance(0)); // A run that was stopped has passed for a fault.
        if (comparison.samples == 0)
            return comparison.faults.nothingLeft();
        return summed();
    }

private:
    std::vector<std::string> paths_;
};

} // namespace

Result<std::unique_ptr<TestData>> openArrays(const Variant& own, const RecipeRequest& recipe,
                                             std::vector<std::string> files) {
    auto arrays = std::make_unique<ArrayData>(std::move(files));
    arrays->own = TRY(arrays->prepare(own));
    if (isClassifier(own, recipe))
        arrays->task = ResultKind::Classes;
    return arrays;
}

} // namespace arenascope
