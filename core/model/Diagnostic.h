#pragma once

#include "core/base/Message.h"

#include <compare>
#include <cstdint>

namespace propscope {

/// Counts from 1. Zero means that the source has no lines, or that the whole file is meant.
struct Line {
    std::uint32_t number = 0;

    constexpr bool known() const { return number != 0; }
    constexpr auto operator<=>(const Line&) const = default;
};

enum class Severity : std::uint8_t { Note, Warning, Error };

constexpr Text severityId(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

/// Something wrong with, or worth knowing about, the input. It belongs to the file that holds it.
struct Diagnostic {
    /// The id is that of the message's phrase.
    Diagnostic(Severity level, Line where, Message text)
        : id(text.id()), severity(level), line(where), message(std::move(text))
    {
    }

    std::string id;
    Severity severity;
    Line line;
    Message message;
};

} // namespace propscope
