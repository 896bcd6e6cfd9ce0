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

/// Something to try with one click.
struct DemoChoice {
    std::string model; ///< A listed one.
    QString title;
    bool cutsOut = false;

    QString picture() const;
};

std::vector<DemoChoice> demoChoices();
/// What a demo plays where there is no camera.
QString sampleClip();

/// The folder of images that comes with a sample; empty for every other model.
QString sampleImages(const Model& model);

} // namespace arenascope
