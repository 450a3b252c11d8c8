#include "core/rules/events/Assignments.h"

#include <map>

namespace propscope {
namespace {

bool runsAfterBinding(Text function)
{
    static constexpr Text late[] = {
        "BeginPlay",           "OnConstruction",     "PostInitializeComponents", "PreInitializeComponents",
        "NativeOnInitialized", "NativePreConstruct", "NativeConstruct"};
    return std::ranges::find(late, function) != std::end(late);
}

bool isNull(Text value)
{
    return value == "nullptr" || value == "NULL" || value == "0" || value == "{}";
}

using LocatedAssignment = Located<fact::Assignment>;

struct AssignmentsByMember {
    explicit AssignmentsByMember(const Project& project)
    {
        for (const LocatedAssignment assignment : project.facts<fact::Assignment>())
            all[{assignment->scope, assignment->member}].push_back(assignment);
    }

    std::map<std::pair<Text, Text>, std::vector<LocatedAssignment>> all;
};

/// At least those of the member and those of any member, each in order.
void forEachAssignment(const Project& project, const Type& type, Text member, auto visit)
{
    constexpr std::size_t mostSearched = 200;
    if (const auto assignments = project.facts<fact::Assignment>(type.name()); assignments.size() <= mostSearched) {
        std::ranges::for_each(assignments, visit);
        return;
    }
    const auto& index = project.derived<AssignmentsByMember>().all;
    for (const Text name : {member, fact::Assignment::kAnyMember}) {
        if (const auto found = index.find({type.name(), name}); found != index.end())
            std::ranges::for_each(found->second, visit);
    }
}

} // namespace

Assignments assignmentsOf(const Project& project, const Subject& subject)
{
    const Property& variable = subject.leaf();
    Assignments found;
    found.constructorsRead = !project.facts<fact::Constructor>(variable.owner->name()).empty();
    for (const Type* type = subject.object; type; type = type == variable.owner ? nullptr : type->parent) {
        forEachAssignment(project, *type, variable.name(), [&](const LocatedAssignment& assignment) {
            const bool inConstructor =
                assignment->function == type->name() || assignment->function == "PostInitProperties";
            found.maySetUnseen |= assignment->member == fact::Assignment::kAnyMember && inConstructor;
            if (assignment->member != variable.name() || isNull(assignment->value))
                return;
            if (inConstructor && !found.inConstructor)
                found.inConstructor = assignment;
            if (runsAfterBinding(assignment->function) && !found.afterBinding)
                found.afterBinding = assignment;
        });
    }
    return found;
}

const Type* createdClassOf(const Project& project, const Located<fact::Assignment>& assignment)
{
    constexpr Text call = "DefaultSubobject<";
    const std::size_t at = assignment->value.find(call);
    if (at == Text::npos)
        return nullptr;
    Text arguments = assignment->value.substr(at + call.size());
    arguments = takeUntil(arguments, '>');
    return project.findType(trimmed(arguments.substr(arguments.find(',') + 1)), assignment.file);
}

} // namespace propscope
