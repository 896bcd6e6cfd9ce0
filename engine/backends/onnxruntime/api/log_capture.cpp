#include "engine/backends/onnxruntime/api/log_capture.h"

namespace arenascope::ort {
namespace {

thread_local LogCapture* innermostCapture = nullptr;

/// TensorRT's lines start as "[2026-01-31 12:00:00   ERROR] ", which would make repeats distinct.
std::string_view withoutTimeStamp(std::string_view line) {
    constexpr std::string_view kEnd = "] ";
    const std::size_t end = line.find(kEnd);
    return line.starts_with("[2") && end != std::string_view::npos ? line.substr(end + kEnd.size())
                                                                   : line;
}

} // namespace

LogCapture::LogCapture() : outer_(std::exchange(innermostCapture, this)) {}

LogCapture::~LogCapture() {
    innermostCapture = outer_;
}

void LogCapture::receive(std::string_view line) {
    constexpr std::size_t kMostLines = 20;
    if (innermostCapture == nullptr)
        return;
    line = withoutTimeStamp(line);
    std::string text(line.substr(0, line.find_last_not_of(" \n") + 1));
    std::ranges::replace(text, '\n', ' ');
    std::vector<std::string>& lines = innermostCapture->lines_;
    if (text.empty() || std::ranges::count(lines, text) != 0)
        return;
    if (lines.size() == kMostLines) // The reason for a failure comes last.
        lines.erase(lines.begin());
    lines.push_back(std::move(text));
}

} // namespace arenascope::ort
