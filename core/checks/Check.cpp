#include "core/checks/Check.h"

#include "core/edits/TextEdits.h"

namespace propscope::checks {
namespace {

std::string qualified(Text scope, Text name)
{
    return concat(scope, scope.empty() || name.empty() ? "" : "::", name);
}

} // namespace

Finding Finding::related(Location where, Message message) const
{
    if (m_problem)
        m_problem->related.push_back({where, std::move(message)});
    return *this;
}

Finding Finding::fix(Message message, std::vector<Edit> edits) const
{
    if (!m_problem)
        return *this;
    Fix made = fixFromEdits(std::move(message), std::move(edits));
    made.subject = m_problem->subject;
    made.checkId = m_problem->id;
    if (!made.textEdits.empty())
        m_problem->fix = std::make_shared<const Fix>(std::move(made));
    return *this;
}

Finding Inspection::report(Location where, std::string subject, Message message, Severity atMost)
{
    if (where.file->origin != Origin::Project)
        return Finding(nullptr);
    m_findings.push_back(
        {m_check.title.id(), std::min(m_check.severity, atMost), where, std::move(message), std::move(subject)});
    return Finding(&m_findings.back());
}

Finding Inspection::report(const Property& property, Message message, Severity atMost)
{
    return report(property.location(), qualified(property.owner->name(), property.name()), std::move(message), atMost);
}

Finding Inspection::report(const Type& type, Message message, Text member)
{
    return report(type.location(), qualified(type.name(), member), std::move(message));
}

Finding Inspection::report(const Type& type, const FunctionDecl& function, Message message, Severity atMost)
{
    return report({type.file, function.line}, qualified(type.name(), function.name), std::move(message), atMost);
}

Finding Inspection::report(const LocatedFact& fact, Message message)
{
    return report(fact.location(), qualified(fact->scope, fact->function), std::move(message));
}

bool isReadByHeaderTool(const Type& type)
{
    const bool hasMacro = type.decl->markup.line.known() || type.kind() == TypeKind::Interface;
    // A header in a Content folder has the mount point for its module, and is never built.
    const bool isBuilt = !type.file->module.starts_with('/');
    return type.format() == Format::Header && hasMacro && isBuilt &&
           !type.decl->gaps.hasAny({Gap::Specifiers, Gap::Metadata});
}

bool isAmong(Text name, std::span<const Text> names)
{
    return std::ranges::find(names, name) != names.end();
}

} // namespace propscope::checks
