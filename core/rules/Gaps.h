#pragma once

#include "core/rules/Trace.h"

namespace propscope {

/// An Undecided step for a lookup that ran into `incomplete`: its parent is missing, or its source leaves things out.
/// `question` says what could not be learnt, as in "whether SetGlow exists".
Verdict undecidedBecauseOf(const Trace& trace, const Type& incomplete, const Message& question);
/// An Undecided step for a flag that the property's source cannot give.
Verdict undecidedFlag(const Trace& trace, const Property& property, PropertyFlag flag);
/// An Undecided step for a type that no opened source declares.
Verdict undecidedType(const Trace& trace, const Property& property);

/// Where the property's macro stands, or else the property.
inline Location macroLocation(const Property& property)
{
    const Line line = property.decl->markup.line;
    return line.known() ? Location{property.owner->file, line} : property.location();
}

} // namespace propscope
