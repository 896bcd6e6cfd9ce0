#pragma once

#include "engine/score/score.h"
#include "engine/vision/predictor.h"

#include <QCoreApplication>

namespace arenascope {

/// How one photo's result stands to its label.
struct PhotoMark {
    double loss = 0; ///< As in Grade.
    bool isWrong = false;
    QString text; ///< The truth, or what is amiss. Empty if all is right.
};
/// By path.
using PhotoMarks = std::map<std::string, PhotoMark>;

struct FolderScore {
    QString headline;  ///< Empty if there are no labels.
    QStringList notes; ///< Why they cannot be used.
    DataFaults faults;
};

/// Scores a folder's results as they come, as `evaluate` does. It lives on the Live thread.
class FolderScorer {
    Q_DECLARE_TR_FUNCTIONS(FolderScorer)

public:
    /// One that scores nothing.
    FolderScorer() = default;
    /// Looks for the folder's labels, and if there are any has `predictor` give what scoring needs.
    FolderScorer(const std::string& folder, Predictor& predictor, const std::stop_token& stop);

    /// Null unless the frame has been read, and has a label that fits it.
    std::optional<PhotoTruth> truthOf(const Frame& frame) const;
    std::optional<PhotoMark> add(const Frame& frame, const Result<Prediction>& prediction);
    /// Of the photos so far.
    FolderScore score() const;

private:
    const Example* exampleOf(const Frame& frame) const;
    PhotoMark markOf(const Grade& grade, const PhotoTruth& truth,
                     const Prediction& prediction) const;

    Result<Dataset> dataset_;
    ResultKind task_ = ResultKind::Statistics;
    Labels labels_;
    std::optional<Index> classCount_;
    std::vector<Grade> grades_;
};

} // namespace arenascope
