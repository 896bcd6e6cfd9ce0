#pragma once

#include "engine/jobs/job.h"
#include "engine/remote/parcel.h"

namespace arenascope {

/// Gathers the files that a request reads, and changes its paths to those on the other machine.
class RequestPacker {
public:
    /// `source` is the path of `model`. One that takes photos brings its recipe and config files.
    Status addModel(std::string& source, const Model& model, bool takesPhotos);
    /// The same for a request's first model, with its choice of weights.
    Status addModel(ModelRequest& request, const Model& model, bool takesPhotos);
    void addInputs(InputFiles& inputs, const Model& model);
    Status addFrames(std::string& source, std::string& recipe, const JobControl& control);

    const remote::Parcel& parcel() const { return parcel_; }

private:
    /// With the files that it names. Gives it as JSON that names them there.
    Result<std::string> addRecipe(const std::string& choice);

    remote::Parcel parcel_;
    std::set<std::string>
        recipes_; ///< Those already added: recipes and models may name each other.
};

} // namespace arenascope
