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
    found.constructorsRead = !project.facts<fact::Constructor>(variable.owner->name()).empty();
    for (const Type* type = subject.object; type; type = type == variable.owner ? nullptr : type->parent) {
        for (const auto& assignment : project.facts<fact::Assignment>(type->name())) {
            const bool inConstructor =
                assignment->function == type->name() || assignment->function == "PostInitProperties";
            found.maySetUnseen |= assignment->member == fact::Assignment::kAnyMember && inConstructor;
            if (assignment->member != variable.name() || isNull(assignment->value))
                continue;
            if (inConstructor && !found.inConstructor)
                found.inConstructor = assignment;
            if (runsAfterBinding(assignment->function) && !found.afterBinding)
                found.afterBinding = assignment;
        }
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
