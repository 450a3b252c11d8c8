#pragma once

#include "core/model/PropertyFlags.h"
#include "core/rules/Question.h"

namespace propscope {

/// A row of FProperty::ShouldSerializeValue or FProperty::ShouldPort: a flag that makes some operations skip a value.
struct Filter {
    PropertyFlag flag;
    Questions operations;
    /// With the property as %1.
    Phrase reason;
};

std::span<const Filter> survivalFilters();
/// The flags of all of them.
extern const PropertyFlags kFilteringFlags;

/// Of the operations, those that go through a binary archive and those that go through text. Spawn copies memory.
inline constexpr Questions kTextOperations{Question::CopyPaste, Question::TextExport};
inline constexpr Questions kBinaryOperations{
    Question::Save,      Question::Cook, Question::SaveGameSlot, Question::SaveGameArchive,
    Question::Duplicate, Question::Pie,  Question::Undo,         Question::ClassDefaults};

/// These reset a value to the class default, and keep Spawn from copying an instanced reference.
inline constexpr PropertyFlags kResettingFlags{PropertyFlag::Transient, PropertyFlag::DuplicateTransient,
                                               PropertyFlag::NonPIEDuplicateTransient};
/// UnrealHeaderTool rejects these on a struct member.
inline constexpr PropertyFlags kClassOnlyFlags{PropertyFlag::DuplicateTransient, PropertyFlag::NonPIEDuplicateTransient,
                                               PropertyFlag::TextExportTransient};
inline constexpr PropertyFlags kInstancedFlags{PropertyFlag::InstancedReference,
                                               PropertyFlag::ContainsInstancedReference};

/// Dumper-7 never prints it. Doubt about so rare a flag would make nearly every answer unknown, so it gets a note.
inline constexpr PropertyFlag kRareFlag = PropertyFlag::SkipSerialization;

/// How the operation moves values, as the first step of its explanation.
Phrase mechanismOf(Question operation);
/// "Health survives saving".
Message survivalHeadline(Text subject, Question operation, Verdict verdict);

} // namespace propscope
