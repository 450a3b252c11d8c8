#include "core/checks/Registry.h"
#include "core/checks/survival/SaveGameReach.h"
#include "core/model/facts/Construction.h"

namespace propscope::checks {
namespace {

bool maySerializeItself(const Project& project, const Type& type)
{
    const auto isSerializer = [](const auto& trait) {
        return trait->name.ends_with("Serializer") && !trait->name.contains("Net");
    };
    return std::ranges::any_of(project.facts<fact::StructTrait>(type.name()), isSerializer) ||
           type.decl->markup.specifier("Immutable");
}

bool savesNoMember(const Project& project, const Type& held)
{
    const auto maySave = [](const Property& member) {
        return member.flags.has(PropertyFlag::SaveGame) || !member.known.has(PropertyFlag::SaveGame);
    };
    bool hasMembers = false;
    for (const Type* type = &held; type; type = type->parent) {
        // An engine struct may have a serializer of its own, but the empty base of table rows has none.
        if (type->name() == "FTableRowBase")
            break;
        if (type->isStock || type->parentMissing || type->decl->gaps.has(Gap::Members) ||
            maySerializeItself(project, *type) || std::ranges::any_of(type->properties, maySave))
            return false;
        hasMembers |= !type->properties.empty();
    }
    return hasMembers;
}

void findSaveGameEmptyStruct(const Property& property, Inspection& inspection)
{
    const Project& project = inspection.project();
    const ValueType& value = property.type.value;
    if (property.flags.has(PropertyFlag::SaveGame) && value.kind == ValueKind::Struct && value.target &&
        savesNoMember(project, *value.target) && !project.derived<SaveGameReach>().isSavedToSlot(*property.owner))
        inspection.report(property, {Phrase("savegame-empty-struct",
                                            "%1 has SaveGame, but no member of %2 has it, so a SaveGame archive stores "
                                            "none of its values. Add SaveGame to the members to keep."),
                                     property.name(), value.target->name()});
}

} // namespace

Check saveGameEmptyStruct()
{
    return {Phrase("savegame-empty-struct", "SaveGame on a struct with no SaveGame member"), Severity::Warning,
            findSaveGameEmptyStruct};
}

} // namespace propscope::checks
