#include "core/checks/Registry.h"
#include "core/model/facts/Construction.h"
#include "core/uses/UseWording.h"

#include <set>

namespace propscope::checks {
namespace {

/// A tag with a GUID was saved for a Blueprint's variable, so only the Blueprints need to be known.
bool knowsEveryBlueprint(const Type& type)
{
    const Type* root = &type;
    while (root->parent && root->isBlueprint())
        root = root->parent;
    return type.isBlueprint() && (!root->isBlueprint() || root->decl->parent.starts_with("/Script/"));
}

/// Absence from a table of the engine's members proves nothing, so only these may stand above the project's types.
bool knowsEveryMember(const Type& type)
{
    static constexpr Text bare[] = {"UObject", "UDataAsset", "FTableRowBase"};
    for (const Type* owner = &type; owner && !isAmong(owner->name(), bare); owner = owner->parent) {
        const bool isWhole = owner->format() == Format::Asset || isReadByHeaderTool(*owner);
        if (!owner->isFromProject() || owner->isStock || !isWhole || owner->parentMissing || isDamaged(*owner->file) ||
            owner->decl->gaps.has(Gap::Members))
            return false;
    }
    return type.isFromProject();
}

/// Such a struct may take tags that name none of its members.
bool loadsItself(const Project& project, const Type& type)
{
    return std::ranges::any_of(project.facts<fact::StructTrait>(type.name()), [](const auto& trait) {
        return trait->name.contains("Serialize") && !trait->name.contains("Net");
    });
}

/// Whether the struct around the value is loaded into a property, and so is not itself the orphan.
bool isInLoadedStruct(const LinkedUse& use)
{
    if (use.path.empty())
        return false;
    const PropertyType& declared = use.path.back()->type;
    return declared.value.target == use.holder || declared.key.target == use.holder;
}

bool isOrphan(const Project& project, const LinkedUse& use)
{
    // UDataAsset's only member.
    if (use->kind != UseKind::Value || use.match != Match::None || !use.holder || use.member == "NativeClass")
        return false;
    if (use.isNested)
        return isInLoadedStruct(use) && knowsEveryMember(*use.holder) && !loadsItself(project, *use.holder);
    return (!use->guid.isNull() && knowsEveryBlueprint(*use.object)) || knowsEveryMember(*use.object);
}

void findOrphanValues(const UseIndex& index, Inspection& inspection)
{
    constexpr Phrase phrase =
        Phrase("orphan-value", "%1 = %2 is stored here (%3), but %4 no longer has such a property. The engine skips "
                               "the value, and the next save drops it. %5");
    constexpr std::size_t longestValue = 60;
    for (const IndexedFile& file : index.files()) {
        std::set<std::pair<const Type*, Text>> reported;
        for (const LinkedUse& use : index.in(*file.file)) {
            if (!isOrphan(index.project(), use) || !reported.emplace(use.holder, use.value->name).second)
                continue;
            const Phrase advice =
                (use.isNested ? !use.holder->isBlueprint() : use->guid.isNull())
                    ? Phrase("orphan-value-redirect", "If it was renamed, add a property redirect before saving.")
                    : Phrase("orphan-value-enter", "If another variable took its place, enter the value there.");
            inspection.report(
                {file.file}, concat(use.holder->name(), "::", use.value->name),
                {phrase, use.member, use.value->toString(longestValue), placeOfUse(use), use.holder->name(), advice});
        }
    }
}

} // namespace

Check orphanValue()
{
    return {.title = Phrase("orphan-value", "A stored value whose property is gone"), .onUses = findOrphanValues};
}

} // namespace propscope::checks
