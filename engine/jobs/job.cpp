#include "engine/jobs/job.h"

#include "engine/core/stop_scope.h"

namespace arenascope {

void JobControl::announce(std::span<const Message> notices) const {
    if (onNotice)
        std::ranges::for_each(notices, onNotice);
}

MeasureControl JobControl::forMeasuring() const {
    return {stop, currentStep, [this](const std::shared_ptr<const Program>& timed) {
                announce(timed->notices);
                if (onProgram)
                    onProgram(timed);
            }};
}

Result<std::shared_ptr<const Model>> modelFor(const ModelRequest& request,
                                              const JobControl& control) {
    if (control.model)
        return control.model;
    const StopScope scope(control.stop); // Simplifying can take long.
    auto opened = TRY(openModel(request.source, request.weights));
    control.announce(opened->notices);
    auto edited = TRY(applyEdits(opened, request.edits));
    if (edited != opened)
        control.announce(edited->notices);
    return edited;
}

Result<std::shared_ptr<const Model>>
otherModelFor(const ModelRequest& request, const std::string& source, const JobControl& control) {
    return modelFor(request.forOther(source),
                    {.stop = control.stop, .onNotice = control.onNotice, .model = control.other});
}

Result<std::vector<std::shared_ptr<const Model>>> modelsFor(const ModelRequest& request,
                                                            std::span<const std::string> others,
                                                            const JobControl& control) {
    if (others.size() >= kMostSweptModels)
        return overLimit("a sweep has at most {} models", kMostSweptModels);
    std::vector<std::shared_ptr<const Model>> models;
    models.push_back(TRY(modelFor(request, control)));
    for (const std::string& other : others) {
        if (other == request.source || std::ranges::count(others, other) > 1)
            return invalid("'{}' is given twice", other);
        models.push_back(TRY(otherModelFor(request, other, {control.stop, control.onNotice})));
    }
    return models;
}

Json placeJson(const Machine& machine, const std::string& host) {
    return {{"machine", machineJson(machine)}, {"host", hostJson(host)}};
}

Json startReport(const Model* model) {
    Json report{{"schema", 1}};
    if (model != nullptr) {
        report["model"] = model->source;
        report["untrained"] = model->untrained;
    }
    return report;
}

Json jsonOf(const ProgramFacts& facts) {
    return {{"fallbacks", fallbacksJson(facts.fallbacks)},
            {"card", facts.card.empty() ? Json() : Json(facts.card)},
            {"precision", precisionJson(facts.precision)},
            {"build_ms", orNull(facts.buildMs)}};
}

Json cardMemoryJson(const std::optional<DeviceMemory>& memory) {
    return {{"card_free_bytes", memory ? Json(memory->freeBytes) : Json()},
            {"card_total_bytes", memory ? Json(memory->totalBytes) : Json()}};
}

Json textsJson(std::span<const Message> messages) {
    return arrayOf(messages, std::mem_fn(&Message::text));
}

} // namespace arenascope
