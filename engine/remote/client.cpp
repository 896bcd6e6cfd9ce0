#include "engine/remote/client.h"

#include "engine/core/file_hash.h"
#include "engine/remote/ssh.h"

#include <poll.h>
#include <sys/socket.h>

#include <deque>

namespace arenascope::remote {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// One run of ssh. It reads and writes by turns, since the far end may refuse a file halfway.
class Conversation {
public:
    Conversation(const std::string& host, const Parcel& parcel, const Listener& listener)
        : host_(host), parcel_(parcel), listener_(listener) {}

    Status hold(const std::vector<std::string>& arguments) {
        TRY(describeFiles(arguments));
        tell(Message("Connecting to {}", host_));
        ssh_ = TRY(startServer(host_));
        Status talked = talk();
        // Its input has ended by then, which is what stops the program there.
        const ChildProcess::Ending ending = ssh_->wait(talked && !hasReport_ ? 2000 : 300);
        if (!talked || hasReport_)
            return talked;
        while (readErrors()) {
        }
        return explainEnding(host_, hasGreeted_, ending, errors_);
    }

private:
    static constexpr std::size_t kPieceBytes = 1 << 18;

    void tell(const Message& stage, double share = 0) const {
        if (listener_.onProgress)
            listener_.onProgress({stage, share});
    }

    Status describeFiles(const std::vector<std::string>& arguments) {
        if (parcel_.files().size() > kMostSentFiles)
            return overLimit("at most {} files can be sent", kMostSentFiles);
        order_.arguments = arguments;
        for (const auto& [name, path] : parcel_.files()) {
            const auto file = TRY(inFile(path.native(), SourceFile::open(path)));
            const std::optional<std::string> hash = sha256Of(path, listener_.stop);
            if (!hash)
                return listener_.stop.stop_requested()
                           ? cancelled()
                           : systemFailure("cannot read {}", path.native());
            order_.files.push_back({name, *hash, file->size()});
        }
        return {};
    }

    /// Until the report, or until ssh's output ends.
    Status talk() {
        constexpr int kWatchMs = 100;
        for (auto heard = SteadyClock::now(); !hasReport_;) {
            if (listener_.stop.stop_requested())
                return cancelled();
            TRY(refill());
            std::array<pollfd, 3> streams{{{outgoing_.empty() ? -1 : ssh_->input(), POLLOUT, 0},
                                           {ssh_->output(), POLLIN, 0},
                                           {hasErrors_ ? ssh_->errors() : -1, POLLIN, 0}}};
            poll(streams.data(), streams.size(), kWatchMs);
            if (streams[0].revents != 0)
                sendSome();
            if (streams[2].revents != 0)
                readErrors();
            if (streams[1].revents == 0) {
                if (SteadyClock::now() > heard + listener_.longestSilence)
                    return systemFailure("{} has stopped answering", host_);
                continue;
            }
            const std::size_t searched = incoming_.size();
            if (!readSome(ssh_->output(), incoming_))
                return {};
            TRY(takeLines(searched));
            heard = SteadyClock::now();
        }
        return {};
    }

    /// Keeps the end of what ssh prints. False if there is no more for now.
    bool readErrors() {
        constexpr std::size_t kMostKept = 8192;
        pollfd stream{ssh_->errors(), POLLIN, 0};
        if (!hasErrors_ || poll(&stream, 1, 0) <= 0)
            return false;
        hasErrors_ = readSome(ssh_->errors(), errors_);
        errors_.erase(0, errors_.size() - std::min(errors_.size(), kMostKept));
        return hasErrors_;
    }

    void sendSome() {
        const ssize_t sent =
            send(ssh_->input(), outgoing_.data(), outgoing_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent >= 0) {
            outgoing_.erase(0, sent);
        } else if (errno != EAGAIN && errno != EINTR) { // Its output will say why.
            outgoing_.clear();
            wanted_.clear();
        }
    }

    /// The next piece of a file, or else a sign of life.
    Status refill() {
        if (!outgoing_.empty() || !knowsWanted_)
            return {};
        const bool isDue =
            SteadyClock::now() >
            lastWord_ + std::chrono::milliseconds(wanted_.empty() ? kHeartbeatMs : 250);
        if (isDue)
            lastWord_ = SteadyClock::now();
        if (wanted_.empty()) {
            outgoing_ = isDue ? "\n" : "";
            return {};
        }
        const OfferedFile& offered = *wanted_.front();
        const std::filesystem::path& path = parcel_.files().at(offered.name);
        if (!sending_)
            sending_ = TRY(inFile(path.native(), SourceFile::open(path)));
        outgoing_.resize(std::min<std::uint64_t>(kPieceBytes, offered.bytes - offset_));
        TRY(inFile(path.native(),
                   sending_->read(offset_, as_writable_bytes(std::span(outgoing_)))));
        offset_ += outgoing_.size();
        sentBytes_ += outgoing_.size();
        if (isDue)
            tell(Message("Sending {} to {}", path.filename().native(), host_),
                 static_cast<double>(sentBytes_) / static_cast<double>(wantedBytes_ + 1));
        if (offset_ == offered.bytes) {
            wanted_.pop_front();
            sending_.reset();
            offset_ = 0;
        }
        return {};
    }

