#pragma once

#include "engine/graph/model.h"

#include <QString>

namespace arenascope {

struct SampleChoice {
    QString source;
    QString title;
};

/// The samples that the window offers.
std::vector<SampleChoice> sampleChoices();

/// The folder of images that comes with a sample; empty for every other model.
QString sampleImages(const Model& model);

} // namespace arenascope
