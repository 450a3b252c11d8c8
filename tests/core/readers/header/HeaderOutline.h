#pragma once

#include "core/readers/header/HeaderReader.h"

#include <QString>

/// What the header reader found, as short text that a test can compare.
namespace propscope::test {

/// Reads `members` as the public part of a class UBox. They begin on line 2.
FileContents readMembers(Text members, EngineVersion version = {5, 6});

/// "float Glow[2]:1=0.5; bool bLit"
QString outline(std::span<const PropertyDecl> properties);
/// "int32 Add(int32 A, const& FName B, out float C)"
QString outline(std::span<const FunctionDecl> functions);
/// "EditAnywhere; Category=Lamp"
QString outline(std::span<const Entry> entries);
/// "UBox(A B) FLid()"
QString typeOutline(const FileContents& contents);
/// "missing-semicolon@3 stray-brace@7"
QString problemOutline(const FileContents& contents);

} // namespace propscope::test
