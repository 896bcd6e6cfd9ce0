#include "engine/hub/download.h"

#include "engine/core/output_checks.h"
#include "engine/hub/http.h"
#include "engine/hub/partial_file.h"
#include "engine/hub/retry.h"

namespace arenascope::hub {
namespace {

class Receiver {
public:
    Receiver(const RemoteFile& file, PartialFile& partial, std::string name, const Context& context)
        : file_(file), partial_(partial), name_(std::move(name)), context_(context) {}

    /// Goes on from what the partial file holds. False if the bytes are not the expected ones.
    Result<bool> complete() {
        misfit_ = false;
        report(partial_.size());
        for (Retries retries(context_); partial_.size() < file_.bytes;) {
            const std::uint64_t before = partial_.size();
            const auto reply =
                httpGet(file_.url, before, std::bind_front(&Receiver::take, this), context_);
            TRY(written_);
            if (misfit_ || (reply && partial_.size() == before))
                return false;
            if (partial_.size() > before)
                retries.forgive();
            if (!reply && partial_.size() < file_.bytes)
                TRY(retries.allowAfter(reply.error()));
        }
        report(file_.bytes);
        const bool right = file_.matches(partial_.path(), context_.stop);
        if (context_.stop.stop_requested())
            return cancelled();
        return right;
    }

    std::uint64_t received() const { return received_; }

private:
    using Clock = std::chrono::steady_clock;

    bool take(std::uint64_t offset, std::string_view bytes) {
        misfit_ = offset > partial_.size() || bytes.size() > file_.bytes - offset;
        if (misfit_)
            return false;
        written_ = partial_.write(offset, bytes);
        received_ += bytes.size();
        if (Clock::now() - reportedAt_ >= std::chrono::milliseconds(100))
            report(offset + bytes.size());
        return written_.has_value();
    }

    void report(std::uint64_t bytes) {
        reportedAt_ = Clock::now();
        if (context_.report)
            context_.report({name_, std::min(bytes, file_.bytes), file_.bytes});
    }

    const RemoteFile& file_;
    PartialFile& partial_;
    std::string name_;
    const Context& context_;
    Status written_;
    bool misfit_ = false; ///< The server left a gap, or sent more than the file has.
    std::uint64_t received_ = 0;
    Clock::time_point reportedAt_;
};

Status checkTarget(const std::filesystem::path& target, const Settings& settings) {
    InputSet inputs;
    inputs.add(settings.modelList);
    TRY(inputs.checkSpares(target));
    std::error_code ignored;
    return exists(target, ignored) ? checkWritable(target)
                                   : checkWritableFolder(target.parent_path());
}

Status checkRoom(const RemoteFile& file, const PartialFile& partial) {
    std::error_code ignored; // Then the room reads as the largest number.
    const std::uint64_t room = std::filesystem::space(partial.path(), ignored).available;
    if (file.bytes > partial.size() && file.bytes - partial.size() > room)
        return overLimit("the file has {}, and the cache's disk has room for {}; ARENASCOPE_CACHE "
                         "chooses another folder for models",
                         bytesToText(file.bytes), bytesToText(room));
    return {};
}

} // namespace

Result<std::uint64_t> download(const RemoteFile& file, const std::filesystem::path& target,
                               const Context& context) {
    if (file.matches(target, context.stop))
        return 0;
    TRY(checkOnline(context.settings));
    // Named by its checksum, so that only the same content is ever resumed.
    const auto partial =
        TRY(PartialFile::claim(context.settings.cache / "partial" / file.checksum, context.stop));
    if (file.matches(target, context.stop)) // Another process got it while we waited.
        return 0;
    TRY(checkTarget(target, context.settings));
    TRY(checkRoom(file, *partial));

    Receiver receiver(file, *partial, target.filename(), context);
    // Twice, since the fault may lie in what an earlier download left.
    for (int pass = 0; pass < 2; ++pass) {
        if (TRY(receiver.complete())) {
            TRY(partial->publish(target));
            return receiver.received();
        }
        TRY(partial->clear());
    }
    return invalid("what {} sent does not have the expected size and checksum, so it was "
                   "discarded; a proxy or a login page may be in the way",
                   file.url);
}

} // namespace arenascope::hub
