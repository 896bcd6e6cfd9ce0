#include "engine/jobs/project/project.h"

#include "engine/core/file_hash.h"
#include "engine/core/secrets.h"
#include "engine/core/text_file.h"
#include "engine/jobs/project/stored_results.h"
#include "engine/load/output_guard.h"
#include "engine/requests/model_fields.h"
#include "engine/results/results_file.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_json.h"
#include "engine/vision/sources/streams.h"

namespace arenascope {
namespace {

namespace fs = std::filesystem;

constexpr int kProjectVersion = 1;
constexpr const char* kVersionKey = "arenascope_project";
constexpr std::size_t kLargestProject = std::size_t{1} << 30;
constexpr std::size_t kMostModels = 256;

bool isPath(const std::string& name) {
    return !name.empty() && !name.starts_with("sample:") && !name.starts_with("camera:") &&
           !isAddress(name);
}

/// Calls `change` on each path of a model's, and takes what it gives.
void changePathsOf(ProjectModel& model,
                   const std::function<std::string(const std::string&)>& change) {
    const auto apply = [&](std::string& name) { name = isPath(name) ? change(name) : name; };
    for (std::string* name : {&model.request.source, &model.request.weights.params, &model.source,
                              &model.data.path, &model.data.imageFolder, &model.data.maskFolder})
        apply(*name);
    apply(model.sweptInput);
    for (std::string* choice : {&model.recipe, &model.scoreRecipe}) {
        if (!isRecipeJson(*choice) && std::ranges::count(recipeNames(), *choice) == 0) {
            apply(*choice);
        } else if (Result<Recipe> recipe = parseRecipe(*choice)) {
            changePaths(*recipe, change);
            *choice = recipeJson(*recipe, -1);
        }
    }
    if (model.capacity)
        apply(model.capacity->source);
    if (!model.score)
        return;
    apply(model.score->file);
    for (WrongAnswer& wrong : model.score->board.worst)
        apply(wrong.path);
    for (ScoreboardEntry& entry : model.score->board.entries)
        for (std::size_t i = 0; entry.standing && i < entry.standing->changed.size(); ++i)
            apply(entry.standing->changed[i].path);
}

/// Any other option of a back end could name a file for it to write.
void keepSafeOptions(CompileOptions& options) {
    std::erase_if(options.backendOptions,
                  [](const auto& option) { return option.first != "precision"; });
}

Json projectModelJson(ProjectModel model) {
    keepSafeOptions(model.request.compile);
    ModelRequest blank;
    const std::vector<Field> defaults = withModelFields(blank);
    Json flags = Json::object();
    for (std::size_t index = 0; const Field& field : withModelFields(model.request))
        if (const Words values = field.access.write(); values != defaults[index++].access.write())
            flags[field.name] = values;

    Json json{{"flags", flags},
              {"sha256", model.sha256},
              {"batch", model.batch},
              {"recipe", model.recipe},
              {"source", withoutSecrets(model.source)},
              {"data", {model.data.path, model.data.imageFolder, model.data.maskFolder}},
              {"sweeps", arrayOf(model.sweeps,
                                 [](const ProjectModel::Sweep& sweep) {
                                     return Json{{"name", sweep.name},
                                                 {"results", resultsJson(sweep.result)}};
                                 })},
              {"swept_input", model.sweptInput},
              {"score", toWire(model.score)},
              {"score_recipe", model.scoreRecipe},
              {"score_commands", model.scoreCommands},
              {"kept_in_float", model.keptInFloat},
              {"made_by", model.madeBy}};
    if (const auto& profile = model.profile)
        json["profile"] = {
            {"report", toWire(*profile)}, {"host", profile->host}, {"peak", toWire(model.peak)}};
    if (const auto& capacity = model.capacity)
        json["capacity"] = {{"report", toWire(*capacity)},
                            {"host", capacity->host},
                            {"load", toWire(capacity->load)},
                            {"goal", toWire(capacity->goal)},
                            {"source", capacity->source}};
    return json;
}

Failure damagedProject(const std::string& cause) {
    return invalid("the project is damaged: {}", cause);
}

Result<ProjectModel> projectModelFrom(const Json& json) {
    ProjectModel model{.sha256 = json.at("sha256"),
                       .batch = integerFrom<int>(json.at("batch")),
                       .recipe = json.at("recipe"),
                       .source = json.at("source"),
                       .sweptInput = json.at("swept_input"),
                       .scoreRecipe = json.at("score_recipe"),
                       .scoreCommands = json.value("score_commands", std::vector<Words>()),
                       .keptInFloat = json.value("kept_in_float", std::set<std::string>()),
                       .madeBy = json.value("made_by", Words())};
    model.data = {json.at("data").at(0), json.at("data").at(1), json.at("data").at(2)};
    for (const Field& field : withModelFields(model.request))
        for (const std::string& value : json.at("flags").value(field.name, Words()))
            TRY(field.access.read(value));
    keepSafeOptions(model.request.compile);
    for (const Json& sweep : json.at("sweeps").get_ref<const Json::array_t&>()) {
        SweepResult result = TRY(resultsFrom(sweep.at("results")));
        model.sweeps.push_back({sweep.at("name"), std::move(result)});
    }
    model.score = fromWire<std::optional<QuantizeReport>>(json.at("score"));
    if (json.contains("profile")) {
        model.profile = fromWire<ProfileReport>(json["profile"].at("report"));
        model.profile->host = json["profile"].at("host");
        model.peak = fromWire<cpu::Peak>(json["profile"].at("peak"));
    }
    if (json.contains("capacity")) {
        const Json& stored = json["capacity"];
        CapacityReport& capacity =
            model.capacity.emplace(fromWire<CapacityReport>(stored.at("report")));
        capacity.host = stored.at("host");
        capacity.load = fromWire<Load>(stored.at("load"));
        capacity.goal = fromWire<LatencyGoal>(stored.at("goal"));
        capacity.source = stored.at("source");
    }
    if (model.request.source.empty() || model.batch < 1 ||
        (model.score && !isPossible(*model.score)) ||
        (model.profile && !(isPossible(*model.profile) && isPossible(model.peak))) ||
        (model.capacity &&
         (model.capacity->load.rate() <= 0 || model.capacity->goal.budgetMs <= 0)))
        return invalid("the project is damaged: {}", Message("a figure is impossible"));
    return model;
}

fs::path folderOf(const fs::path& file) {
    std::error_code ignored;
    return weakly_canonical(absolute(file, ignored).parent_path(), ignored);
}

Result<Project> projectIn(const fs::path& file) {
    const std::string text = TRY(readTextFile(file, kLargestProject));
    TRY(checkStoredJson(text));
    try {
        const Json json = Json::parse(text);
        if (const int version = integerFrom<int>(json.at(kVersionKey)); version != kProjectVersion)
            return unsupported(
                "the project has version {}, and this Arenascope reads {}; install a newer one",
                version, kProjectVersion);
        Project project{.shown = integerFrom<std::size_t>(json.at("shown")),
                        .notes = json.at("notes")};
        const auto& models = json.at("models").get_ref<const Json::array_t&>();
        if (models.size() > kMostModels)
            return overLimit("a project has at most {} models", kMostModels);
        const fs::path folder = folderOf(file);
        const fs::path oldFolder = json.at("folder").get<std::string>();
        for (const Json& stored : models) {
            changePathsOf(project.models.emplace_back(TRY(projectModelFrom(stored))),
                          [&](const std::string& path) {
                              // What lay outside the project's folder may have stayed behind.
                              std::error_code ignored;
                              const fs::path moved = (folder / path).lexically_normal();
                              const fs::path stayed = (oldFolder / path).lexically_normal();
                              return path.starts_with("../") && !exists(moved, ignored) ? stayed
                                                                                        : moved;
                          });
            // Saving copies that file, so a stranger's project must not name just any.
            if (auto& score = project.models.back().score) {
                const fs::path files = fs::path(score->file).parent_path().parent_path();
                if (files.extension() != kProjectFilesExtension || files.parent_path() != folder)
                    score->file.clear();
            }
        }
        return project;
    } catch (const Json::exception& error) {
        return damagedProject(causeOf(error));
    }
}

} // namespace

void ProjectModel::keepLinksBelow(SourceId nodes) {
    const auto isGone = [&](SourceId id) { return id < 0 || id >= nodes; };
    for (std::size_t i = 0; profile && i < profile->profiles.size(); ++i)
        for (StepProfile& step : profile->profiles[i].steps)
            if (step.owner && isGone(*step.owner))
                step.owner.reset();
    for (std::size_t i = 0; score && i < score->layers.size(); ++i)
        std::erase_if(score->layers[i].sources, isGone);
}

bool isProjectFile(const fs::path& file) {
    return file.extension() == kProjectExtension;
}

Result<Project> readProject(const fs::path& file) {
    return inFile(file.native(), projectIn(file));
}

Status saveProject(const fs::path& file, const Project& project) {
    if (std::error_code ignored; fs::is_regular_file(file, ignored) && !fs::is_empty(file, ignored))
        if (const Result<Project> old = projectIn(file); !old)
            return inFile<void>(
                file.native(),
                invalid("it is not replaced, since it cannot be read: {}", old.error()));
    if (project.models.size() > kMostModels)
        return overLimit("a project has at most {} models", kMostModels);
    const fs::path folder = folderOf(file);
    const auto modelJson = [&](ProjectModel model) {
        changePathsOf(model, [&](const std::string& path) {
            return (folderOf(path) / fs::path(path).filename()).lexically_relative(folder);
        });
        return projectModelJson(std::move(model));
    };
    const std::string text = jsonText({{kVersionKey, kProjectVersion},
                                       {"folder", folder.native()},
                                       {"notes", project.notes},
                                       {"shown", project.shown},
                                       {"models", arrayOf(project.models, modelJson)}},
                                      -1);
    return writeFileAtomically(file, std::array{std::string_view(text)});
}

std::string contentHashOf(const Model& model) {
    if (model.source.starts_with("sample:"))
        return model.source;
    return sha256OfBytes(sha256Of(graphFileOf(model)).value_or("") +
                         sha256OfFiles(model.weightFiles).value_or(""));
}

} // namespace arenascope
