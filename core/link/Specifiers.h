#pragma once

#include "core/model/Declarations.h"
#include "core/model/EngineVersion.h"

namespace propscope {

/// A UPROPERTY specifier that UnrealHeaderTool knows.
struct SpecifierInfo {
    Text name;
    PropertyFlags flags;
    /// The oldest version that may know it.
    EngineVersion since{4, 0};
};

std::span<const SpecifierInfo> allSpecifiers();
/// Ignores case. Null for a name that the stock tool does not know.
const SpecifierInfo* specifierNamed(Text name);
/// One of the six Edit and Visible specifiers, of which a property may have one.
bool isEditSpecifier(Text name);
/// The specifiers that would give these flags, for a source that has only flags.
std::vector<Entry> specifiersGiving(PropertyFlags flags);

} // namespace propscope
