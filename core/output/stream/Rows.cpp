#include "core/output/stream/Rows.h"

#include "core/rules/mirrors/Mirrors.h"

namespace propscope::report {

Contents judgeRows(const Project& project, const ReportOptions& options)
{
    std::vector<Row> rows = options.rows ? judgeSubjects(project, *options.rows, options.jobs)
                                         : judgeTypes(project, project.projectTypes(), options.jobs);
    if (const Query& filter = options.filter; !filter.empty())
        std::erase_if(rows, [&](const Row& row) { return !filter.matches(*row.object, *row.property, row.verdicts); });
    return {project, options, std::move(rows)};
}

std::optional<std::vector<Text>> mirrorNames(const Project& project, const Type& type)
{
    if (type.kind() != TypeKind::Struct || !type.traits.has(TypeTrait::NoExport))
        return std::nullopt;
    const MirrorReport mirrors = explainMirrors(Overlay(project), type);
    std::vector<Text> names(mirrors.emitted.size());
    std::ranges::transform(mirrors.emitted, names.begin(), &Type::name);
    return names;
}

std::string declaredType(const Property& property)
{
    const PropertyDecl& decl = *property.decl;
    if (!decl.arraySize.empty())
        return concat(property.typeName, "[", decl.arraySize, "]");
    return decl.bitWidth.empty() ? std::string(property.typeName) : concat(property.typeName, ":", decl.bitWidth);
}

} // namespace propscope::report
