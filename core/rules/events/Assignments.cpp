#include "core/rules/events/Assignments.h"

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

} // namespace

Assignments assignmentsOf(const Project& project, const Subject& subject)
{
    const Property& variable = subject.leaf();
    Assignments found;
    found.constructorsRead = !project.facts(FactKind::Constructor, variable.owner->name()).empty();
    for (const Type* type = subject.object; type; type = type == variable.owner ? nullptr : type->parent) {
        for (const LocatedFact& assignment : project.facts(FactKind::Assignment, type->name())) {
            const bool inConstructor =
                assignment->function == type->name() || assignment->function == "PostInitProperties";
            found.maySetUnseen |= assignment->subject == "*" && inConstructor;
            if (assignment->subject != variable.name() || isNull(assignment->detail))
                continue;
            if (inConstructor && !found.inConstructor)
                found.inConstructor = assignment;
            if (runsAfterBinding(assignment->function) && !found.afterBinding)
                found.afterBinding = assignment;
        }
    }
    return found;
}

const Type* createdClassOf(const Project& project, const LocatedFact& assignment)
{
    constexpr Text call = "DefaultSubobject<";
    const std::size_t at = assignment->detail.find(call);
    if (at == Text::npos)
        return nullptr;
    Text arguments = assignment->detail.substr(at + call.size());
    arguments = takeUntil(arguments, '>');
    return project.findType(trimmed(arguments.substr(arguments.find(',') + 1)), assignment.file);
}

} // namespace propscope
