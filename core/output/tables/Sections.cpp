#include "core/output/tables/Sections.h"

#include <unordered_set>

namespace propscope::report {

Sections::Sections(std::span<const Row> rows) : m_rows(rows)
{
    std::unordered_set<const Type*> started;
    for (std::size_t index = 0; index < rows.size() && m_byType; ++index)
        m_byType = !startsAt(index) || started.insert(rows[index].object).second;
}

std::string typeHeading(const Type& type)
{
    const Text parent = type.parentName();
    return concat(typeKindId(type.kind()), " ", type.name(), parent.empty() ? "" : " : ", parent);
}

std::string typeCaption(const Project& project, const Type& type)
{
    const std::optional<std::vector<Text>> mirrors = mirrorNames(project, type);
    if (!mirrors || mirrors->empty())
        return type.location().toString();
    return Message(Phrase("type-with-mirrors", "%1 (noexport; mirrors: %2)"), type.location().toString(),
                   joined(*mirrors, ", "))
        .english();
}

std::string namedMatchLine(const NamedMatch& match)
{
    const Type& type = *match.type;
    if (!match.function)
        return concat(typeHeading(type), "  ", type.location().toString());
    return concat("function ", type.name(), "::", match.function->name, "  ",
                  Location{type.file, match.function->line}.toString());
}

std::string flagNames(PropertyFlags flags)
{
    std::string names;
    for (const PropertyFlag flag : flagsIn(flags))
        names.append(names.empty() ? "" : " ").append(flagName(flag));
    return names;
}

} // namespace propscope::report
