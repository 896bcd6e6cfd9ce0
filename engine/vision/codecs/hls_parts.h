#pragma once

#include "engine/vision/codecs/http_file.h"

namespace arenascope {

/// Opens the playlists, segments and keys that an HLS playlist names.
class HlsParts {
public:
    explicit HlsParts(HttpSession& session) : session_(session) {}

    /// This must outlive `format`.
    void supply(AVFormatContext& format);
    /// Whether a part of a finished playlist could not be opened.
    bool missed() const { return missed_; }

private:
    int open(const AVFormatContext& format, AVIOContext** io, const std::string& address,
             const AVDictionary* options);
    std::shared_ptr<AVIOContext> fetch(const std::string& address, const AVDictionary* options);

    HttpSession& session_;
    std::map<AVIOContext*, std::shared_ptr<AVIOContext>> open_;
    bool missed_ = false;
};

} // namespace arenascope
