#pragma once

#include "app/gui/session/worker.h"

#include <QCache>
#include <QImage>

namespace arenascope {

/// Small copies of image files, made on a worker as they are asked for and kept in a bounded cache.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int kSide = 260; ///< Enough for a display scale of 2.

    explicit Thumbnails(Worker& worker);
    ~Thumbnails() override { stop_.request_stop(); }

    /// Null until `made` says otherwise, and for a file that cannot be read.
    QImage get(const std::string& file);
    void clear();
    bool idle() const { return !making_; }

signals:
    void made();

private:
    void makeNext();

    Worker& worker_;
    std::stop_source stop_;
    QCache<QByteArray, QImage> cache_;
    std::deque<std::string> wanted_; ///< The newest last. Old ones have been scrolled away.
    std::optional<std::string> making_;
};

} // namespace arenascope
