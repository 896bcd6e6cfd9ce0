#pragma once

#include "engine/insight/tensor_statistics.h"
#include "widgets/fact_list.h"
#include "widgets/feature_maps.h"

#include <QCoreApplication>

namespace arenascope {

class Histogram;

/// What the page shows of a tensor's elements. Any thread may make one.
struct TensorPreview {
    Q_DECLARE_TR_FUNCTIONS(TensorPreview)

public:
    explicit TensorPreview(const TensorView& tensor);

    /// The planes of the first image, each from its own least value to its own greatest.
    static std::vector<FeatureMap> featureMapsOf(const TensorView& tensor);

    Facts facts() const;
    void drawOn(Histogram& histogram) const;

    QString type; ///< "float32 64×3×7×7".
    TensorStatistics statistics;
    QString firstValues;
};

} // namespace arenascope
