#pragma once

#include "engine/backends/onnxruntime/library.h"

namespace arenascope::ort {

/// Gathers what ONNX Runtime logs on this thread while it lives. A provider often gives its reason
/// only there: TensorRT's for a failed build, or the name of a library that is missing.
class LogCapture {
public:
    LogCapture();
    LogCapture(const LogCapture&) = delete;
    LogCapture& operator=(const LogCapture&) = delete;
    ~LogCapture();

    /// Drops the line if this thread has no capture.
    static void receive(std::string_view line);

    /// The last few distinct ones.
    const std::vector<std::string>& lines() const { return lines_; }

    template <class T>
    Result<T> explain(Result<T> result) const {
        if (result)
            return result;
        return withLog(std::move(result.error()), lines_);
    }

private:
    LogCapture* outer_;
    std::vector<std::string> lines_;
};

} // namespace arenascope::ort
