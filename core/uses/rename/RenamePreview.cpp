#include "core/uses/rename/RenamePreview.h"

#include "core/link/ini/RedirectLine.h"
#include "core/model/EngineNames.h"
#include "core/uses/rename/Renaming.h"

#include <tuple>
#include <utility>

namespace propscope {
namespace {

bool isHarmed(Fate fate)
{
    return fate == Fate::Lost || fate == Fate::Broken;
}

UseFate fateInMemberRename(const LinkedUse& use, const Renaming& renaming)
{
    const bool hasGuid =
        renaming.type->isBlueprint() && (!use->guid.isNull() || (use.value && !use.value->guid.isNull()) ||
                                         use.file == renaming.type->file || renaming.type->kind() == TypeKind::Struct);
    switch (use->kind) {
    case UseKind::Code: return {&use, Fate::Edit, Fate::Edit, Phrase("fate-code", "C++ has to be changed with it.")};
    case UseKind::Config:
        return {&use, Fate::Lost, Fate::Lost,
                Phrase("fate-config", "Redirects do not apply to .ini keys. Change the key.")};
    case UseKind::Track:
        return {&use, Fate::Broken, Fate::Broken,
                Phrase("fate-track", "A track looks its property up by name, without redirects. Key the new property "
                                     "and copy the keys over.")};
    default: break;
    }
    if (hasGuid)
        return {&use, Fate::Kept, Fate::Kept,
                Phrase("fate-guid", "The editor finds a Blueprint's member by its GUID.")};
    if (use.match == Match::Redirect && use->kind == UseKind::Value)
        return {&use, Fate::Lost, Fate::Lost,
                Phrase("fate-older-value", "It is stored under an older name, and redirects do not chain. Change the "
                                           "older redirect too.")};
    if (use.match == Match::Redirect)
        return {&use, Fate::Broken, Fate::Broken,
                Phrase("fate-older-node", "It uses an older name, and redirects do not chain. Change the older "
                                          "redirect too.")};
    if (use->kind == UseKind::Value)
        return {
            &use, Fate::Lost, Fate::Kept,
            Phrase("fate-value", "A value under an unknown name is skipped silently, and dropped at the next save.")};
    if (use->kind == UseKind::Binding || (use->kind == UseKind::Pin && !use->node))
        return {&use, Fate::Broken, Fate::Unknown,
                Phrase("fate-binding", "It holds the name as text, and is not known to follow redirects. Pick the "
                                       "member again there.")};
    return {&use, Fate::Broken, Fate::Kept,
            Phrase("fate-node", "A node or pin for a missing member keeps its Blueprint from compiling.")};
}

/// Whether it is a member's redirect that matches only while the type has its present name.
bool namesAsOwner(const Redirect& redirect, const Renaming& renaming)
{
    return redirect.kind == RedirectKind::Property && renaming.isOfType() &&
           equalsIgnoringCase(redirect.oldName.outer, renaming.oldName.name);
}

UseFate fateInTypeRename(const Project& project, const LinkedUse& use, const Renaming& renaming)
{
    if (use->kind == UseKind::Config && use.object == renaming.type)
        return {&use, Fate::Lost, Fate::Lost,
                Phrase("fate-heading", "Redirects do not apply to .ini headings. Change the heading.")};
    // A track's path names members only.
    const bool isTrackInStruct = use->kind == UseKind::Track && renaming.type->kind() == TypeKind::Struct;
    if (use->kind == UseKind::Config || isTrackInStruct || renaming.type->isBlueprint())
        return {&use, Fate::Kept, Fate::Kept, Phrase("fate-member-stays", "The member keeps its name.")};
    if (use->kind == UseKind::Value && use.match == Match::Redirect && use.holder) {
        const Redirect* older = project.redirects().member(RedirectKind::Property, *use.holder, use.value->name).by;
        if (older && namesAsOwner(*older, renaming))
            return {&use, Fate::Lost, Fate::Lost,
                    Phrase("fate-older-owner", "It needs a property redirect that names the type by its present name. "
                                               "Change that redirect too.")};
    }
    if (use->kind == UseKind::Value)
        return {&use, Fate::Lost, Fate::Kept,
                Phrase("fate-type", "What an asset holds of a missing type cannot be loaded.")};
    return {&use, Fate::Broken, Fate::Kept, Phrase("fate-type-named", "It names a type that is missing.")};
}

UseFate fateOf(const Project& project, const LinkedUse& use, const Renaming& renaming)
{
    if (!renaming.changesEngineName() && use->kind != UseKind::Code)
        return {&use, Fate::Kept, Fate::Kept, Phrase("fate-same-name", "To the engine this is the same name.")};
    return renaming.isOfType() ? fateInTypeRename(project, use, renaming) : fateInMemberRename(use, renaming);
}

/// A type is stored also by objects that change only what it inherits.
UseList usesConcerned(const UseIndex& index, const Renaming& renaming)
{
    if (!renaming.isOfType()) {
        const auto uses = renaming.property ? index.of(*renaming.property) : index.of(*renaming.function);
        return {uses.begin(), uses.end()};
    }
    UseList uses = index.of(Selection{renaming.type});
    std::erase_if(uses, [](const LinkedUse* use) { return (*use)->kind == UseKind::Code; });
    for (const LinkedUse* use : index.all()) {
        const bool isStored = (*use)->kind == UseKind::Value || (*use)->kind == UseKind::Config;
        if (isStored && use->object && derivesFrom(*use->object, *renaming.type) &&
            (use->path.empty() || use->path.front()->owner != renaming.type))
            uses.push_back(use);
    }
    return uses;
}

void noteOlderRedirects(const Project& project, const Renaming& renaming, std::vector<Message>& notes)
{
    for (const Redirect& redirect : project.redirects().all()) {
        const ObjectName target = redirect.appliedTo(redirect.oldName);
        const Redirect leadsHere{.oldName = target};
        if (redirect.kind == renaming.kind && !target.name.empty() && !redirect.newName.name.empty() &&
            leadsHere.matches(renaming.oldName))
            notes.emplace_back(Phrase("rename-older-redirect", "Redirects do not chain, so change the NewName of the "
                                                               "one at %1 to %2 as well."),
                               redirect.location.toString(), renaming.newName.toString());
        if (namesAsOwner(redirect, renaming))
            notes.emplace_back(Phrase("rename-member-redirect", "A property redirect needs its type's current name, so "
                                                                "change %1 to %2 in the one at %3."),
                               redirect.oldName.outer, renaming.newName.name, redirect.location.toString());
    }
}

void noteSideEffects(const Project& project, const Renaming& renaming, std::vector<Message>& notes)
{
    const Type& type = *renaming.type;
    if (type.isBlueprint()) {
        notes.emplace_back(Phrase("rename-in-editor", "Rename it in the editor, which needs no redirect for a "
                                                      "Blueprint. The line serves what it cannot reach."));
    } else if (renaming.isOfType()) {
        const auto children = std::ranges::count_if(
            project.projectTypes(), [&type](const Type& each) { return each.isBlueprint() && each.parent == &type; });
        if (children > 0)
            notes.emplace_back(Phrase("rename-children", "Blueprints that derive from it, and cannot load without the "
                                                         "redirect: %1."),
                               children);
        notes.emplace_back(
            Phrase("rename-type-in-code", "C++, and variables and pins that only have the type, are not listed."));
    }
    if (renaming.property && type.ancestorNamed("USaveGame"))
        notes.emplace_back(
            Phrase("rename-save-slots",
                   "Players' save files lose the value even with the redirect, since a packaged game "
                   "ignores it in SaveGameToSlot. Keep the old member as %1_DEPRECATED and copy it over."),
            renaming.oldName.name);
    noteOlderRedirects(project, renaming, notes);
}

Message summaryOf(const std::vector<UseFate>& fates)
{
    const auto without = std::ranges::count_if(fates, isHarmed, &UseFate::without);
    const auto with =
        std::ranges::count_if(fates, [](Fate fate) { return isHarmed(fate) || fate == Fate::Unknown; }, &UseFate::with);
    if (without == 0)
        return Phrase("rename-summary", "No use that was found is lost or breaks.");
    if (with == 0)
        return {Phrase("rename-summary", "Uses that are lost or break without a redirect: %1 of %2. With it, none."),
                without, fates.size()};
    return {
        Phrase("rename-summary", "Uses that are lost or break without a redirect: %1 of %2. Even with it, %3 to mend."),
        without, fates.size(), with};
}

} // namespace

Text fateId(Fate fate)
{
    static constexpr Text ids[] = {"lost", "broken", "edit", "unknown", "kept"};
    return ids[std::to_underlying(fate)];
}

Phrase fateTitle(Fate fate)
{
    static constexpr Phrase titles[] = {Phrase("fate", "Lost"), Phrase("fate", "Breaks"),
                                        Phrase("fate", "Edit by hand"), Phrase("fate", "Not known"),
                                        Phrase("fate", "Kept")};
    return titles[std::to_underlying(fate)];
}

std::expected<RenamePreview, Message> previewRename(const UseIndex& index, const Selection& selection, Text newName)
{
    const Project& project = index.project();
    const auto renaming = renamingOf(project, selection, trimmed(newName));
    if (!renaming)
        return std::unexpected(renaming.error());
    RenamePreview preview{.subject = renaming->subject,
                          .newName = std::string(trimmed(newName)),
                          .redirect = redirectLineText(renaming->kind, renaming->oldName, renaming->newName),
                          .redirectFile = redirectFileOf(project, *renaming->type)};
    for (const LinkedUse* use : usesConcerned(index, *renaming))
        preview.fates.push_back(fateOf(project, *use, *renaming));
    std::ranges::stable_sort(preview.fates, {}, [](const UseFate& fate) {
        return std::tuple(fate.without, fate.with, Text(fate.why.id()));
    });
    preview.summary = summaryOf(preview.fates);
    if (renaming->changesEngineName())
        noteSideEffects(project, *renaming, preview.notes);
    preview.isIncomplete = !index.incompleteness().empty();
    if (preview.isIncomplete)
        preview.notes.push_back(index.incompleteness());
    return preview;
}

} // namespace propscope
