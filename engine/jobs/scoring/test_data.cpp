#include "engine/jobs/scoring/test_data.h"

#include "engine/core/lower_case.h"
#include "engine/core/random.h"
#include "engine/vision/sources/image_file.h"

#include <numeric>

namespace arenascope {
namespace {

std::vector<std::string> arrayFilesIn(const std::filesystem::path& folder) {
    std::vector<std::string> files;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(folder, fault);
         entry != std::filesystem::directory_iterator(); entry.increment(fault)) {
        if (hasImageExtension(entry->path()))
            return {};
        if (lowerCase(entry->path().extension().native()) == ".npz" &&
            !entry->path().filename().native().starts_with('.'))
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

Result<std::unique_ptr<TestData>>
TestData::open(const std::shared_ptr<const Model>& model, const CompileOptions& options,
               const RecipeRequest& recipe, const DataRequest& data, const JobControl& control) {
    if (std::vector<std::string> files = arrayFilesIn(data.path); !files.empty())
        return openArrays({model, options}, recipe, std::move(files));
    return openPhotos({model, options}, recipe, data, control);
}

std::vector<Index> TestData::samplesToCalibrate() const {
    constexpr Index kFewest = 24;
    constexpr Index kMost = 128;
    std::vector<Index> order(size());
    std::iota(order.begin(), order.end(), 0);
    const Index count = std::clamp(size() / 4, std::min(kFewest, size() / 2), kMost);
    Random random(0);
    for (Index place = 0; place < count; ++place)
        std::swap(order[place], order[random.integer(place, size() - 1)]);
    order.resize(count);
    return order;
}

std::vector<Index> TestData::samplesHeldOut() const {
    const std::vector<Index> taken = samplesToCalibrate();
    std::vector<Index> rest;
    for (Index sample = 0; sample < size(); ++sample)
        if (std::ranges::count(taken, sample) == 0)
            rest.push_back(sample);
    return rest;
}

Result<NamedTensors>
TestData::firstInputs(const Model& model,
                      const std::function<Result<std::vector<Tensor>>(Index)>& read) const {
    DataFaults faults;
    for (Index sample = 0; sample < size(); ++sample) {
        const Result<std::vector<Tensor>> inputs = inFile(pathOf(sample), read(sample));
        if (!inputs) {
            faults.add(DataFaults::Kind::Unusable, inputs.error().described());
            continue;
        }
        NamedTensors named;
        for (std::size_t index = 0; index < inputs->size(); ++index)
            named[model.graph.inputs[index].name] = (*inputs)[index];
        return named;
    }
    return faults.nothingLeft();
}

} // namespace arenascope
