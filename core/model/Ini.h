#pragma once

#include "core/model/Diagnostic.h"

#include <span>

namespace propscope {

/// What the sign before a key does to the values that earlier lines gave it.
enum class IniAction : std::uint8_t {
    /// `Key=`
    Set,
    /// `+Key=`
    AddUnique,
    /// `.Key=`
    Add,
    /// `-Key=`
    Remove,
    /// `!Key=` forgets the earlier lines, so the constructor's value stays.
    Forget,
    /// `^Key=` empties the array.
    Empty,
    /// `@Key=Member` and `*Key=Member` name the member that identifies struct elements.
    IdentifyBy,
    /// The line has no `=`, so the engine passes over it. `key` holds all of it.
    None,
};

struct IniLine {
    /// Without the sign, but with any index: `Slots[2]`.
    Text key;
    /// Without enclosing quotes, and with their escapes resolved.
    Text value;
    Line line;
    IniAction action = IniAction::Set;

    /// `Slots` of `Slots[2]`.
    Text name() const { return trimmed(key.substr(0, key.find('['))); }
};

/// A heading and the lines under it. A file may repeat a heading.
struct IniSection {
    Text name;
    Line line;
    std::span<const IniLine> lines;
};

/// How much of the project's .ini files is at hand.
enum class IniCoverage : std::uint8_t {
    Whole,
    /// A saved report holds only the lines that concern the project's own classes.
    ProjectClasses,
    /// A report from before .ini files were read.
    None,
};

} // namespace propscope
