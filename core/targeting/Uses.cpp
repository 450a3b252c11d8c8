#include "core/targeting/Uses.h"

#include "core/model/TypeIndex.h"
#include "core/model/facts/Targeting.h"
#include "core/targeting/GraphScene.h"
#include "core/targeting/Presets.h"

#include <map>
#include <set>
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
            if (namesTheStruct(property.typeName))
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

/// No value for a name that is no maker's.
std::optional<Scene> sceneOfMaker(Text maker)
{
    for (const Preset preset : {Preset::FromOwnerActor, Preset::FromOwnerMesh}) {
        if (presetTitle(preset).english() == maker)
            return presetScene(preset);
    }
    return std::nullopt;
}

Use deadWriteUse(const Located<fact::DeadLiteralWrite>& write)
{
    Use use{write.location(),
            qualified(write->scope, write->function),
            concat(write->variable, ".LiteralTransform"),
            {Phrase("use-dead-write", "Unused by the engine's resolver, since %1 chose another LocationType."),
             write->maker}};
    use.steps.emplace_back(
        Phrase("use-dead-write", "Set %1.LocationType to LiteralTransform, and give the literal in world space."),
        write->variable);
    use.scene = sceneOfMaker(write->maker);
    if (use.scene)
        use.scene->literalTransform = sampleLiteral();
    return use;
}

Use graphUse(const SourceFile& file, const GraphStruct& value)
{
    const Text blueprint = shortNameOf(value.graph->blueprint);
    Use use{.location = {&file},
            .scope = qualified(blueprint, value.graph->name),
            .code = value.consumer ? concat(value.consumerPin->name, " of ", nodeTitle(*value.consumer))
                                   : nodeTitle(*value.node),
            .sketch = sketchOf(value),
            .scene = sceneOf(value, blueprint)};
    if (const std::vector<Field> dead = value.deadFields(); !dead.empty()) {
        use.warning = deadFieldMessage(value, dead.front());
        use.steps = deadFieldSteps(value, dead.front());
    }
    return use;
}

std::vector<Use> graphUses(const UseIndex& index)
{
    std::vector<Use> uses;
    for (const IndexedFile& indexed : index.files()) {
        for (const Graph& graph : indexed.contents->graphs) {
            for (const GraphStruct& value : findGraphStructs(graph))
                uses.push_back(graphUse(*indexed.file, value));
        }
    }
    return uses;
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

std::vector<Use> findUses(const Project& project, const UseIndex* index)
{
    const std::vector<Use> inGraphs = index ? graphUses(*index) : std::vector<Use>();
    // Of several on one line the first is kept, so the most telling kinds come first.
    std::vector<Use> uses;
    for (const auto write : project.facts<fact::DeadLiteralWrite>())
        uses.push_back(deadWriteUse(write));
    // A header that names the struct has a fact for that.
    std::set<const SourceFile*> mentioning;
    for (const auto mention : project.facts<fact::TargetingUse>())
        mentioning.insert(mention.file);
    for (const Type& type : project.projectTypes()) {
        if (mentioning.contains(type.file) || type.format() != Format::Header || !project.knows<fact::TargetingUse>())
            addDeclarations(type, uses);
    }
    for (const auto mention : project.facts<fact::TargetingUse>()) {
        // An asset's name table only matters where nothing else has shown the use already.
        const auto isInFile = [&mention](const Use& use) { return use.location.file == mention.file; };
        const bool isListed =
            !mention->line.known() && (std::ranges::any_of(uses, isInFile) || std::ranges::any_of(inGraphs, isInFile));
        if (mention.file->origin == Origin::Project && !isListed)
            uses.push_back({.location = mention.location(),
                            .scope = qualified(mention->scope, mention->function),
                            .code = std::string(trimmed(mention->lineText)),
                            .scene = sceneOfMaker(mention->name)});
    }
    uses = firstOfEachLine(uses);
    uses.insert(uses.end(), inGraphs.begin(), inGraphs.end());
    std::ranges::stable_sort(
        uses, {}, [](const Use& use) { return std::pair(use.warning.empty(), Text(use.location.file->path)); });
    return uses;
}

} // namespace propscope::targeting
