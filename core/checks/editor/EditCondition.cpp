#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"
#include "core/rules/exposure/EditConditions.h"

#include <set>

namespace propscope::checks {
namespace {

bool hasAllMembersKnown(const Type& type)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (owner->parentMissing || owner->decl->gaps.has(Gap::Members) || isDamaged(*owner->file))
            return false;
    }
    return true;
}

Message withSuggestion(const Message& message, const Type& type, Text name)
{
    std::vector<Text> candidates;
    for (const Type* owner = &type; owner; owner = owner->parent)
        std::ranges::transform(owner->properties, std::back_inserter(candidates), &Property::reflectedName);
    const std::vector<Text> near = nearMisses(name, candidates, 1);
    return near.empty() ? message : Message(Phrase("edit-condition", "%1 Did you mean %2?"), message, near.front());
}

void reportPlainMember(const Property& property, const Property& named, Inspection& inspection)
{
    const Finding finding =
        inspection
            .report(property,
                    {Phrase("edit-condition", "The EditCondition of %1 names %2, which is no UPROPERTY, so the "
                                              "editor ignores the condition. Add UPROPERTY() to %2."),
                     property.name(), named.name()})
            .related(named.location(), {Phrase("declared-here", "%1 is declared here."), named.name()});
    if (canBecomeProperty(named))
        finding.fix({Phrase("fix", "Make %1 a UPROPERTY."), named.name()}, {{Edit::Kind::Reflect, {}, &named}});
}

/// Those of the project's enums, in lower case.
struct EnumeratorNames {
    explicit EnumeratorNames(const Project& project)
    {
        for (const Type& type : project.types()) {
            for (const Text name : type.isStock ? std::span<const Text>() : type.decl->enumerators)
                names.emplace(&type, lowered(name));
        }
    }

    std::set<std::pair<const Type*, std::string>> names;
};

/// The index is made anew after each save, which only a large enum is worth.
bool hasEnumerator(const Project& project, const Type& type, Text name)
{
    constexpr std::size_t mostSearched = 200;
    if (type.decl->enumerators.size() > mostSearched)
        return project.derived<EnumeratorNames>().names.contains({&type, lowered(name)});
    return std::ranges::any_of(type.decl->enumerators, [name](Text each) { return equalsIgnoringCase(each, name); });
}

/// `EMode::Gone`, where the project declares EMode.
void inspectEnumerators(const Property& property, Text condition, Inspection& inspection)
{
    for (std::size_t at = condition.find("::"); at != Text::npos; at = condition.find("::", at + 2)) {
        const Text before = condition.substr(0, at);
        const Text after = condition.substr(at + 2);
        const Text enumName(std::find_if_not(before.rbegin(), before.rend(), isNameCharacter).base(), before.end());
        const Text name(after.begin(), std::ranges::find_if_not(after, isNameCharacter));
        const Type* type = inspection.project().findType(enumName, property.owner->file);
        if (!type || type->kind() != TypeKind::Enum || type->isStock || !isReadByHeaderTool(*type) ||
            isDamaged(*type->file) || name.empty() || endsWithIgnoringCase(name, "MAX") ||
            after.substr(name.size()).starts_with("::"))
            continue;
        if (!hasEnumerator(inspection.project(), *type, name))
            inspection.report(property, {Phrase("edit-condition", "The EditCondition of %1 names %2, which is no value "
                                                                  "of %3, so the editor ignores the condition."),
                                         property.name(), name, enumName});
    }
}

void findEditCondition(const Property& property, Inspection& inspection)
{
    const Entry* condition = property.decl->markup.meta("EditCondition");
    // A path names a static function of another class.
    if (!condition || !property.flags.has(PropertyFlag::Edit) || condition->value.contains("/Script/"))
        return;
    inspectEnumerators(property, condition->value, inspection);
    const Type& owner = *property.owner;
    for (const Text name : memberNamesInCondition(condition->value)) {
        const Property* named = owner.findProperty(name);
        if (named && !named->reflected)
            reportPlainMember(property, *named, inspection);
        if (named || !hasAllMembersKnown(owner))
            continue;
        if (inspection.overlay().findFunction(owner, name).presence == Presence::Absent)
            inspection.report(
                property,
                withSuggestion({Phrase("edit-condition", "The EditCondition of %1 names %2, which is no property of "
                                                         "%3 or its parents, so the editor ignores the condition."),
                                property.name(), name, owner.name()},
                               owner, name));
        else if (inspection.version() <= kLastWithoutFunctionConditions)
            inspection.report(property,
                              {Phrase("edit-condition", "The EditCondition of %1 names the function %2, and UE %3 "
                                                        "takes only properties there, so it ignores the condition."),
                               property.name(), name, inspection.version().toString()});
    }
}

} // namespace

Check editCondition()
{
    return {Phrase("edit-condition", "An EditCondition that names no property"), Severity::Warning, findEditCondition,
            Reach::Headers};
}

} // namespace propscope::checks
