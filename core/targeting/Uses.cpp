#include "core/targeting/Uses.h"
#include "core/model/facts/Targeting.h"

#include <map>
#include <tuple>

namespace propscope::targeting {
namespace {

bool namesTheStruct(TypeSpelling type)
{
    // An object path spells it without the F.
    return type.contains("GameplayAbilityTargetingLocationInfo");
}

std::string qualified(Text scope, Text member)
{
    return concat(scope, scope.empty() || member.empty() ? "" : "::", member);
}

void addDeclarations(const Type& type, std::vector<Use>& uses)
{
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& property : members) {
            if (namesTheStruct(property.decl->type))
                uses.push_back({property.location(), qualified(type.name(), property.name()),
                                concat(property.typeName, " ", property.name())});
        }
    }
    // The code scan has found those of a header, each on its parameter's own line.
    if (type.format() == Format::Header)
        return;
    for (const FunctionDecl& function : type.decl->functions) {
        const Location location{type.file, function.line};
        const auto parameter = std::ranges::find_if(function.parameters, namesTheStruct, &Parameter::type);
        if (parameter != function.parameters.end())
            uses.push_back(
                {location, qualified(type.name(), function.name), concat(parameter->type, " ", parameter->name)});
        else if (namesTheStruct(function.returnType))
            uses.push_back({location, qualified(type.name(), function.name),
                            concat(function.returnType, " ", function.name, "()")});
    }
}

std::vector<Use> firstOfEachLine(const std::vector<Use>& uses)
{
    std::map<std::tuple<Text, Line, Text>, const Use*> byPlace;
    for (const Use& use : uses) {
        // Assets have no lines, so only the name tells their uses apart.
        const Text name = use.location.line.known() ? Text() : Text(use.scope);
        byPlace.try_emplace({use.location.file->path, use.location.line, name}, &use);
    }
    std::vector<Use> result;
    result.reserve(byPlace.size());
    for (const auto& [place, use] : byPlace)
        result.push_back(*use);
    return result;
}

} // namespace

std::vector<Use> findUses(const Project& project)
{
    // Of several on one line the first is kept, so the most telling kinds come first.
    std::vector<Use> uses;
    for (const auto& found : project.facts<fact::DeadLiteralWrite>()) {
        uses.push_back(
            {found.location(),
             qualified(found->scope, found->function),
             concat(found->variable, ".LiteralTransform"),
             {Phrase("use-dead-write", "Unused by the engine's resolver, since %1 chose another LocationType."),
              found->maker}});
    }
    for (const Type& type : project.projectTypes())
        addDeclarations(type, uses);
    for (const auto& found : project.facts<fact::TargetingUse>()) {
        // An asset's name table only matters where no declaration has shown the use already.
        const bool isListed = !found->line.known() && std::ranges::any_of(uses, [&found](const Use& use) {
            return use.location.file == found.file;
        });
        if (found.file->origin == Origin::Project && !isListed)
            uses.push_back(
                {found.location(), qualified(found->scope, found->function), std::string(trimmed(found->lineText))});
    }

    return firstOfEachLine(uses);
}

} // namespace propscope::targeting
