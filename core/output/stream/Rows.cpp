#include "core/output/stream/Rows.h"

#include "core/base/Prefetch.h"
#include "core/rules/Rules.h"
#include "core/rules/mirrors/Mirrors.h"

namespace propscope::report {
namespace {

std::vector<Row> rowsOfView(const std::vector<Subject>& subjects)
{
    std::vector<Row> rows;
    rows.reserve(subjects.size());
    for (const Subject& subject : subjects)
        rows.push_back({subject.object, &subject.leaf(), &subject});
    return rows;
}

void addOwnRows(const Type& type, std::vector<Row>& rows)
{
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& property : members)
            rows.push_back({&type, &property});
    }
}

std::vector<Row> rowsOfProject(const Project& project)
{
    std::size_t count = 0;
    for (const Type& type : project.projectTypes())
        count += type.properties.size() + type.plainMembers.size();
    std::vector<Row> rows;
    rows.reserve(count);
    for (const Type& type : project.projectTypes())
        addOwnRows(type, rows);
    return rows;
}

void judgeRow(const Overlay& overlay, Row& row)
{
    thread_local Subject own{nullptr, {nullptr}};
    own.object = row.object;
    own.path.front() = row.property;
    row.verdicts = judge(overlay, row.given ? *row.given : own);
}

} // namespace

Contents judgeRows(const Project& project, const ReportOptions& options, ReportStream& stream)
{
    std::vector<Row> rows = options.rows ? rowsOfView(*options.rows) : rowsOfProject(project);
    const Overlay overlay(project);
    stream.process({.itemCount = rows.size(), .chunkSize = 1024}, [&](Chunk chunk, std::size_t) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            prefetchMembersAfter(at, rows.size(), [&rows](std::size_t later) { return rows[later].property->decl; });
            judgeRow(overlay, rows[at]);
        }
    });
    if (const Query& filter = options.filter; !filter.empty())
        std::erase_if(rows, [&](const Row& row) { return !filter.matches(*row.object, *row.property, row.verdicts); });
    return {project, options, std::move(rows)};
}

void judgeOwnRows(const Project& project, const Type& type, std::vector<Row>& rows)
{
    rows.clear();
    addOwnRows(type, rows);
    const Overlay overlay(project);
    for (Row& row : rows)
        judgeRow(overlay, row);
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
