#include "engine/jobs/tensors.h"

#include "engine/core/stop_scope.h"
#include "engine/insight/connections.h"
#include "engine/jobs/inputs.h"

namespace arenascope {
namespace {

/// The inputs, and what is computed from them. A constant's infinity is meant, as in a mask.
Result<std::vector<std::string>> tensorsOfRun(const std::shared_ptr<const Model>& model,
                                              const ShapeChoices& shapes) {
    const Inspection inspection = TRY(inspect(model, shapes));
    const Connections connections(inspection);
    std::vector<std::string> names(model->graph.inputs.size());
    std::ranges::transform(model->graph.inputs, names.begin(), &DeclaredTensor::name);
    std::ranges::copy_if(
        usedTensors(model->graph), std::back_inserter(names),
        [&](const std::string& name) { return !connections.sourceOf(name)->tensor->constant; });
    return names;
}

class TensorExaminer {
public:
    TensorExaminer(const TensorsRequest& request, const JobControl& control, TensorsReport& report)
        : request_(request), control_(control), report_(report) {}

    Status examine(std::span<const std::string> names) {
        const auto& weights = report_.model->graph.weights;
        std::vector<std::string> computed;
        for (const std::string& name : names) {
            if (!TRY(goesOn()))
                return {};
            if (const auto weight = weights.find(name); weight != weights.end())
                add(name, TRY(weight->second.read()));
            else
                computed.push_back(name);
        }
        return computed.empty() ? Status() : examineInRuns(computed);
    }

private:
    Result<bool> goesOn() const {
        if (control_.stop.stop_requested())
            return cancelled();
        return !request_.firstNonFinite || report_.tensors.empty();
    }

    /// A later node can hide a NaN, so bisecting would miss it. All at once may not fit in memory.
    Status examineInRuns(std::span<const std::string> names) {
        const Probe probe =
            TRY(probeFor(request_.inputs, report_.model, request_.model.compile, control_));
        const std::size_t atOnce = std::max<std::size_t>(64, names.size() / 16);
        while (!names.empty() && TRY(goesOn())) {
            const auto some = names.first(std::min(atOnce, names.size()));
            const std::vector<Tensor> tensors = TRY(probe.tensorsAt(some));
            for (std::size_t i = 0; i < some.size() && TRY(goesOn()); ++i)
                add(some[i], tensors[i]);
            names = names.subspan(some.size());
        }
        return {};
    }

    void add(const std::string& name, const Tensor& tensor) {
        TensorStatistics statistics = statisticsOf(tensor);
        if (!request_.firstNonFinite || statistics.finite() < statistics.elements)
            report_.tensors.push_back({name, tensor.type, tensor.shape, std::move(statistics)});
    }

    const TensorsRequest& request_;
    const JobControl& control_;
    TensorsReport& report_;
};

} // namespace

const ExaminedTensor* TensorsReport::firstNonFinite() const {
    const auto found = std::ranges::find_if(tensors, [](const ExaminedTensor& tensor) {
        return tensor.statistics.finite() < tensor.statistics.elements;
    });
    return found == tensors.end() ? nullptr : &*found;
}

Result<TensorsReport> perform(const TensorsRequest& request, const JobControl& control) {
    const StopScope scope(control.stop);
    TensorsReport report{TRY(modelFor(request.model, control))};
    std::vector<std::string> names = request.names;
    if (request.weights && names.empty())
        for (const auto& [name, weight] : report.model->graph.weights)
            names.push_back(name);
    else if (names.empty())
        names = TRY(tensorsOfRun(report.model, request.model.compile.shapes));
    TRY(TensorExaminer(request, control, report).examine(names));
    return report;
}

ReportTable tableOf(const TensorsReport& report) {
    TableBuilder<ExaminedTensor> table(report.tensors);
    const auto count = [](Index TensorStatistics::* part) {
        return [part](const ExaminedTensor& tensor) { return tensor.statistics.*part; };
    };
    const auto ofFinite = [](double TensorStatistics::* part) {
        return [part](const ExaminedTensor& tensor) {
            return tensor.statistics.finite() > 0 ? Cell(tensor.statistics.*part) : Cell();
        };
    };
    table.add("name", Message("Tensor"), &ExaminedTensor::name);
    table.add("dtype", Message("Type"), [](auto& tensor) { return toText(tensor.type); });
    table.add("shape", Message("Shape"),
              [](auto& tensor) { return Cell(shapeJson(tensor.shape), toText(tensor.shape)); });
    table.add("min", Message("Least"), ofFinite(&TensorStatistics::minimum));
    table.add("max", Message("Greatest"), ofFinite(&TensorStatistics::maximum));
    table.add("mean", Message("Mean"), ofFinite(&TensorStatistics::mean));
    table.add("deviation", Message("Deviation"), ofFinite(&TensorStatistics::deviation));
    table.add("zeros", Message("Zeros"), count(&TensorStatistics::zeros));
    table.add("nans", Message("NaN"), count(&TensorStatistics::nans));
    table.add("infinities", Message("Infinite"), count(&TensorStatistics::infinities));
    table.store("histogram", [](auto& tensor) { return Json(tensor.statistics.histogram); });
    return table.finish();
}

Json jsonOf(const TensorsReport& report) {
    Json json = startReport(report.model.get());
    const ExaminedTensor* first = report.firstNonFinite();
    json["first_non_finite"] = first != nullptr ? Json(first->name) : Json();
    json["tensors"] = tableOf(report).json();
    return json;
}

} // namespace arenascope
