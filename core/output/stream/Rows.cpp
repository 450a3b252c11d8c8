#include "core/output/stream/Rows.h"

#include "core/rules/Rules.h"
#include "core/rules/mirrors/Mirrors.h"

namespace propscope::report {
namespace {

std::vector<NamedMatch> namedMatches(const Project& project, const Query& filter, std::span<const Row> rows)
{
    std::vector<NamedMatch> named;
    for (const Type& type : project.projectTypes()) {
        if (filter.matchesType(type) && !std::ranges::binary_search(rows, &type, {}, &Row::object))
            named.push_back({&type});
        for (const FunctionDecl& function : type.decl->functions) {
            if (filter.matchesFunction(type, function))
                named.push_back({&type, &function});
        }
    }
    return named;
}

} // namespace

Contents judgeRows(const Project& project, const ReportOptions& options)
{
    std::vector<Row> rows = options.rows ? judgeSubjects(project, *options.rows, options.jobs)
                                         : judgeTypes(project, project.projectTypes(), options.jobs);
    const Query& filter = options.filter;
    if (filter.empty())
        return {project, options, std::move(rows)};
    std::erase_if(rows, [&, readsPartly = filter.readsPartly()](const Row& row) {
        const Questions partly =
            readsPartly ? partlyAnswered(Overlay(project), row.subject(), row.verdicts) : Questions();
        return !filter.matches({*row.object, *row.property, row.verdicts, partly});
    });
    std::vector<NamedMatch> named = options.rows ? std::vector<NamedMatch>() : namedMatches(project, filter, rows);
    return {project, options, std::move(rows), std::move(named)};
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
