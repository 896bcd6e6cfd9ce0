#include "app/gui/live/thumbnails.h"

#include "app/gui/live/pictures.h"
#include "engine/vision/sources/image_file.h"

namespace arenascope {

Thumbnails::Thumbnails(Worker& worker) : worker_(worker) {
    constexpr qsizetype kCacheBytes = 48 << 20;
    cache_.setMaxCost(kCacheBytes);
}

QImage Thumbnails::get(const std::string& file) {
    constexpr std::size_t kMostWanted = 100;
    if (const QImage* known = cache_.object(QByteArray::fromStdString(file)))
        return *known;
    if (making_ != file && std::ranges::find(wanted_, file) == wanted_.end()) {
        wanted_.push_back(file);
        if (wanted_.size() > kMostWanted)
            wanted_.pop_front();
        makeNext();
    }
    return {};
}

void Thumbnails::clear() {
    std::exchange(stop_, {}).request_stop();
    cache_.clear();
    wanted_.clear();
    making_.reset();
}

void Thumbnails::makeNext() {
    constexpr qsizetype kEntryBytes = 512;
    if (making_ || wanted_.empty())
        return;
    making_ = std::move(wanted_.back());
    wanted_.pop_back();
    worker_.post(
        [this, file = *making_, context = JobContext(worker_, stop_.get_token(), nullptr)] {
            const Result<Image> image = readImage(file);
            context.report(
                [this, file, small = image ? reducedTo(pictureOf(*image), kSide) : QImage()] {
                    cache_.insert(QByteArray::fromStdString(file), new QImage(small),
                                  small.sizeInBytes() + kEntryBytes);
                    making_.reset();
                    makeNext();
                    emit made();
                });
        });
}

} // namespace arenascope
