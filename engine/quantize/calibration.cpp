#include "engine/quantize/calibration.h"

#include "engine/quantize/histogram.h"
#include "engine/quantize/smoothing.h"

#include <numeric>

namespace arenascope::quantize {
namespace {

constexpr Index kSamplesToSmooth = 32;
/// Writing out and counting every tensor takes about as long as two more runs.
constexpr double kRunsForWatching = 3;

bool isFinite(const Tensor& tensor) {
    std::uint32_t found = 0;
    for (const float number : tensor.values<float>())
        found |= std::isfinite(number) ? 0 : 1;
    return found == 0;
}

class Calibrator {
public:
    Calibrator(const Samples& samples, int threads, WorkMeter& work)
        : samples_(samples), threads_(threads), work_(work), usable_(samples.count) {
        std::iota(usable_.begin(), usable_.end(), 0);
    }

    Result<Calibration> run(const Network& given) {
        Graph graph = TRY(smooth(given));
        Calibration result{Network(std::move(graph))};
        const Network& network = result.network;
        const std::set<ValueId> coded = tensorsToCalibrate(network);
        std::vector<ValueId> watched(coded.begin(), coded.end());
        std::ranges::copy_if(network.features(), std::back_inserter(watched),
                             [&](ValueId value) { return !coded.contains(value); });
        std::map<ValueId, Histogram> histograms;
        TRY(watch(network.graph(), watched, samples_.count,
                  [&](ValueId value, const Tensor& tensor) {
                      result.largestBytes = std::max(result.largestBytes, tensor.bytes());
                      if (coded.contains(value))
                          histograms[value].add(tensor.values<float>());
                  }));
        for (const auto& [value, histogram] : histograms) {
            result.codings[value] = histogram.bestCoding(TRY(readerOf(network, value, histogram)));
            TRY(work_.advance(0));
        }
        for (const Layer& layer : network.layers()) {
            const float dataScale = result.codings.at(network.sourceOf(layer.data)).scale;
            result.layers.push_back(
                TRY(atNode(network.graph().nodes[layer.node].name,
                           quantizeWeights(network.graph(), layer, dataScale))));
        }
        result.usable = usable_;
        return result;
    }

private:
    Result<Graph> smooth(const Network& network) {
        const std::map<ValueId, int> axes = tensorsToSmooth(network);
        std::vector<ValueId> watched;
        watched.reserve(axes.size());
        for (const auto& [value, axis] : axes)
            watched.push_back(value);
        std::map<ValueId, ChannelStatistics> statistics;
        TRY(watch(network.graph(), watched, kSamplesToSmooth,
                  [&](ValueId value, const Tensor& tensor) {
                      statistics[value].add(tensor, axes.at(value));
                  }));
        return smoothed(network, statistics);
    }

    /// Shows `see` those values in each of the first samples that can be used.
    Status watch(const Graph& graph, const std::vector<ValueId>& values, Index most,
                 const std::function<void(ValueId, const Tensor&)>& see) {
        GraphPart part = TRY(GraphPart::of(graph, graph.inputs, values, threads_));
        const auto tensorsOf = [&](Index sample) -> Result<Tensors> {
            Tensors tensors = TRY(part.run(TRY(samples_.read(sample))));
            if (const auto bad = std::ranges::find_if_not(tensors, isFinite); bad != tensors.end())
                return invalid("it gives a NaN or an infinity in {}",
                               graph.values[values[bad - tensors.begin()]].name);
            return tensors;
        };
        for (Index place = 0; place < std::min(most, std::ssize(usable_));) {
            const Result<Tensors> tensors = tensorsOf(usable_[place]);
            TRY(work_.advance(kRunsForWatching));
            if (tensors) {
                for (std::size_t index = 0; index < values.size(); ++index)
                    see(values[index], (*tensors)[index]);
                ++place;
                continue;
            }
            samples_.onUnusable(usable_[place], tensors.error());
            usable_.erase(usable_.begin() + place);
            if (usable_.empty())
                return invalid("no sample can be used for calibrating; of the last one: {}",
                               tensors.error());
        }
        return {};
    }

    /// The element-wise function that is all that reads `value`, as a table over its range.
    Result<std::function<float(float)>> readerOf(const Network& network, ValueId value,
                                                 const Histogram& histogram) const {
        std::set<ValueId> ends;
        for (std::set<ValueId> open{value}; !open.empty(); open.erase(open.begin())) {
            const ValueId next = *open.begin();
            if (!network.feedsOnlyFunctions(next))
                ends.insert(next);
            else
                for (const std::size_t reader : network.readers(next))
                    open.insert(network.graph().nodes[reader].output());
        }
        // A value in the middle of a function is not all that the rest of it reads.
        const auto producer = network.producer(value);
        const float least = histogram.least();
        constexpr int kIntervals = 1 << 14;
        const float step = (histogram.most() - least) / kIntervals;
        if (ends.size() != 1 || ends.contains(value) || !(step > 0) ||
            (producer && network.role(*producer) == Role::Function))
            return std::identity();

        std::vector<float> points(kIntervals + 1);
        for (int index = 0; index <= kIntervals; ++index)
            points[index] = least + static_cast<float>(index) * step;
        GraphPart part = TRY(GraphPart::of(network.graph(), {&value, 1}, {&*ends.begin(), 1}, 1));
        const Tensor table = TRY(part.run({Tensor::vector(std::move(points))})).front();
        if (!isFinite(table))
            return std::identity();
        return [=](float number) {
            const float place = std::clamp<float>((number - least) / step, 0, kIntervals);
            const int below = std::min(static_cast<int>(place), kIntervals - 1);
            return std::lerp(table.as<float>()[below], table.as<float>()[below + 1],
                             place - static_cast<float>(below));
        };
    }

    const Samples& samples_;
    int threads_;
    WorkMeter& work_;
    std::vector<Index> usable_;
};

} // namespace

Result<Calibration> calibrate(const Network& network, const Samples& samples, int threads,
                              WorkMeter& work) {
    return Calibrator(samples, threads, work).run(network);
}

double calibrationWork(Index samples) {
    return kRunsForWatching * static_cast<double>(samples + std::min(samples, kSamplesToSmooth));
}

} // namespace arenascope::quantize
