#include "engine/vision/sources/frame_pool.h"

#include "engine/core/buffer.h"
#include "engine/core/resource_scope.h"

#include <cstring>
#include <list>
#include <mutex>

namespace arenascope {

struct FramePool::Shelf {
    std::mutex mutex;
    std::list<Buffer> spare; ///< A list, so that giving one back cannot fail.
};

FramePool::FramePool(std::string holder, Message part)
    : holder_(std::move(holder)), part_(std::move(part)), shelf_(std::make_shared<Shelf>()) {}

Result<std::shared_ptr<std::uint8_t>> FramePool::borrow(std::size_t bytes) {
    std::list<Buffer> loan;
    {
        const std::scoped_lock lock(shelf_->mutex);
        // A stream may change its size.
        shelf_->spare.remove_if([&](const Buffer& buffer) { return buffer.size() != bytes; });
        if (!shelf_->spare.empty())
            loan.splice(loan.end(), shelf_->spare, shelf_->spare.begin());
    }
    if (loan.empty()) {
        const ResourceScope scope(holder_, part_);
        loan.push_back(TRY(Buffer::allocate(bytes)));
    }
    auto* pixels = loan.front().as<std::uint8_t>();
    return std::shared_ptr<std::uint8_t>(
        pixels, [home = std::weak_ptr(shelf_), loan = std::move(loan)](std::uint8_t*) mutable {
            if (const std::shared_ptr<Shelf> shelf = home.lock()) {
                const std::scoped_lock lock(shelf->mutex);
                shelf->spare.splice(shelf->spare.begin(), loan);
            }
        });
}

Result<Image> FramePool::copyOf(const PixelView& view, bool mirror) {
    Image image{view.width, view.height};
    const std::size_t rowBytes = image.rowBytes();
    const std::shared_ptr<std::uint8_t> pixels = TRY(borrow(rowBytes * view.height));
    for (int y = 0; y < view.height; ++y) {
        const std::uint8_t* from = view.pixels + y * rowBytes;
        std::uint8_t* to = pixels.get() + y * rowBytes;
        if (!mirror)
            std::memcpy(to, from, rowBytes);
        else
            for (std::size_t x = 0; x < rowBytes; x += Image::kChannels)
                std::memcpy(to + x, from + rowBytes - Image::kChannels - x, Image::kChannels);
    }
    image.pixels = pixels;
    return image;
}

} // namespace arenascope
