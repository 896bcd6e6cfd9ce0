#pragma once

#include "widgets/overlay.h"

namespace arenascope {

/// Calms the overlays of successive frames. It damps the jitter of boxes and points, follows real
/// movement at once, and holds a box through a few frames that lack it.
class Steadier {
public:
    Overlay next(Overlay overlay);

private:
    struct Track {
        OverlayBox box;
        int framesMissed = 0;
    };

    void steadyBoxes(std::vector<OverlayBox>& boxes);
    void steadyFigures(std::vector<OverlayFigure>& figures);

    std::vector<Track> tracks_;
    std::vector<OverlayFigure> figures_;
};

} // namespace arenascope
