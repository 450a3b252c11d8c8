#pragma once

#include "core/model/Project.h"
#include "core/rules/Trace.h"

namespace propscope {

/// Who binds an object's events: the engine for actors and widgets, the project for anything else.
enum class OwnerKind : std::uint8_t { Actor, Widget, Other, Unknown };

OwnerKind ownerKindOf(const Type& type);

/// Whether the Blueprint, or a Blueprint derived from the C++ class, allows dynamic binding.
Verdict allowsDynamicBinding(const Project& project, const Type& type, const Trace& trace);

} // namespace propscope
