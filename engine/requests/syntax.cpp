#include "engine/requests/syntax.h"

#include "engine/remote/ssh.h"
#include "engine/requests/batch_list.h"
#include "engine/requests/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace arenascope::syntax {
namespace {

/// A float gets the fewest digits that give it back.
template <class T>
std::string plainly(const T& value) {
    return fmt::format("{}", value);
}

template <class T>
std::string withCommas(const std::vector<T>& values) {
    return fmt::format("{}", fmt::join(values, ","));
}

std::string writeBytes(const std::size_t& bytes) {
    constexpr std::size_t kMebibyte = 1 << 20;
    return bytes % kMebibyte == 0 ? toText(bytes / kMebibyte) + "MiB" : toText(bytes);
}

std::string writeNames(const Words& names) {
    Words escaped(names.size());
    for (std::size_t i = 0; i < names.size(); ++i)
        for (const char letter : names[i])
            escaped[i].append(letter == ',' ? "\\" : "").push_back(letter);
    return withCommas(escaped);
}

Result<int> parseTrials(std::string_view text) {
    constexpr Index kMost = 1000;
    return text == "0" ? 0 : static_cast<int>(TRY(parseCountUpTo(text, kMost)));
}

Result<Index> parseTopClasses(std::string_view text) {
    constexpr Index kMost = 100'000;
    return parseCountUpTo(text, kMost);
}

std::optional<double> numberWithin(std::string_view text, double least, double most) {
    double number = NAN;
    return std::from_chars(text.begin(), text.end(), number).ptr == text.end() && number >= least &&
                   number <= most
               ? std::optional(number)
               : std::nullopt;
}

Result<double> parseTolerance(std::string_view text) {
    if (const auto tolerance = numberWithin(text, 0, std::numeric_limits<double>::max()))
        return *tolerance;
    return invalid("'{}' is not a relative error, such as 1e-4", text);
}

Result<Index> parseStreams(std::string_view text) {
    return parseCountUpTo(text, static_cast<Index>(kMostStreams));
}

Result<double> parseRate(std::string_view text) {
    constexpr double kLowest = 0.01;
    if (const auto rate = numberWithin(text, kLowest, kHighestRate))
        return *rate;
    return invalid("'{}' is not a number from {} to {}", text, kLowest, kHighestRate);
}

/// "99" or "p99".
Result<double> parsePercentile(std::string_view text) {
    if (const auto percentile = numberWithin(text.substr(text.starts_with('p') ? 1 : 0), 50, 99.9))
        return *percentile;
    return invalid("'{}' is not a percentile from 50 to 99.9", text);
}

Result<int> parseSweptPercentile(std::string_view text) {
    for (const int percentile : {90, 99})
        if (parsePercentile(text).value_or(0) == percentile)
            return percentile;
    return invalid("'{}' is neither 90 nor 99", text);
}

Result<Shape> parseFrameSize(std::string_view text) {
    Result<Shape> size = parseShape(text);
    if (!size || size->rank() != 2 || std::ranges::min(*size) < 1 ||
        std::ranges::max(*size) > 65'535)
        return invalid("'{}' is not a width and a height, such as 640x480", text);
    return size;
}

/// K may count from 0 or from 1, since N stands for 0.
Result<Shard> parseShard(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const Result<Index> index = parseEpoch(text.substr(0, slash));
    const Result<Index> count = parseCount(text.substr(std::min(slash + 1, text.size())));
    if (!index || !count || *index > *count)
        return invalid("'{}' is not K/N, with K from 0 to N", text);
    return Shard{*index % *count, *count};
}

Result<Metric> parseMetric(std::string_view text) {
    for (const Metric metric : {Metric::Latency, Metric::Memory})
        if (text == toText(metric))
            return metric;
    return invalid("'{}' is neither latency nor memory", text);
}

Result<std::string> parseOneBackend(std::string_view text) {
    const Words names = TRY(parseNames(text));
    if (names.size() > 1)
        return invalid("this command takes one back end; sweep compares several");
    return names.front();
}

Result<Words> parseTwoBackends(std::string_view text) {
    Words names = TRY(parseNames(text));
    if (names.size() > 2)
        return invalid("two back ends are compared, not {}", names.size());
    return names;
}

} // namespace

const Syntax<Index> kCount{parseCount, plainly};
const Syntax<Index> kEpoch{parseEpoch, plainly};
const Syntax<Index> kTopClasses{parseTopClasses, plainly};
const Syntax<int> kThreads{parseThreads, plainly};
const Syntax<int> kTrials{parseTrials, plainly};
const Syntax<Index> kStreams{parseStreams, plainly};
const Syntax<double> kRate{parseRate, plainly};
const Syntax<double> kPercentile{parsePercentile, plainly};
const Syntax<int> kSweptPercentile{parseSweptPercentile, plainly};
const Syntax<double> kSeconds{parseSeconds, plainly};
const Syntax<double> kMilliseconds{parseMilliseconds,
                                   [](const double& time) { return plainly(time) + "ms"; }};
const Syntax<double> kPercent{parsePercent,
                              [](const double& percent) { return plainly(percent) + '%'; }};
const Syntax<double> kFraction{parseFraction, plainly};
const Syntax<double> kTolerance{parseTolerance, plainly};
const Syntax<std::size_t> kBytes{parseBytes, writeBytes};
const Syntax<Shape> kFrameSize{parseFrameSize, writeShape};
const Syntax<Shard> kShard{
    parseShard, [](const Shard& shard) { return fmt::format("{}/{}", shard.index, shard.count); }};
const Syntax<Metric> kMetric{parseMetric, [](const Metric& metric) { return toText(metric); }};
const Syntax<Strategy> kStrategy{parseStrategy,
                                 [](const Strategy& strategy) { return toText(strategy); }};
const Syntax<std::vector<Index>> kBatches{parseBatchList, withCommas};
const Syntax<std::vector<int>> kThreadCounts{parseThreadList, withCommas};
const Syntax<std::string> kOneBackend{parseOneBackend, plainly};
const Syntax<std::string> kHost{remote::parseHost, plainly};
const Syntax<Words> kTwoBackends{parseTwoBackends, writeNames};
const Syntax<Words> kNames{parseNames, writeNames};

} // namespace arenascope::syntax
