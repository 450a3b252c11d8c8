#include "core/checks/Registry.h"
#include "core/model/facts/Construction.h"
#include "core/model/facts/Replication.h"

#include <set>

namespace propscope::checks {
namespace {

/// Pairs of a class and a property.
using Registrations = std::set<std::pair<Text, Text>>;

bool isReplicated(const Property& property)
{
    return property.flags.has(PropertyFlag::Net);
}

/// A macro may name a subclass of the class that declares the property.
Registrations registrationsOf(const Project& project)
{
    Registrations registered;
    for (const auto& macro : project.facts<fact::Registration>()) {
        registered.emplace(macro->scope, macro->property);
        registered.emplace(macro->className, macro->property);
        const Type* named = project.findType(macro->className, macro.file);
        if (const Property* property = named ? named->findProperty(macro->property) : nullptr)
            registered.emplace(property->owner->name(), property->name());
    }
    return registered;
}

/// The module, and the name without folder and extension: what a header shares with its .cpp file.
using Unit = std::pair<Text, Text>;

Unit unitOf(const SourceFile& file)
{
    const Text name = Text(file.path).substr(file.path.rfind('/') + 1);
    return {file.module, name.substr(0, name.rfind('.'))};
}

std::set<Unit> unitsWithSource(const Project& project)
{
    std::set<Unit> units;
    for (const SourceFile& file : project.files()) {
        if (file.contents->format == Format::Code && file.path.ends_with(".cpp") && !isDamaged(file))
            units.insert(unitOf(file));
    }
    return units;
}

/// Either all of GetLifetimeReplicatedProps was understood, or the class's .cpp file was read and has none.
/// The header alone proves nothing, since UnrealHeaderTool declares the override for a class that does not.
bool isListKnown(const Project& project, const Type& type, const std::set<Unit>& withSource)
{
    const auto lists = project.facts<fact::ReplicationList>(type.name());
    if (!lists.empty())
        return std::ranges::none_of(lists, [](const auto& list) { return list->isOpaque || isDamaged(*list.file); });
    const auto isInSource = [](const auto& fact) {
        return fact.file->contents->format == Format::Code && !isDamaged(*fact.file);
    };
    return std::ranges::count(type.decl->plainMethods, Text("GetLifetimeReplicatedProps"), &FunctionDecl::name) == 0 &&
           (withSource.contains(unitOf(*type.file)) ||
            std::ranges::any_of(project.facts<fact::Constructor>(type.name()), isInSource));
}

void findReplicatedNotRegistered(Inspection& inspection)
{
    const Project& project = inspection.project();
    const Registrations registered = registrationsOf(project);
    const std::set<Unit> withSource = unitsWithSource(project);
    for (const Type& type : project.projectTypes()) {
        if (type.kind() != TypeKind::Class || !isReadByHeaderTool(type) ||
            std::ranges::none_of(type.properties, isReplicated) || registered.contains({type.name(), "*"}) ||
            !isListKnown(project, type, withSource))
            continue;
        for (const Property& property : type.properties) {
            if (isReplicated(property) && !registered.contains({type.name(), property.name()}))
                inspection.report(property, {Phrase("replicated-not-registered",
                                                    "%1 is Replicated, but %2::GetLifetimeReplicatedProps does not "
                                                    "register it, so it may never reach clients. Add DOREPLIFETIME(%2, "
                                                    "%1) there, or DISABLE_REPLICATED_PROPERTY if that is meant."),
                                             property.name(), type.name()});
        }
    }
}

} // namespace

Check replicatedNotRegistered()
{
    return {Phrase("replicated-not-registered", "Replicated but never registered"), Severity::Warning,
            findReplicatedNotRegistered};
}

} // namespace propscope::checks
