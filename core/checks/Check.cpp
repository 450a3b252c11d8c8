#include "core/checks/Check.h"

namespace propscope::checks {
namespace {

std::string qualified(Text scope, Text name)
{
    return concat(scope, scope.empty() || name.empty() ? "" : "::", name);
}

} // namespace

void Inspection::report(Location where, std::string subject, Message message, Severity atMost)
{
    if (where.file->origin == Origin::Project)
        m_findings.push_back(
            {m_check.title.id(), std::min(m_check.severity, atMost), where, std::move(message), std::move(subject)});
}

void Inspection::report(const Property& property, Message message, Severity atMost)
{
    report(property.location(), qualified(property.owner->name(), property.name()), std::move(message), atMost);
}

void Inspection::report(const Type& type, Message message, Text member)
{
    report(type.location(), qualified(type.name(), member), std::move(message));
}

void Inspection::report(const Type& type, const FunctionDecl& function, Message message)
{
    report({type.file, function.line}, qualified(type.name(), function.name), std::move(message));
}

void Inspection::report(const LocatedFact& fact, Message message)
{
    report(fact.location(), qualified(fact->scope, fact->function), std::move(message));
}

bool isReadByHeaderTool(const Type& type)
{
    const bool hasMacro = type.decl->markup.line.known() || type.kind() == TypeKind::Interface;
    // A header in a Content folder has the mount point for its module, and is never built.
    const bool isBuilt = !type.file->module.starts_with('/');
    return type.format() == Format::Header && hasMacro && isBuilt &&
           !type.decl->gaps.hasAny({Gap::Specifiers, Gap::Metadata});
}

bool isDamaged(const SourceFile& file)
{
    return std::ranges::any_of(file.contents->diagnostics, [](const Diagnostic& found) {
        return found.severity != Severity::Note && found.id != "property-in-plain-type" && found.id != "several-names";
    });
}

bool isAmong(Text name, std::span<const Text> names)
{
    return std::ranges::find(names, name) != names.end();
}

} // namespace propscope::checks
