#pragma once

#include "engine/vision/prediction.h"
#include "engine/vision/sources/frame_source.h"
#include "widgets/overlay.h"

#include <QFont>

#include <condition_variable>
#include <deque>
#include <filesystem>

namespace arenascope {

/// Takes frames from the Live thread to another, which draws their overlays and encodes them.
class Recorder {
public:
    struct Settings {
        std::filesystem::path file;
        double framesPerSecond = 30;
        /// For a live source: frames are repeated or left out to keep to the times at which they
        /// arrived. Otherwise each is written once.
        bool followsClock = false;
        bool untrained = false;
        QFont font;
        OverlayParts parts;
    };
    struct Shot {
        Image image;
        Prediction prediction;
        std::chrono::steady_clock::time_point arrived;
        bool afterPause = false;    ///< The time since the last shot is left out.
        std::vector<Overlay> sides; ///< Beside a rival, what to draw in place of `prediction`.
    };

    explicit Recorder(Settings settings) : settings_(std::move(settings)) {}

    /// Where the encoder is behind, a live source loses a shot, and a video waits.
    void add(Shot shot, const std::stop_token& stop);
    /// No more shots come.
    void close();

    /// Writes until it is closed or stopped; either way the file is kept. Gives its frame count.
    Result<Index> write(const std::stop_token& stop);

private:
    Result<Index> writeShots(const std::stop_token& stop);
    std::optional<Shot> take(const std::stop_token& stop);

    const Settings settings_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Shot> shots_;
    bool closed_ = false;
};

} // namespace arenascope
