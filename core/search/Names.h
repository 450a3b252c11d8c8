#pragma once

#include "core/model/Subject.h"

/// How typed text is compared with names. It is always in lower case. resources/report/names.js does the same.
namespace propscope::search {

bool containsPart(Text text, Text typed);
/// A typed space stands for a space, an underscore or nothing, as the editor adds spaces to SpreadAngle.
bool containsWords(Text name, Text typed);
/// A whole name in the text, with or without Unreal's prefix: "vector" is in TArray<FVector>, not in FVector2D.
bool containsName(Text text, Text typed);
/// The whole text, with or without Unreal's prefix.
bool isName(Text text, Text typed);

/// Part of the name as declared, or as the editor shows it: with spaces between its words, or by its DisplayName.
bool isNamed(const Property& property, Text typed);
bool isNamed(const FunctionDecl& function, Text typed);
/// Without its DisplayName, which is too slow to look up for every property.
bool isNamed(const Type& type, Text typed);
bool hasDisplayName(const Markup& markup, Text typed);
/// Part of its DisplayName or category, or of the name of its RepNotify function, getter or setter.
bool isDescribedBy(const Property& property, Text typed);

/// Whether the property's struct has a member named by the first part, whose struct has the second, and so on.
bool holdsMemberPath(const Property& property, std::span<const std::string> parts);
/// Those members, up to `limit`.
void addMembersAt(const Subject& subject, std::span<const std::string> parts, std::size_t limit,
                  std::vector<Subject>& found);

} // namespace propscope::search