    Status takeLines(std::size_t searched) {
        std::size_t start = 0;
        for (std::size_t end = 0;
             !hasReport_ && (end = incoming_.find('\n', searched)) != std::string::npos;
             start = searched = end + 1) {
            const std::string_view line = std::string_view(incoming_).substr(start, end - start);
            if (!hasGreeted_)
                TRY(takeGreeting(line));
            else if (!line.empty())
                TRY(readLine(line, [this](Json& json) { return takeEvent(json); }));
        }
        incoming_.erase(0, start);
        if (incoming_.size() + skippedBytes_ > kLongestLine)
            return damaged(Message("a line is over {}", bytesToText(kLongestLine)));
        return {};
    }

    /// What a login script prints comes before it.
    Status takeGreeting(std::string_view line) {
        constexpr std::size_t kLongestVersion = 80;
        if (!line.starts_with(kGreeting)) {
            skippedBytes_ += line.size() + 1;
            return {};
        }
        if (line.remove_prefix(kGreeting.size()); line != ownVersion())
            return otherVersion(host_, Message("{}", line.substr(0, kLongestVersion)));
        hasGreeted_ = true;
        outgoing_ = jsonText(toWire(order_), -1);
        return {};
    }

    Status takeEvent(Json& json) {
        parcel_.restoreNames(json);
        const Json& value = json.at(1);
        switch (fromWire<Event>(json.at(0))) {
        case Event::Wanted: return takeWanted(fromWire<std::vector<std::size_t>>(value));
        case Event::Notice:
            if (listener_.onNotice)
                listener_.onNotice(fromWire<Message>(value));
            return {};
        case Event::Progress:
            if (auto progress = fromWire<WorkProgress>(value); listener_.onProgress)
                listener_.onProgress({Message("{} on {}", progress.stage, host_),
                                      std::min(progress.share, 1.0), progress.secondsLeft});
            return {};
        case Event::Update: return listener_.onUpdate ? listener_.onUpdate(value) : Status();
        case Event::Report: hasReport_ = true; return listener_.onReport(value);
        case Event::Failure: break;
        }
        auto error = fromWire<Error>(value);
        error.kind = error.kind == ErrorKind::Cancelled ? ErrorKind::System : error.kind;
        error.message = Message("on {}, {}", host_, error.message);
        return Failure(std::move(error));
    }

    /// It can only choose among the files that it was offered, and only once.
    Status takeWanted(std::span<const std::size_t> places) {
        if (std::exchange(knowsWanted_, true) ||
            std::ranges::adjacent_find(places, std::greater_equal()) != places.end() ||
            (!places.empty() && places.back() >= order_.files.size()))
            return damaged(Message("it asks for a file that was not offered"));
        for (const std::size_t place : places)
            wantedBytes_ += wanted_.emplace_back(&order_.files[place])->bytes;
        if (wantedBytes_ > 0 && listener_.onNotice)
            listener_.onNotice(Message("sending {} to {}", bytesToText(wantedBytes_), host_));
        return {};
    }

    const std::string& host_;
    const Parcel& parcel_;
    const Listener& listener_;
    Order order_;
    std::unique_ptr<ChildProcess> ssh_;

    std::string outgoing_;
    std::string incoming_;
    std::string errors_;
    std::size_t skippedBytes_ = 0;
    bool hasErrors_ = true;
    bool hasGreeted_ = false;
    bool knowsWanted_ = false;
    bool hasReport_ = false;
    SteadyClock::time_point lastWord_;

    std::deque<const OfferedFile*> wanted_;
    std::shared_ptr<const SourceFile> sending_;
    std::uint64_t offset_ = 0;
    std::uint64_t sentBytes_ = 0;
    std::uint64_t wantedBytes_ = 0;
};

} // namespace

Status ask(const std::string& host, const std::vector<std::string>& arguments, const Parcel& parcel,
           const Listener& listener) {
    return Conversation(host, parcel, listener).hold(arguments);
}

} // namespace arenascope::remote
