#pragma once

#include "app/gui/live/live_page.h"
#include "tests/app/gui/driver.h"
#include "tests/engine/vision/paced_capture.h"

namespace arenascope::test {

/// Stands in for the machine's one camera, and for any stream.
class FakeCamera {
public:
    static constexpr auto kName = "Desk & <b>door</b>";

    struct Opening {
        std::string source;
        SourceOptions options;
    };

    FakeCamera(LivePage& page, const std::vector<std::filesystem::path>& pictures);

    /// For the next opening alone.
    void failWith(const Failure& fault);
    void follow(PacedCapture::Script script);
    Opening lastOpening() const;

private:
    struct State;
    std::shared_ptr<State> state_; ///< The Live thread may outlive this.
};

/// The window, on its Live page.
class LiveWindow : public DrivenWindow {
public:
    explicit LiveWindow(Preferences preferences = Preferences());

    const SourceResults& results() const { return livePage().results(); }
    /// Of the frame on show.
    const Prediction& prediction() const { return results().shown.value().prediction.value(); }
    /// Empty until there is a frame with a result.
    QString headline() const;

    /// Waits until the source has ended or is paused, and every request has been answered.
    bool rest();
    bool playThrough(const std::filesystem::path& source);
    bool awaitFrames(Index count) const;

    void pick(const QString& choice, const QString& item) const;
    void type(const QString& field, const QString& text) const;
    /// Answers the file dialog that is open.
    void nameFile(const std::filesystem::path& file) const;
    /// Presses the button of the banner that offers `action`.
    bool takeOffer(const QString& action) const;
};

std::filesystem::path sampleDigit(int digit);

} // namespace arenascope::test
