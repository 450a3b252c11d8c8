#pragma once

#include "core/link/FlagReasons.h"

namespace propscope {

struct DerivedFlags {
    PropertyFlags flags;
    PropertyFlags unknown;
};

/// The flags that UnrealHeaderTool gives the property under these specifiers and metadata. The property's type and
/// owner must be linked. With `reasons`, says why each bit is set.
DerivedFlags deriveFlags(const Property& property, const Markup& markup, EngineVersion version,
                         std::vector<FlagReason>* reasons = nullptr);

/// The flags that a source gives outright, as far as that version has them.
DerivedFlags givenFlags(const Property& property, EngineVersion version);

/// The naming convention for classes that are instanced, used only where a class or its ancestry was not found.
bool isNamedLikeInstancedClass(Text name);

} // namespace propscope
