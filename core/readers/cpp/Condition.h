#pragma once

#include "core/model/EngineVersion.h"
#include "core/readers/cpp/TokenList.h"

namespace propscope::cpp {

/// Nested blocks take the greatest value of their levels.
enum class Visibility : std::uint8_t {
    Read,
    /// A compiler may see it, but UnrealHeaderTool does not.
    Hidden,
    /// As under `#if 0`.
    Dead,
};

struct Branch {
    Visibility visibility = Visibility::Read;
    Guards guards;
};

struct Condition {
    Branch body;
    Branch otherwise;
    bool dependsOnVersion = false;
};

/// `expression` is what follows `#if` or `#elif`. It is empty for `#ifdef` and `#ifndef`.
Condition classifyCondition(Text expression, Reading reading, EngineVersion version);

/// Skips spaces, then returns the name or number that follows and removes it from `rest`.
Text takeWord(Text& rest);

} // namespace propscope::cpp
