#include "core/checks/Registry.h"
#include "core/checks/survival/SaveGameReach.h"
#include "core/rules/survival/Filters.h"

namespace propscope::checks {
namespace {

const FlagInfo* blockingFlag(const Property& property)
{
    for (const Filter& filter : survivalFilters()) {
        if (filter.operations.has(Question::SaveGameArchive) && filter.flag != PropertyFlag::EditorOnly &&
            (property.flags & property.known).has(filter.flag))
            return flagInfo(filter.flag);
    }
    return nullptr;
}

void findSaveGameUnreachable(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::SaveGame) || property.flags.has(PropertyFlag::Deprecated))
        return;
    const Type& type = *property.owner;
    if (const FlagInfo* filter = blockingFlag(property))
        inspection.report(property,
                          {Phrase("savegame-unreachable",
                                  "%1 has SaveGame, but %2 keeps it out of a saved game. Remove one of the two."),
                           property.name(), filter->name});
    else if (const Property* blocker = inspection.project().derived<SaveGameReach>().blockerOf(type))
        inspection.report(property,
                          {Phrase("savegame-unreachable", "%1 has SaveGame, but no property that holds %2 has it, so a "
                                                          "SaveGame archive never gets there. Add SaveGame to %3::%4."),
                           property.name(), type.name(), blocker->owner->name(), blocker->name()});
}

} // namespace

Check saveGameUnreachable()
{
    return {Phrase("savegame-unreachable", "SaveGame that no archive reaches"), Severity::Warning,
            findSaveGameUnreachable};
}

} // namespace propscope::checks
