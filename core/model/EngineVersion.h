#pragma once

#include "core/base/Text.h"

#include <compare>
#include <optional>

namespace propscope {

struct EngineVersion {
    int majorNumber = 0;
    int minorNumber = 0;

    /// Reads "5.4" or "5.4.2" of Unreal Engine 4 or 5. Minor numbers past the newest known are accepted.
    static std::optional<EngineVersion> parse(Text text);
    /// Every release from 4.17 to the newest, oldest first.
    static std::vector<EngineVersion> known();

    std::string toString() const;
    constexpr auto operator<=>(const EngineVersion&) const = default;
};

inline constexpr EngineVersion kOldestEngine{4, 17};
inline constexpr EngineVersion kLastEngine4{4, 27};
inline constexpr EngineVersion kNewestEngine{5, 8};

} // namespace propscope
