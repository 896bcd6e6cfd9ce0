#include "engine/backends/cpu/portable/ranking.h"

#include <bit>
#include <cmath>

namespace arenascope::cpu {
namespace {

template <class T>
std::uint64_t sortKey(T element) {
    constexpr std::uint64_t kSignBit = std::uint64_t{1} << 63;
    if constexpr (std::is_class_v<T>) {
        return sortKey(static_cast<float>(element));
    } else if constexpr (std::is_floating_point_v<T>) {
        const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(element));
        return std::isnan(element) ? UINT64_MAX : element < 0 ? ~bits : bits | kSignBit;
    } else {
        return static_cast<std::uint64_t>(element) ^ (std::is_signed_v<T> ? kSignBit : 0);
    }
}

} // namespace

void rankElements(const TensorView& tensor, Index first, Index step, bool descending,
                  std::span<Ranked> ranked) noexcept {
    const auto rankBy = [&](const auto& elementAt) {
        for (Index i = 0; i < std::ssize(ranked); ++i) {
            const std::uint64_t key = sortKey(elementAt(first + i * step));
            ranked[i] = {descending ? ~key : key, i};
        }
    };
    if (isNarrow(tensor.type))
        rankBy([&](Index at) { return tensor.numberAt(at); });
    AllTypes::visit(tensor.type,
                    [&]<class T> { rankBy([&](Index at) { return tensor.as<T>()[at]; }); });
}

} // namespace arenascope::cpu
