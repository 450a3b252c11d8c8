#include "core/rules/survival/Filters.h"

namespace propscope {
namespace {

using Op = Question;

constexpr Filter kFilterTable[] = {
    {PropertyFlag::Transient, kBinaryOperations.without({Op::Undo, Op::ClassDefaults}),
     Phrase("binary-transient", "%1 is Transient, and ShouldSerializeValue skips that in a persistent archive.")},
    {PropertyFlag::DuplicateTransient,
     {Op::Duplicate, Op::Pie},
     Phrase("binary-duplicate-transient",
            "%1 is DuplicateTransient, and ShouldSerializeValue skips that in every duplication, PIE included.")},
    {PropertyFlag::NonPIEDuplicateTransient, Op::Duplicate,
     Phrase("binary-non-pie",
            "%1 is NonPIEDuplicateTransient, and ShouldSerializeValue skips that in every duplication but PIE.")},
    {PropertyFlag::NonTransactional, Op::Undo,
     Phrase("binary-non-transactional",
            "%1 is NonTransactional, and ShouldSerializeValue skips that in a transaction.")},
    {PropertyFlag::Deprecated, kBinaryOperations,
     Phrase("binary-deprecated", "%1 is deprecated, and ShouldSerializeValue never writes that. An old asset's value "
                                 "still loads, until it is saved again.")},
    {PropertyFlag::SkipSerialization, kBinaryOperations,
     Phrase("binary-skip", "%1 is SkipSerialization, and ShouldSerializeValue skips that in every binary archive.")},
    {PropertyFlag::EditorOnly, Op::Cook,
     Phrase("binary-editor-only",
            "%1 is declared under WITH_EDITORONLY_DATA, and ShouldSerializeValue skips that when cooking.")},
    {PropertyFlag::Deprecated, kTextOperations,
     Phrase("text-deprecated", "%1 is deprecated, and ShouldPort leaves that out of text.")},
    {PropertyFlag::Transient, kTextOperations,
     Phrase("text-transient", "%1 is Transient, and ShouldPort leaves that out of text.")},
    {PropertyFlag::DuplicateTransient, Op::CopyPaste,
     Phrase("text-duplicate-transient", "%1 is DuplicateTransient, and ShouldPort leaves that out of a copy.")},
    {PropertyFlag::TextExportTransient, Op::CopyPaste,
     Phrase("text-export-transient", "%1 is TextExportTransient, and ShouldPort leaves that out of a copy.")},
    {PropertyFlag::NonPIEDuplicateTransient, kTextOperations,
     Phrase("text-non-pie", "%1 is NonPIEDuplicateTransient, and ShouldPort leaves that out of all ordinary text.")},
};

Phrase operationAsNoun(Question operation)
{
    switch (operation) {
    case Op::Save: return Phrase("operation", "saving");
    case Op::Cook: return Phrase("operation", "cooking");
    case Op::SaveGameSlot: return Phrase("operation", "SaveGameToSlot");
    case Op::SaveGameArchive: return Phrase("operation", "a SaveGame archive");
    case Op::Duplicate: return Phrase("operation", "duplication");
    case Op::Pie: return Phrase("operation", "Play In Editor");
    case Op::CopyPaste: return Phrase("operation", "copy and paste");
    case Op::TextExport: return Phrase("operation", "a T3D export");
    case Op::Undo: return Phrase("operation", "undo and redo");
    case Op::ClassDefaults: return Phrase("operation", "saving in Class Defaults");
    case Op::Rerun: return Phrase("operation", "moving or editing the actor");
    case Op::Recompile: return Phrase("operation", "compiling the Blueprint");
    default: return Phrase("operation", "spawning from a template");
    }
}

} // namespace

constinit const PropertyFlags kFilteringFlags = [] {
    PropertyFlags flags;
    for (const Filter& filter : kFilterTable)
        flags |= filter.flag;
    return flags;
}();

std::span<const Filter> survivalFilters()
{
    return kFilterTable;
}

Message survivalHeadline(Text subject, Question operation, Verdict verdict)
{
    return {verdict == Verdict::Yes  ? Phrase("survives", "%1 survives %2")
            : verdict == Verdict::No ? Phrase("lost", "%1 does not survive %2")
                                     : Phrase("maybe-survives", "It is not known whether %1 survives %2"),
            subject, operationAsNoun(operation)};
}

Phrase mechanismOf(Question operation)
{
    switch (operation) {
    case Op::Save: return Phrase("mechanism", "Saving writes the object to a persistent binary archive.");
    case Op::Cook: return Phrase("mechanism", "Cooking saves the object without its editor-only data.");
    case Op::SaveGameSlot:
        return Phrase("mechanism", "SaveGameToSlot uses a persistent binary archive. It does not set ArIsSaveGame, so "
                                   "the SaveGame flag plays no part.");
    case Op::SaveGameArchive:
        return Phrase("mechanism", "An archive with ArIsSaveGame writes only SaveGame properties. It is taken to be "
                                   "persistent; one that is not also writes Transient ones.");
    case Op::Duplicate:
        return Phrase("mechanism", "Duplication passes the object through a persistent binary archive with "
                                   "PPF_Duplicate. Components added in a Blueprint are made this way too.");
    case Op::Pie:
        return Phrase(
            "mechanism",
            "Play In Editor duplicates the world through a persistent binary archive with PPF_DuplicateForPIE.");
    case Op::CopyPaste:
        return Phrase("mechanism",
                      "Copying an actor, and duplicating one in a level, export it as text with PPF_Copy.");
    case Op::TextExport: return Phrase("mechanism", "A T3D export writes the object as text, without PPF_Copy.");
    case Op::Undo:
        return Phrase(
            "mechanism",
            "Undo records the object in a binary archive that is not persistent. The object needs RF_Transactional.");
    case Op::ClassDefaults:
        return Phrase("mechanism", "Class Defaults are saved like an asset, except that Transient values are kept.");
    default:
        return Phrase("mechanism", "Spawning from a template copies each property in memory, with no archive between.");
    }
}

} // namespace propscope
