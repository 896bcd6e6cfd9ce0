#pragma once

#include "engine/core/work_meter.h"
#include "engine/execute/program_facts.h"
#include "engine/requests/request.h"
#include "engine/results/sweep_json.h"
#include "engine/tables/report_table.h"

namespace arenascope {

/// How a front watches a job, cancels it, and lends it what is already at hand. Each capability is
/// a function `perform(request, control)`, which gives a report; `jsonOf` gives that as JSON.
struct JobControl {
    std::stop_token stop;
    /// What the user should know, such as a default that was chosen. One may come more than once.
    std::function<void(const Message&)> onNotice;
    std::function<void(const WorkProgress&)> onProgress; ///< Of a job that takes minutes.
    /// As in MeasureControl.
    std::function<void(const std::shared_ptr<const Program>&)> onProgram;
    std::atomic<int>* currentStep = nullptr;

    /// The request's model, if it is open: its file may have changed since.
    std::shared_ptr<const Model> model;
    /// That model at the request's sizes, if it has been compiled. It gives the inputs' types.
    std::shared_ptr<const Program> program;
    /// The one model that the request compares it with, if that is open.
    std::shared_ptr<const Model> other;
    /// The sizes that were chosen for that model, if it is not to take the request's.
    std::optional<ShapeChoices> otherShapes;

    void announce(std::span<const Message> notices) const;
    /// It announces each Program's notices too, and refers to this object.
    MeasureControl forMeasuring() const;
};

/// Opens and edits the model, unless `control` has it.
Result<std::shared_ptr<const Model>> modelFor(const ModelRequest& request,
                                              const JobControl& control);
/// Another file, with the same choice of weights and the same cut, unless `control` has it.
Result<std::shared_ptr<const Model>>
otherModelFor(const ModelRequest& request, const std::string& source, const JobControl& control);
/// The request's model, and then those of `others`, none of which may be named twice.
Result<std::vector<std::shared_ptr<const Model>>> modelsFor(const ModelRequest& request,
                                                            std::span<const std::string> others,
                                                            const JobControl& control);

/// What every report's JSON starts with: the schema's version, and the model if there is one.
Json startReport(const Model* model = nullptr);
/// `machine` and `host`.
Json placeJson(const Machine& machine, const std::string& host);
Json jsonOf(const ProgramFacts& facts);
Json cardMemoryJson(const std::optional<DeviceMemory>& memory);
Json textsJson(std::span<const Message> messages);

} // namespace arenascope
