#pragma once

#include "engine/vision/prediction.h"
#include "engine/vision/preprocess.h"
#include "widgets/fact_list.h"

#include <QCoreApplication>

namespace arenascope {

/// Predictions in words.
class ResultText {
    Q_DECLARE_TR_FUNCTIONS(ResultText)

public:
    static QString label(const ScoredClass& scored);
    /// Whether a mask's class stands for nothing. In Cityscapes, class 0 is the road.
    static bool isBackground(const ScoredClass& scored);
    /// Two decimals, as detectors' scores are usually given.
    static QString score(float value);
    /// A few words: the best class, the best box and the count, the similarity.
    static QString headline(const Prediction& prediction);
    /// The same, but a detector with no boxes says so, in place of its outputs' range.
    static QString headline(const Prediction& prediction, ResultKind kind);
    static Facts details(const Result<Prediction>& prediction, ResultKind kind);
    /// "640×640 · BGR · 0 to 255 · padded".
    static QString inputCaption(const Preprocessor& preprocessor);

private:
    static QString range(double low, double high);
    static void addBoxes(const std::vector<Box>& boxes, Facts& facts);
};

} // namespace arenascope
