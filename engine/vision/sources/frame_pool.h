#pragma once

#include "engine/vision/sources/codecs.h"

namespace arenascope {

/// Makes Images in buffers that come back when the last copy of the Image goes, on any thread.
/// The Memory page lists them as `part` of `holder`.
class FramePool {
public:
    FramePool(std::string holder, Message part);

    Result<Image> copyOf(const PixelView& view, bool mirror);

private:
    struct Shelf;

    Result<std::shared_ptr<std::uint8_t>> borrow(std::size_t bytes);

    std::string holder_;
    Message part_;
    std::shared_ptr<Shelf> shelf_;
};

} // namespace arenascope
