#include "core/model/Defaults.h"

namespace propscope {
namespace {

struct AssignmentsOfLargeTypes {
    explicit AssignmentsOfLargeTypes(const Project& project)
    {
        for (const Type& type : project.types()) {
            if (!type.table)
                continue;
            for (const auto& constructor : project.facts<fact::Constructor>(type.name())) {
                for (const auto& assignment : fact::assignmentsIn(constructor))
                    byMember[{&type, constructor.fact, assignment->member}].push_back(assignment);
            }
        }
    }

    std::map<std::tuple<const Type*, const fact::Constructor*, Text>, std::vector<Located<fact::Assignment>>> byMember;
};

} // namespace

std::vector<Located<fact::Assignment>> assignmentsTo(const Project& project, const Type& type,
                                                     const Located<fact::Constructor>& constructor, Text member)
{
    if (type.table && !type.isBuiltIn()) {
        const auto& byMember = project.derived<AssignmentsOfLargeTypes>().byMember;
        const auto found = byMember.find({&type, constructor.fact, member});
        return found == byMember.end() ? std::vector<Located<fact::Assignment>>() : found->second;
    }
    auto assignments = fact::assignmentsIn(constructor);
    std::erase_if(assignments, [member](const auto& assignment) { return assignment->member != member; });
    return assignments;
}

StoredDefault storedDefault(const Type& type, Text property, Text component)
{
    const Type* unread = nullptr;
    for (const Type* blueprint = &type; blueprint && blueprint->isBlueprint(); blueprint = blueprint->parent) {
        if (blueprint->decl->defaults.empty() && !unread)
            unread = blueprint;
        for (const ObjectDefaults& object : blueprint->decl->defaults) {
            const bool isWanted = equalsIgnoringCase(object.component, component);
            if (const Value* value = isWanted ? valueNamed(object.values, property) : nullptr)
                return {value, blueprint, unread};
        }
    }
    return {.unread = unread};
}

} // namespace propscope
