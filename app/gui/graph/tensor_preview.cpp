#include "app/gui/graph/tensor_preview.h"

#include "app/gui/session/messages.h"
#include "widgets/histogram.h"
#include "widgets/text.h"

#include <cmath>

namespace arenascope {
namespace {

/// A tensor as planes, with the strides between their elements.
struct Planes {
    Index count = 1;
    Index height = 1;
    Index width = 1;
    Index planeStride = 0;
    Index pixelStride = 1;
};

Planes planesOf(Shape shape) {
    if (shape.rank() < 3) { // A long vector is wrapped into a square.
        const Index length = shape.rank() == 0 ? 1 : shape.back();
        if (shape.elements() > length)
            return {.height = shape[0], .width = length};
        const auto width = static_cast<Index>(std::ceil(2 * std::sqrt(length)));
        return {.height = ceilDivide(length, width), .width = std::min(width, length)};
    }
    const int last = shape.rank() - 1;
    if (shape.rank() == 4 && shape[1] == shape[2] && shape[2] != shape[3] && shape[1] > 1)
        return {shape[3], shape[1], shape[2], 1, shape[3]}; // Channels last.
    return {shape.elements(shape.rank() == 3 ? 0 : 1, last - 1), shape[last - 1], shape[last],
            shape[last - 1] * shape[last]};
}

FeatureMap mapOf(const TensorView& tensor, const Planes& planes, Index plane) {
    const Index side = planes.count > 8 ? 64 : 256;
    const Index step = ceilDivide(std::max(planes.height, planes.width / 4), side);
    QImage picture(static_cast<int>(ceilDivide(planes.width, step)),
                   static_cast<int>(ceilDivide(planes.height, step)), QImage::Format_RGB32);
    picture.fill(FeatureMaps::colourOf(0));

    const Index pixels = std::min(planes.height * planes.width, tensor.elements());
    const auto at = [&](Index pixel) {
        return tensor.numberAt(plane * planes.planeStride + pixel * planes.pixelStride);
    };
    double low = INFINITY;
    double high = -low;
    std::vector<Index> notFinite;
    for (Index pixel = 0; pixel < pixels; ++pixel) {
        const double value = at(pixel);
        low = std::isfinite(value) ? std::min(low, value) : low;
        high = std::isfinite(value) ? std::max(high, value) : high;
        if (!std::isfinite(value))
            notFinite.push_back(pixel);
    }
    const auto paint = [&](Index pixel) {
        picture.setPixel(static_cast<int>(pixel % planes.width / step),
                         static_cast<int>(pixel / planes.width / step),
                         FeatureMaps::colourOf((at(pixel) - low) / (high > low ? high - low : 1)));
    };
    for (Index y = 0; y < planes.height; y += step)
        for (Index x = 0; x < planes.width && y * planes.width + x < pixels; x += step)
            paint(y * planes.width + x);
    std::ranges::for_each(notFinite, paint); // Shrinking must not hide one.
    return {picture, TensorPreview::tr("Channel %1: %2 to %3")
                         .arg(Units::exact(plane), Units::number(low), Units::number(high))};
}

} // namespace

TensorPreview::TensorPreview(const TensorView& tensor)
    : type(qt(toText(tensor.type) + ' ' + toText(tensor.shape))), statistics(statisticsOf(tensor)) {
    constexpr Index kValuesShown = 48;
    QStringList values;
    for (Index i = 0; i < std::min(tensor.elements(), kValuesShown); ++i)
        values << (isFloat(tensor.type) ? numberLocale().toString(tensor.numberAt(i), 'g', 4)
                                        : QString::number(tensor.integerAt(i)));
    if (tensor.elements() > kValuesShown)
        values << "…";
    firstValues = values.join("  ");
}

std::vector<FeatureMap> TensorPreview::featureMapsOf(const TensorView& tensor) {
    constexpr Index kMostMaps = 2048;
    std::vector<FeatureMap> maps;
    if (tensor.elements() == 0)
        return maps;
    Shape shape = tensor.shape;
    if (shape.rank() == 4 && shape[2] * shape[3] == 1) // Planes of one pixel say more as a vector.
        shape = {shape[1]};
    const Planes planes = planesOf(shape);
    for (Index plane = 0; plane < std::min(planes.count, kMostMaps); ++plane)
        maps.push_back(mapOf(tensor, planes, plane));
    return maps;
}

Facts TensorPreview::facts() const {
    const auto counted = [&](Index count) {
        return count == 0 ? tr("none")
                          : joinParts({Units::exact(count),
                                       Units::percent(static_cast<double>(count) /
                                                      static_cast<double>(statistics.elements))});
    };
    Facts all{{tr("Type"), type}};
    if (statistics.finite() > 0) {
        all.push_back({tr("Range"), tr("%1 … %2").arg(Units::number(statistics.minimum),
                                                      Units::number(statistics.maximum))});
        all.push_back({tr("Mean"), tr("%1 ± %2").arg(Units::number(statistics.mean),
                                                     Units::number(statistics.deviation))});
    }
    all.insert(all.end(), {{tr("Zeros"), counted(statistics.zeros)},
                           {tr("NaN"), counted(statistics.nans)},
                           {tr("Infinite"), counted(statistics.infinities)},
                           Fact::paragraph(firstValues)});
    return all;
}

void TensorPreview::drawOn(Histogram& histogram) const {
    histogram.setCounts(statistics.histogram, Units::number(statistics.minimum),
                        Units::number(statistics.maximum));
}

} // namespace arenascope
