#pragma once

#include "engine/core/work_meter.h"
#include "engine/remote/wire.h"

// The far end greets. The near end sends an Order as one line. The far end says which of its files
// it wants, and gets their bytes. It then sends lines of [Event, value] up to a Report or a
// Failure, and stops when its input ends. Both ends send empty lines as a sign of life, and give
// up on silence.

namespace arenascope {

ARENASCOPE_WIRE_FIELDS(WorkProgress, stage, share, secondsLeft)

namespace remote {

inline constexpr std::string_view kGreeting = "arenascope-serve ";
/// What follows the greeting: the release, and the protocol's own number.
std::string ownVersion();

/// Every file's name there starts with this folder.
inline constexpr std::string_view kSentFolder = "arenascope-sent";
inline constexpr std::size_t kMostSentFiles = 4096;
inline constexpr std::size_t kLongestLine = std::size_t{64} << 20;
inline constexpr int kHeartbeatMs = 5'000;
inline constexpr int kLongestSilenceMs = 60'000;

struct OfferedFile {
    std::string name;
    std::string sha256;
    std::uint64_t bytes = 0;
};
ARENASCOPE_WIRE_FIELDS(OfferedFile, name, sha256, bytes)

struct Order {
    std::vector<std::string> arguments; ///< Of arenascope-cli; none to have the machine described.
    std::vector<OfferedFile> files;
};
ARENASCOPE_WIRE_FIELDS(Order, arguments, files)

enum class Event { Wanted, Notice, Progress, Update, Report, Failure };
ARENASCOPE_WIRE_ENUM(Event, Failure)

/// Parses a line for `use`, and turns what either throws into an error.
Status readLine(std::string_view line, const std::function<Status(Json&)>& use);

Failure damaged(const Message& cause);

} // namespace remote
} // namespace arenascope
